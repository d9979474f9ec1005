package dev.phalanx.monitor.display;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.SqlType;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The plans that one session has explained, and DBMS_XPLAN.DISPLAY, which shows them. */
public final class PlanTable {
  private static final int MAX_PLANS = 256;
  private static final ErrorCode WRONG_ARGUMENTS = new ErrorCode(6553);
  private static final List<String> PARAMETERS = List.of("TABLE_NAME", "STATEMENT_ID", "FORMAT");
  private static final List<ColumnDefinition> OUTPUT =
      List.of(new ColumnDefinition("PLAN_TABLE_OUTPUT", SqlType.VARCHAR2, true));

  private record Entry(@Nullable String statementId, ExplainedPlan plan) {}

  private final Deque<Entry> newestFirst = new ArrayDeque<>();

  public void add(@Nullable String statementId, ExplainedPlan plan) {
    newestFirst.addFirst(new Entry(statementId, plan));
    if (newestFirst.size() > MAX_PLANS) {
      newestFirst.removeLast();
    }
  }

  /** The rows of {@code DISPLAY(table_name, statement_id, format)} for these boxed arguments. */
  public TableSource display(
      List<? extends @Nullable Object> positional, Map<String, ? extends @Nullable Object> named) {
    Map<String, String> arguments = byName(positional, named);
    String table = arguments.getOrDefault("TABLE_NAME", "PLAN_TABLE");
    if (!table.equalsIgnoreCase("PLAN_TABLE")) {
      throw ErrorCode.NO_SUCH_TABLE.error(
          "plan table " + table + " does not exist; plans are kept in PLAN_TABLE");
    }
    Set<Detail> details = Detail.parse(arguments.getOrDefault("FORMAT", "TYPICAL"));
    List<String> text = text(arguments.get("STATEMENT_ID"), details);
    return new RowsSource(
        RowsSource.Origin.TABLE_FUNCTION, "DISPLAY", OUTPUT, text.stream().map(List::of).toList());
  }

  /** As in Oracle, a missing plan is a row and not an error. */
  private List<String> text(@Nullable String statementId, Set<Detail> details) {
    for (Entry entry : newestFirst) {
      if (statementId == null || statementId.equals(entry.statementId())) {
        return PlanText.render(entry.plan(), details);
      }
    }
    return List.of(
        statementId == null
            ? "Error: cannot fetch last explain plan from PLAN_TABLE"
            : "Error: cannot fetch plan for statement_id '" + statementId + "'");
  }

  /** The arguments that are not NULL, as text. */
  private static Map<String, String> byName(
      List<? extends @Nullable Object> positional, Map<String, ? extends @Nullable Object> named) {
    if (positional.size() > PARAMETERS.size()
        || !PARAMETERS.subList(positional.size(), PARAMETERS.size()).containsAll(named.keySet())) {
      throw WRONG_ARGUMENTS.error(
          "wrong arguments in call to DISPLAY, which takes each of "
              + PARAMETERS
              + " at most once");
    }
    Map<String, String> arguments = new HashMap<>();
    for (int index = 0; index < PARAMETERS.size(); index++) {
      String name = PARAMETERS.get(index);
      Object value = index < positional.size() ? positional.get(index) : named.get(name);
      if (value != null) {
        arguments.put(name, value.toString());
      }
    }
    return arguments;
  }
}
