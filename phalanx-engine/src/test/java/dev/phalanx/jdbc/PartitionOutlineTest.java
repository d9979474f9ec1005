package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An outline brings back a plan that works partition by partition, whoever chose it. */
final class PartitionOutlineTest extends ConnectedTest {
  private static final String JOIN =
      " */ c.id, MAX(o.n) FROM c JOIN o ON o.%s = c.id GROUP BY c.id";

  @ParameterizedTest
  @ValueSource(strings = {"native", "11.2", "12.1"})
  void anOutlineReproducesItsPlan(String rules) throws SQLException {
    statement.execute(
        "CREATE TABLE c PARTITION BY HASH (id) PARTITIONS 4 AS SELECT LEVEL id FROM dual CONNECT BY LEVEL <= 2000");
    statement.execute(
        "CREATE TABLE o PARTITION BY HASH (k) PARTITIONS 4 AS SELECT id k, id n FROM c");
    String common = "PARALLEL(2) OPTIMIZER_FEATURES_ENABLE('" + rules + "') NO_PLACE_GROUP_BY ";
    assertReproduced(common, "k", "PX PARTITION HASH ALL");
    assertReproduced(common + "PQ_DISTRIBUTE(o HASH HASH) LEADING(c o)", "k", "HASH");
    assertReproduced(
        common + "PQ_DISTRIBUTE(o NONE PARTITION) LEADING(c o)", "n", "PARTITION (KEY)");
    assertReproduced(
        common + "PQ_DISTRIBUTE(c PARTITION NONE) LEADING(o c)", "n", "PARTITION (KEY)");
  }

  private void assertReproduced(String hints, String key, String operation) throws SQLException {
    statement.execute("EXPLAIN PLAN FOR SELECT /*+ " + hints + JOIN.formatted(key));
    String plan = display("BASIC");
    assertTrue(plan.contains(operation), plan);
    String outline = display("BASIC +OUTLINE");
    statement.execute(
        "EXPLAIN PLAN FOR SELECT "
            + outline.substring(outline.indexOf("/*+"), outline.indexOf("*/"))
            + JOIN.formatted(key));
    assertEquals(plan, display("BASIC"));
  }

  private String display(String format) throws SQLException {
    return String.join(
        "\n",
        lines(
            statement.executeQuery("SELECT * FROM DBMS_XPLAN.DISPLAY(format => '" + format + "')"),
            "PLAN_TABLE_OUTPUT"));
  }
}
