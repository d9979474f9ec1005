package dev.phalanx.parquet;

import dev.hardwood.InputFile;
import dev.phalanx.files.BatchWriter;
import dev.phalanx.files.DataFormat;
import dev.phalanx.files.FileSource;
import dev.phalanx.files.ReadRequest;
import dev.phalanx.files.WriteRequest;
import dev.phalanx.parquet.read.ParquetSource;
import dev.phalanx.parquet.write.ParquetWriter;
import io.airlift.compress.v3.Decompressor;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.brotli.dec.BrotliInputStream;

/** The entry point, which the engine finds as a service. Loading it loads no library. */
public final class ParquetFormat implements DataFormat {
  @Override
  public String name() {
    return "PARQUET";
  }

  @Override
  public List<String> extensions() {
    return List.of("parquet", "parq", "pq");
  }

  @Override
  public Optional<String> signature() {
    return Optional.of("PAR1");
  }

  @Override
  public List<String> readOptions() {
    return List.of(ParquetSource.BINARY_AS_STRING, ParquetSource.TEXT_AS_CLOB);
  }

  @Override
  public List<String> writeOptions() {
    return List.of(ParquetWriter.COMPRESSION, ParquetWriter.ROW_GROUP_SIZE);
  }

  @Override
  public List<Class<?>> libraries() {
    return List.of(InputFile.class, Decompressor.class, BrotliInputStream.class);
  }

  @Override
  public FileSource read(ReadRequest request) {
    return ParquetSource.of(request);
  }

  @Override
  public BatchWriter write(WriteRequest request) throws IOException {
    return ParquetWriter.of(request);
  }
}
