package dev.phalanx.operator.scan;

import java.util.ArrayList;
import java.util.List;

/**
 * The order in which a scan runs its tests. Conditions keep the planner's order, in which one may
 * guard the next. Join filters only save work, so they go wherever they have been saving most, and
 * one that removes little is left out, except for an occasional window that measures it again.
 */
final class TestOrder {
  private static final int WINDOWS_PER_REVIEW = 128;

  private final List<RowTest> conditions;
  private final List<RowTest> joinFilters;
  private RowTest[] order;
  private int windows;

  TestOrder(List<RowTest> conditions, List<RowTest> joinFilters) {
    this.conditions = conditions;
    this.joinFilters = new ArrayList<>(joinFilters);
    order = merge(true);
  }

  RowTest[] forNextWindow() {
    int phase = windows++ % WINDOWS_PER_REVIEW;
    if (phase <= 1 && !joinFilters.isEmpty()) {
      order = merge(phase == 0);
    }
    return order;
  }

  private RowTest[] merge(boolean includeUseless) {
    joinFilters.sort((first, second) -> Double.compare(second.merit(), first.merit()));
    List<RowTest> merged = new ArrayList<>();
    int condition = 0;
    for (RowTest filter : joinFilters) {
      while (condition < conditions.size() && conditions.get(condition).merit() > filter.merit()) {
        merged.add(conditions.get(condition++));
      }
      if (includeUseless || filter.isUseful()) {
        merged.add(filter);
      }
    }
    merged.addAll(conditions.subList(condition, conditions.size()));
    if (includeUseless) {
      merged.forEach(RowTest::age);
    }
    return merged.toArray(new RowTest[0]);
  }
}
