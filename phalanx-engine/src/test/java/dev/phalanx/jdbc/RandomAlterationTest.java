package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mixes changes of a table's columns with changes of its rows, and compares with a model. */
class RandomAlterationTest extends ConnectedTest {
  private final List<String> columns = new ArrayList<>();
  private final Map<Integer, Map<String, String>> rows = new LinkedHashMap<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyRowKeepsItsValues(int seed) throws SQLException {
    Random random = new Random(seed);
    statement.execute("create table t (id number)");
    for (int step = 1; step <= 120; step++) {
      String column = columns.isEmpty() ? "" : columns.get(random.nextInt(columns.size()));
      switch (columns.isEmpty() ? 0 : random.nextInt(12)) {
        case 0, 1 -> add("C" + step, random.nextBoolean() ? "d" + step : "");
        case 2 -> drop(column);
        case 3 -> rename(column, "R" + step);
        case 4 -> pad(column, 10 + step);
        case 5 -> delete(random.nextInt(5));
        case 6 -> reopen();
        default -> insert(step);
      }
      compare();
    }
  }

  private void add(String column, String value) throws SQLException {
    statement.execute("alter table t add " + column + " varchar2(9) default '" + value + "'");
    columns.add(column);
    if (!value.isEmpty()) {
      rows.values().forEach(row -> row.put(column, value));
    }
  }

  private void drop(String column) throws SQLException {
    statement.execute("alter table t drop column " + column);
    columns.remove(column);
  }

  private void rename(String column, String name) throws SQLException {
    statement.execute("alter table t rename column " + column + " to " + name);
    columns.set(columns.indexOf(column), name);
    rows.values().forEach(row -> row.compute(name, (_, _) -> row.get(column)));
  }

  /** Through CHAR, which rewrites the rows, and back, which keeps their blanks. */
  private void pad(String column, int length) throws SQLException {
    statement.execute("alter table t modify " + column + " char(" + length + ")");
    statement.execute("alter table t modify " + column + " varchar2(" + length + ")");
    for (Map<String, String> row : rows.values()) {
      row.computeIfPresent(column, (_, text) -> text + " ".repeat(length - text.length()));
    }
  }

  private void delete(int remainder) throws SQLException {
    statement.execute("delete from t where mod(id, 5) = " + remainder);
    rows.keySet().removeIf(id -> id % 5 == remainder);
  }

  private void insert(int id) throws SQLException {
    statement.execute(
        "insert into t values (" + id + (", 'v" + id + "'").repeat(columns.size()) + ")");
    Map<String, String> row = new HashMap<>();
    columns.forEach(column -> row.put(column, "v" + id));
    rows.put(id, row);
  }

  private void reopen() throws SQLException {
    close();
    open();
  }

  private void compare() throws SQLException {
    List<String> expected =
        rows.values().stream()
            .map(row ->
                columns.stream()
                    .map(column -> Objects.toString(row.get(column)))
                    .collect(Collectors.joining("|")))
            .toList();
    assertEquals(
        expected,
        lines(
            statement.executeQuery("select * from t order by id"), columns.toArray(String[]::new)));
  }
}
