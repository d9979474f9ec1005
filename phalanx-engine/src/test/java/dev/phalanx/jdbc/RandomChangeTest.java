package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random changes must leave a table as they leave a map from its key to its value. */
class RandomChangeTest extends ConnectedTest {
  private static final int KEYS = 6000;
  private static final int STEPS = 80;
  private static final int LIMIT = 1000;

  private Map<Integer, Integer> committed = new TreeMap<>();
  private Map<Integer, Integer> model = new TreeMap<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void tableFollowsTheModel(int degree) throws SQLException {
    statement.execute(
        "create table t (k number(9) not null, v number check (v < " + LIMIT + "), s varchar2(9))");
    statement.execute("alter session force parallel dml parallel " + degree);
    connection.setAutoCommit(false);
    Random random = new Random(degree);
    try (Connection reader = connect()) {
      for (int step = 0; step < STEPS; step++) {
        change(random);
        assertEquals(model, content(connection), "step " + step);
        assertEquals(committed, content(reader), "step " + step);
      }
    }
  }

  private void change(Random random) throws SQLException {
    int stride = 1 + random.nextInt(7);
    int count = 1 + random.nextInt(KEYS / stride);
    int amount = random.nextInt(LIMIT / 3);
    String source =
        "(select level * %d k from dual connect by level <= %d)".formatted(stride, count);
    List<Integer> keys = IntStream.rangeClosed(1, count).mapToObj(level -> level * stride).toList();
    switch (random.nextInt(9)) {
      case 0, 1 -> insert(source, keys, amount);
      case 2, 3 -> update(source, keys, amount);
      case 4 -> delete(source, keys, amount);
      case 5, 6 -> merge(source, keys, amount);
      case 7 -> {
        connection.commit();
        committed = new TreeMap<>(model);
      }
      default -> {
        connection.rollback();
        model = new TreeMap<>(committed);
      }
    }
  }

  private void insert(String source, List<Integer> keys, int amount) throws SQLException {
    Map<Integer, Integer> after = new TreeMap<>(model);
    keys.forEach(key -> after.putIfAbsent(key, amount));
    expect(
        "insert into t select k, %d, 'k' || k from %s where k not in (select k from t)"
            .formatted(amount, source),
        after,
        after.size() - model.size());
  }

  private void update(String source, List<Integer> keys, int amount) throws SQLException {
    Map<Integer, Integer> after = new TreeMap<>(model);
    keys.forEach(key -> after.computeIfPresent(key, (_, value) -> value + amount));
    expect(
        "update t set v = v + %d where k in %s".formatted(amount, source),
        after,
        keys.stream().filter(model::containsKey).count());
  }

  private void delete(String source, List<Integer> keys, int amount) throws SQLException {
    Map<Integer, Integer> after = new TreeMap<>(model);
    keys.stream().filter(key -> model.getOrDefault(key, -1) > amount).forEach(after::remove);
    expect(
        "delete from t where v > %d and k in %s".formatted(amount, source),
        after,
        model.size() - after.size());
  }

  private void merge(String source, List<Integer> keys, int amount) throws SQLException {
    Map<Integer, Integer> after = new TreeMap<>(model);
    int merged = 0;
    for (int key : keys) {
      Integer old = model.get(key);
      if (old == null ? key % 3 == 0 : key % 5 == 0) {
        continue;
      }
      merged++;
      after.put(key, old == null ? key % 100 : old + amount);
      if (old != null && (old + amount) % 4 == 0) {
        after.remove(key);
      }
    }
    expect(
        """
        merge into t using %s s on (t.k = s.k)
        when matched then update set v = v + %d where mod(s.k, 5) > 0 delete where mod(v, 4) = 0
        when not matched then insert values (s.k, mod(s.k, 100), 'k' || s.k) where mod(s.k, 3) > 0
        """
            .formatted(source, amount),
        after,
        merged);
  }

  private void expect(String sql, Map<Integer, Integer> after, long count) throws SQLException {
    if (after.values().stream().anyMatch(value -> value >= LIMIT)) {
      assertFails(2290, () -> statement.executeUpdate(sql));
      return;
    }
    assertEquals(count, statement.executeUpdate(sql), sql);
    model = after;
  }

  private static Map<Integer, Integer> content(Connection reader) throws SQLException {
    Map<Integer, Integer> content = new TreeMap<>();
    try (java.sql.Statement query = reader.createStatement();
        ResultSet rows = query.executeQuery("select k, v, s from t")) {
      while (rows.next()) {
        assertEquals("k" + rows.getInt(1), rows.getString(3));
        assertEquals(null, content.put(rows.getInt(1), rows.getInt(2)));
      }
    }
    return content;
  }
}
