package dev.phalanx.files;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.files.path.AtomicFile;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.runtime.StatementContext;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes rows to a file, in the format that its name or an option gives. */
public record FileWriting(
    AtomicFile file, FileOptions options, StatementContext context, WorkArea temp, int threads) {
  /** Writes all the batches that the supplier gives before a null, and returns their rows. */
  public long write(List<String> names, List<Field> fields, Supplier<@Nullable Batch> batches) {
    DataFormat format = Formats.toWrite(options, file.fileName());
    long rows = 0;
    try (BatchWriter writer =
        format.write(
            new WriteRequest(
                file.open(), file.fileName(), names, fields, options, context, temp, threads))) {
      for (Batch batch = batches.get(); batch != null; batch = batches.get()) {
        context.cancellation().check();
        writer.write(batch);
        rows += batch.count();
      }
      writer.finish();
      context.cancellation().check();
      file.commit();

      return rows;
    } catch (IOException failure) {
      throw file.unwritable(failure);
    }
  }
}
