package dev.phalanx.bench;

import dev.phalanx.cli.tpch.ScratchDirectory;
import dev.phalanx.cli.tpch.TpchData;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Runs TPC-H on both engines. DuckDB is measured twice, before Phalanx has started and again beside
 * it, and keeps its better warm time, so that the JIT compiler and the garbage collector cannot
 * slow it down in Phalanx's favour.
 */
@Command(
    name = "phalanx-bench/run",
    description =
        "Loads TPC-H into Phalanx and DuckDB, checks that their answers agree, and compares their times.",
    subcommands = {
      Scaling.class,
      DegreeSweep.class,
      StatementLatency.class,
      IndexesAndPartitions.class,
      DistributionSweep.class,
      SpillingJob.class,
      ConcurrentJoins.class
    },
    showDefaultValues = true,
    sortOptions = false)
public final class TpchComparison implements Callable<Integer> {
  @Option(names = "--scale", description = "TPC-H scale; 1 needs about 2 GB of temporary files.")
  private double scale = 1;

  @Option(names = "--threads", description = "Threads for the queries of each engine.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--runs", description = "Timed runs of each query, after a warm-up.")
  private int runs = 5;

  @Option(
      names = "--queries",
      split = ",",
      paramLabel = "N",
      description = "Query numbers; all if none.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  private List<Integer> numbers = IntStream.rangeClosed(1, TpchQueries.COUNT).boxed().toList();

  @SuppressWarnings("unused") // picocli reads it.
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  private final List<Double> warmRatios = new ArrayList<>();
  private final List<Double> firstRatios = new ArrayList<>();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new TpchComparison()).execute(arguments));
  }

  /** Exits with 1 if a query failed or the answers differ. */
  @Override
  public Integer call() throws IOException, SQLException {
    if (!(scale >= TpchData.MIN_SCALE)
        || threads < 1
        || runs < 1
        || numbers.stream().anyMatch(number -> number < 1 || number > TpchQueries.COUNT)) {
      System.err.printf(
          "--scale starts at %s, --threads and --runs at 1, and --queries go from 1 to %d%n",
          TpchData.MIN_SCALE, TpchQueries.COUNT);
      return CommandLine.ExitCode.USAGE;
    }
    System.out.println(Hardware.describe());
    try (ScratchDirectory scratch = new ScratchDirectory();
        Engine duckDb = Engine.duckDb(scratch.path(), threads)) {
      System.out.printf(
          "TPC-H scale %s at %d threads, beside DuckDB %s%n", scale, threads, duckDb.version());
      TpchData data = TpchData.generate(scratch.path(), scale, TpchData.Comments.STANDARD);
      double duckDbLoad = duckDb.load(data);
      Map<Integer, Timing> alone = new LinkedHashMap<>();
      for (int number : numbers) {
        alone.put(number, Timing.measure(duckDb, TpchQueries.text(number, scale), runs));
      }
      try (Engine phalanx = Engine.phalanx(scratch.path(), threads)) {
        double phalanxLoad = phalanx.load(data);
        System.out.printf(
            "%n%-6s %11s %11s %7s %16s%n",
            "", "Phalanx ms", "DuckDB ms", "ratio", "first-run ratio");
        System.out.printf(
            Locale.ROOT,
            "%-6s %11.1f %11.1f %7.2f%n",
            "load",
            phalanxLoad,
            duckDbLoad,
            phalanxLoad / duckDbLoad);
        for (Map.Entry<Integer, Timing> query : alone.entrySet()) {
          System.out.printf(
              "Q%-5d %s%n",
              query.getKey(),
              compare(TpchQueries.text(query.getKey(), scale), query.getValue(), phalanx, duckDb));
        }
        int wrong = alone.size() - warmRatios.size();
        summarize(phalanxLoad / duckDbLoad, wrong);
        return wrong == 0 ? 0 : 1;
      }
    }
  }

  /** Returns the query's line of the report, and counts its ratios if its answer is right. */
  private String compare(String query, Timing alone, Engine phalanx, Engine duckDb)
      throws SQLException {
    Timing ours;
    try {
      ours = Timing.measure(phalanx, query, runs);
    } catch (SQLException failure) {
      return "failed: " + failure.getMessage();
    }
    Optional<String> difference = ours.answer().differenceFrom(alone.answer());
    if (difference.isPresent()) {
      return "wrong: " + difference.get();
    }
    double theirs = Math.min(alone.warm(), Timing.measure(duckDb, query, runs).warm());
    warmRatios.add(ours.warm() / theirs);
    firstRatios.add(ours.first() / alone.first());
    return String.format(
        Locale.ROOT,
        "%11.1f %11.1f %7.2f %16.2f",
        ours.warm(),
        theirs,
        warmRatios.getLast(),
        firstRatios.getLast());
  }

  private void summarize(double loadRatio, int wrong) {
    System.out.printf(
        Locale.ROOT,
        "%nPhalanx time / DuckDB time, lower is better. Geometric means: warm %.2f, first run %.2f.%nWorst query %.2f, load %.2f. %d answers agree, %d do not.%n",
        geometricMean(warmRatios),
        geometricMean(firstRatios),
        warmRatios.stream().max(Comparator.naturalOrder()).orElse(Double.NaN),
        loadRatio,
        warmRatios.size(),
        wrong);
  }

  static double geometricMean(List<Double> ratios) {
    return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
  }
}
