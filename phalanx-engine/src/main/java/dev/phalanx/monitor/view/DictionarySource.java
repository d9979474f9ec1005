package dev.phalanx.monitor.view;

import dev.phalanx.storage.ColumnDefinition;
import java.util.function.Function;
import java.util.List;
import java.util.Optional;
import dev.phalanx.storage.object.Sequences;
import dev.phalanx.storage.object.View;

/**
 * What the dictionary needs beside a snapshot.
 *
 * @param user the schema that the USER_ views show
 * @param viewColumns binds a view, and gives nothing if it has errors
 */
public record DictionarySource(
    String user, Sequences sequences, Function<View, Optional<List<ColumnDefinition>>> viewColumns) {}
