package dev.phalanx.session.procedure;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.runtime.Arguments;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.partition.Partitioning;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * DBMS_STATS. Segments keep their own statistics, so nothing is ever sampled or stale. Gathering
 * merges them for every column, which planning would otherwise do on first use, and notes the time.
 */
final class DbmsStats {
  private static final ErrorCode CANNOT_ANALYZE = new ErrorCode(20000);
  private static final ErrorCode INVALID_OPTION = new ErrorCode(20001);

  static final Procedure GATHER_TABLE_STATS =
      new Procedure(
          "DBMS_STATS.GATHER_TABLE_STATS",
          List.of(
              "OWNNAME",
              "TABNAME",
              "PARTNAME",
              "ESTIMATE_PERCENT",
              "BLOCK_SAMPLE",
              "METHOD_OPT",
              "DEGREE",
              "GRANULARITY",
              "CASCADE",
              "STATTAB",
              "STATID",
              "STATOWN",
              "NO_INVALIDATE",
              "STATTYPE",
              "FORCE",
              "OPTIONS"),
          /* isFunction= */ false,
          DbmsStats::gatherTable);

  static final Procedure GATHER_INDEX_STATS =
      new Procedure(
          "DBMS_STATS.GATHER_INDEX_STATS",
          List.of(
              "OWNNAME",
              "INDNAME",
              "PARTNAME",
              "ESTIMATE_PERCENT",
              "STATTAB",
              "STATID",
              "STATOWN",
              "DEGREE",
              "GRANULARITY",
              "NO_INVALIDATE",
              "FORCE"),
          /* isFunction= */ false,
          DbmsStats::gatherIndex);

  static final Procedure GATHER_SCHEMA_STATS =
      new Procedure(
          "DBMS_STATS.GATHER_SCHEMA_STATS",
          List.of(
              "OWNNAME",
              "ESTIMATE_PERCENT",
              "BLOCK_SAMPLE",
              "METHOD_OPT",
              "DEGREE",
              "GRANULARITY",
              "CASCADE",
              "STATTAB",
              "STATID",
              "OPTIONS",
              "STATOWN",
              "NO_INVALIDATE",
              "FORCE"),
          /* isFunction= */ false,
          DbmsStats::gatherSchema);

  static final List<PackageConstant> CONSTANTS =
      List.of(
          new PackageConstant("DBMS_STATS.AUTO_SAMPLE_SIZE", BigDecimal.ZERO, SqlType.NUMBER),
          new PackageConstant(
              "DBMS_STATS.DEFAULT_DEGREE", BigDecimal.valueOf(32_767), SqlType.NUMBER),
          new PackageConstant("DBMS_STATS.AUTO_DEGREE", BigDecimal.valueOf(32_768), SqlType.NUMBER),
          new PackageConstant("DBMS_STATS.AUTO_CASCADE", null, SqlType.BOOLEAN),
          new PackageConstant("DBMS_STATS.AUTO_INVALIDATE", null, SqlType.BOOLEAN));

  private DbmsStats() {}

  private static Optional<String> gatherTable(
      SessionState session, StatementContext context, Arguments arguments) {
    String table = identifier(arguments.requiredText("TABNAME"));
    String owner = begin(session, arguments);
    List<String> tables = tableNames(session, owner);
    if (SchemaObject.find(session.database().store().objects(), new ObjectName(owner, table))
            .orElse(null)
        instanceof ExternalTable) {
      return Optional.empty();
    }
    if (!tables.contains(table)) {
      throw CANNOT_ANALYZE.error(
          "unable to analyze table "
              + Names.quoted(owner, table)
              + ", which does not exist"
              + Names.suggestion(table, tables));
    }
    arguments
        .text("PARTNAME")
        .ifPresent(name -> requirePartition(session, new ObjectName(owner, table), name));
    gather(session, context, owner, List.of(table));
    return Optional.empty();
  }

  private static Optional<String> gatherIndex(
      SessionState session, StatementContext context, Arguments arguments) {
    ObjectName index =
        new ObjectName(begin(session, arguments), identifier(arguments.requiredText("INDNAME")));
    try (Snapshot snapshot = session.database().store().snapshot()) {
      Table table =
          snapshot
              .tableOfIndex(index)
              .orElseThrow(() ->
                  CANNOT_ANALYZE.error(
                      "unable to analyze index " + index.quoted() + ", which does not exist"));
      gather(session, context, index.schema(), List.of(table.name()));
    }
    return Optional.empty();
  }

  private static void requirePartition(SessionState session, ObjectName table, String name) {
    try (Snapshot snapshot = session.transaction().snapshot()) {
      Partitioning partitioning =
          snapshot
              .table(table)
              .flatMap(found -> found.definition().partitioning())
              .orElseThrow(() ->
                  CANNOT_ANALYZE.error(
                      "table "
                          + Names.quoted(table.name())
                          + " is not partitioned; leave PARTNAME out"));
      if (!partitioning.hasPart(name) && !partitioning.hasPart(name.toUpperCase(Locale.ROOT))) {
        throw CANNOT_ANALYZE.error(
            "table " + Names.quoted(table.name()) + " has no partition " + name);
      }
    }
  }

  private static Optional<String> gatherSchema(
      SessionState session, StatementContext context, Arguments arguments) {
    String owner = begin(session, arguments);
    gather(session, context, owner, tableNames(session, owner));
    return Optional.empty();
  }

  /**
   * Commits, as DDL does, and checks the arguments that all the procedures have. Returns the
   * schema.
   */
  private static String begin(SessionState session, Arguments arguments) {
    session.authority().requireWriter("DBMS_STATS");
    session.commit();
    String owner =
        arguments
            .text("OWNNAME")
            .map(DbmsStats::identifier)
            .orElse(session.objects().path().schema());
    if (!Schemas.exists(session.database().store().objects(), owner)) {
      throw CANNOT_ANALYZE.error(
          "schema " + Names.quoted(owner) + " does not exist; give NULL for the current one");
    }
    session.authority().clearance().requireIn(owner, Deed.ANALYZE);
    double percent = arguments.number("ESTIMATE_PERCENT").map(BigDecimal::doubleValue).orElse(0.0);
    if (percent < 0 || percent > 100) {
      throw INVALID_OPTION.error("ESTIMATE_PERCENT must be from 0 to 100");
    }
    if (arguments.text("STATTAB").isPresent()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "statistics cannot be saved in a table; leave STATTAB out");
    }
    return owner;
  }

  private static void gather(
      SessionState session, StatementContext context, String owner, List<String> names) {
    Store store = session.database().store();
    for (String table : names) {
      ObjectName name = new ObjectName(owner, table);
      context.cancellation().check();
      store.markAnalyzed(name, Values.fromMicros(context.startMicros()));
      try (Snapshot snapshot = store.snapshot()) {
        snapshot.table(name).ifPresent(DbmsStats::summarize);
      }
    }
    session.database().discardStalePlans();
  }

  private static void summarize(Table table) {
    IntStream.range(0, table.columns().size()).forEach(table::statistics);
  }

  private static List<String> tableNames(SessionState session, String owner) {
    try (Snapshot snapshot = session.database().store().snapshot()) {
      return snapshot.tables().stream()
          .filter(table -> table.fullName().schema().equals(owner))
          .map(Table::name)
          .toList();
    }
  }

  /** As in SQL, a name keeps its case only in double quotes. */
  private static String identifier(String written) {
    String name = written.strip();
    return name.length() > 2 && name.startsWith("\"") && name.endsWith("\"")
        ? name.substring(1, name.length() - 1)
        : name.toUpperCase(Locale.ROOT);
  }
}
