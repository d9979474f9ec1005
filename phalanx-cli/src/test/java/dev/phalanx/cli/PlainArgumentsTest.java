package dev.phalanx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.cli.output.Format;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class PlainArgumentsTest {
  @Test
  void readsTheUsualCommandLine() {
    PlainArguments plain =
        PlainArguments.of("-c", "commit", "sales", "--format", "Csv", "-f", "a.sql").orElseThrow();
    assertEquals(Path.of("sales"), plain.database());
    assertEquals(Format.CSV, plain.format());
    assertEquals(2, plain.inputs().size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-h",
        "demo",
        "a b",
        "a b c",
        "-c",
        "-c -f a",
        "--format xml",
        "--format csv --format json",
        "--format=csv",
        "--user scott"
      })
  void leavesOthersToPicocli(String line) {
    assertEquals(Optional.empty(), PlainArguments.of(line.split(" ", -1)));
  }

  @Test
  void knowsEverySubcommand() {
    Writer nowhere = Writer.nullWriter();
    Main main = new Main(InputStream.nullInputStream(), false, nowhere, new PrintWriter(nowhere));
    assertEquals(new CommandLine(main).getSubcommands().keySet(), PlainArguments.SUBCOMMANDS);
  }
}
