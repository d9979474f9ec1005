package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walks through random graphs with cycles, against a plain depth-first search. */
class RandomHierarchyTest extends ConnectedTest {
  private static final int NODES = 60;

  private final List<Edge> edges = new ArrayList<>();

  private record Edge(int from, int to) {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void connectByAgreesWithASearch(int seed) throws SQLException {
    createGraph(new SplittableRandom(seed));
    List<String> expected = new ArrayList<>();
    search(0, new ArrayList<>(), expected);
    statement.execute("alter session set \"_batch_size\" = 4");
    String query =
        """
        select /*+ parallel(%d) */ level || ' ' || b || ' ' || connect_by_isleaf || connect_by_iscycle
        from edge start with a = 0 connect by nocycle prior b = a order siblings by b
        """
            .formatted(seed);
    List<String> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        rows.add(result.getString(1));
      }
    }
    assertEquals(expected, rows);
  }

  /** A chain, which makes paths long, and a few edges that lead anywhere. */
  private void createGraph(SplittableRandom random) throws SQLException {
    for (int from = 0; from < NODES; from++) {
      int other = random.nextInt(5) == 0 ? random.nextInt(1, NODES) : from + 1;
      for (int to : new TreeSet<>(List.of(from + 1, other))) {
        edges.add(new Edge(from, to));
      }
    }
    statement.execute("create table edge (a number, b number)");
    statement.execute(
        edges.stream()
            .map(edge -> "(" + edge.from() + ", " + edge.to() + ")")
            .collect(Collectors.joining(", ", "insert into edge values ", "")));
  }

  private void search(int from, List<Integer> path, List<String> rows) {
    for (int node : successors(from)) {
      if (path.contains(node)) {
        continue;
      }
      path.add(node);
      int isLeaf = path.containsAll(successors(node)) ? 1 : 0;
      int isCycle = successors(node).stream().anyMatch(path::contains) ? 1 : 0;
      rows.add(path.size() + " " + node + " " + isLeaf + isCycle);
      search(node, path, rows);
      path.removeLast();
    }
  }

  private List<Integer> successors(int node) {
    return edges.stream().filter(edge -> edge.from() == node).map(Edge::to).toList();
  }
}
