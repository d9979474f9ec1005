package dev.phalanx.monitor.view;

import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.object.Sequences;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the dictionary needs beside a snapshot.
 *
 * @param user the schema that the USER_ views show
 * @param clearance the reader's, whom no view shows an object that they may not use
 * @param viewColumns binds a view, and gives nothing if it has errors
 * @param hintNames those that the planner understands
 */
public record DictionarySource(
    String user,
    Clearance clearance,
    Sequences sequences,
    Function<View, Optional<List<ColumnDefinition>>> viewColumns,
    Supplier<List<String>> hintNames) {}
