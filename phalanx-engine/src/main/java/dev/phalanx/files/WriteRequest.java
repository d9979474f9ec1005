package dev.phalanx.files;

import dev.phalanx.data.Field;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.runtime.StatementContext;
import java.io.OutputStream;
import java.util.List;

/**
 * What a statement wants to write.
 *
 * @param out buffered. Closing it only flushes it
 * @param fileName the name that the file will have, without its folder
 * @param fields how the batches hold each column, which may be in any representation
 * @param temp where rows may wait
 * @param threads the most that may write at once
 */
public record WriteRequest(
    OutputStream out,
    String fileName,
    List<String> columnNames,
    List<Field> fields,
    FileOptions options,
    StatementContext context,
    WorkArea temp,
    int threads) {}
