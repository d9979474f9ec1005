package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.kernel.KeyHash;
import dev.phalanx.data.value.Values;
import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.Degree;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.RowWriter;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.change.WriteTarget;
import dev.phalanx.storage.constraint.RowCheck;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.Granule;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Moves boxed rows in and out of tables, the way plans do. */
final class Rows {
  static final RowCheck NO_CHECKS = (_, _) -> {};
  static final List<ColumnDefinition> NUMBERED =
      List.of(
          new ColumnDefinition("N", SqlType.NUMBER, false),
          new ColumnDefinition("LABEL", SqlType.VARCHAR2, true));

  private Rows() {}

  static Changes changes(Transaction transaction) {
    return transaction.changes(new Cancellation(), NO_CHECKS);
  }

  static ObjectName named(String table) {
    return new ObjectName(Store.SCHEMA, table);
  }

  /** Counts what is charged. */
  static final class Account implements MemoryAccount {
    long held;
    long peak;

    @Override
    public boolean tryReserve(long bytes) {
      held += bytes;
      peak = Math.max(peak, held);
      return true;
    }

    @Override
    public long allowance() {
      return Long.MAX_VALUE;
    }

    @Override
    public void release(long bytes) {
      held -= bytes;
    }
  }

  static void write(
      WriteTarget target,
      List<Representation> input,
      List<List<Object>> rows,
      MemoryAccount memory) {
    Batch batch = Batch.create(input, Math.min(rows.size(), Batch.MAX_ROWS));
    try (RowWriter writer = target.open(input, memory)) {
      for (int from = 0; from < rows.size(); from += Batch.MAX_ROWS) {
        batch.clear();
        batch.setCount(Math.min(Batch.MAX_ROWS, rows.size() - from));
        for (int row = 0; row < batch.count(); row++) {
          for (int column = 0; column < input.size(); column++) {
            Values.write(
                batch.column(column), row, input.get(column), rows.get(from + row).get(column));
          }
        }
        writer.write(batch);
      }
      writer.finish();
    }
  }

  static void create(Store store, String name) {
    try (TableChange change = Workload.newTable(store, name, NUMBERED, Degree.SERIAL)) {
      change.apply();
    }
  }

  /** Writes the numbers from {@code from} to {@code to - 1}, each with a label of its own. */
  static void writeNumbers(WriteTarget target, long from, long to) {
    List<List<Object>> rows =
        LongStream.range(from, to)
            .mapToObj(n -> List.<Object>of(BigDecimal.valueOf(n), "label " + KeyHash.ofLong(n)))
            .toList();
    write(
        target,
        List.of(new Representation.Wide(false), new Representation.Bytes(false)),
        rows,
        new Account());
  }

  static void insert(Transaction transaction, String name, long from, long to) {
    try (TableChange change = changes(transaction).insert(named(name))) {
      writeNumbers(change, from, to);
      change.apply();
    }
  }

  static long delete(Transaction transaction, String name, LongPredicate condition) {
    try (TableChange change = changes(transaction).delete(named(name));
        Snapshot snapshot = transaction.snapshot()) {
      Table table = snapshot.table(named(name)).orElseThrow();
      List<Long> numbers = integers(table, 0);
      List<Long> ids = integers(table, Table.ROW_ID);
      List<List<Object>> doomed =
          IntStream.range(0, ids.size())
              .filter(row -> condition.test(numbers.get(row)))
              .mapToObj(row -> List.<Object>of(BigDecimal.valueOf(ids.get(row))))
              .toList();
      for (int server = 0; server < 2; server++) {
        write(
            change,
            List.of(table.statistics(Table.ROW_ID).representation()),
            doomed,
            new Account());
      }
      return change.apply();
    }
  }

  /** Changes the numbers of the matching rows, and gives them the label "updated". */
  static long update(
      Transaction transaction, String name, LongPredicate condition, LongUnaryOperator assignment) {
    try (TableChange change = changes(transaction).update(named(name));
        Snapshot snapshot = transaction.snapshot()) {
      Table table = snapshot.table(named(name)).orElseThrow();
      List<Long> numbers = integers(table, 0);
      List<Long> ids = integers(table, Table.ROW_ID);
      writeUpdates(
          change,
          IntStream.range(0, ids.size())
              .filter(row -> condition.test(numbers.get(row)))
              .mapToObj(
                  row -> updated(ids.get(row), true, assignment.applyAsLong(numbers.get(row))))
              .toList());
      return change.apply();
    }
  }

  static List<Object> updated(Long rowId, boolean keep, Long number) {
    return Arrays.asList(
        rowId == null ? null : BigDecimal.valueOf(rowId),
        keep,
        number == null ? null : BigDecimal.valueOf(number),
        "updated");
  }

  static void writeUpdates(WriteTarget target, List<List<Object>> rows) {
    write(
        target,
        List.of(
            new Representation.Fixed(0, 0, Representation.Fixed.LIMIT, 1, true),
            Representation.widest(SqlType.BOOLEAN, false),
            new Representation.Wide(true),
            new Representation.Bytes(false)),
        rows,
        new Account());
  }

  static void alter(Store store, String name, Consumer<Alteration> steps) {
    try (Alteration alteration = store.alter(named(name))) {
      steps.accept(alteration);
      alteration.apply();
    }
  }

  static List<Long> numbers(Transaction transaction, String name) {
    try (Snapshot snapshot = transaction.snapshot()) {
      return integers(snapshot.table(named(name)).orElseThrow(), 0);
    }
  }

  static List<Long> integers(Table table, int column) {
    return read(table, column, table.granules(1, List.of())).stream()
        .map(value -> ((BigDecimal) value).longValueExact())
        .toList();
  }

  static List<Long> range(long from, long to) {
    return LongStream.range(from, to).boxed().toList();
  }

  static List<Object> read(Table table, int column, List<Granule> granules) {
    return read(table, column, granules, Batch.MAX_ROWS, _ -> true);
  }

  /** Reads the live rows whose ordinals pass the filter, and checks what columns promise. */
  static List<Object> read(
      Table table, int column, List<Granule> granules, int window, IntPredicate wanted) {
    SqlType type = Table.isStored(column) ? table.columns().get(column).type() : SqlType.NUMBER;
    Field field = new Field(type, table.statistics(column).representation());
    Column into = Column.create(field.representation(), window);
    Selection live = new Selection();
    List<Object> values = new ArrayList<>();
    TableReader reader = new TableReader(table);
    int ordinal = 0;
    for (Granule granule : granules) {
      reader.start(granule);
      while (reader.next(window, live)) {
        int first = ordinal;
        ordinal += live.count();
        int[] kept =
            IntStream.range(0, live.count()).filter(row -> wanted.test(first + row)).toArray();
        live.narrow(kept, kept.length);
        reader.read(column, live, into);
        for (int row = 0; row < kept.length; row++) {
          checkPromises(into, row, field.representation());
          values.add(Values.read(into, row, field));
        }
      }
    }
    return values;
  }

  private static void checkPromises(Column column, int row, Representation representation) {
    long value = column.lane(0)[row];
    boolean kept =
        column.nulls()[row]
            ? representation.nullable()
                && IntStream.range(0, column.laneCount())
                    .allMatch(lane -> column.lane(lane)[row] == 0)
            : !(representation instanceof Representation.Fixed fixed)
                || (value >= fixed.min()
                    && value <= fixed.max()
                    && (value - fixed.min()) % fixed.step() == 0);
    if (!kept) {
      throw new AssertionError(value + " breaks the promises of " + representation);
    }
  }
}
