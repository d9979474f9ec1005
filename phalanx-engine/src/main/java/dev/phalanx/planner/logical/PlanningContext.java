package dev.phalanx.planner.logical;

import dev.phalanx.data.SqlType;
import dev.phalanx.runtime.StatementContext;

/** What all stages of planning one statement share. */
public final class PlanningContext {
  private final StatementContext statement;
  private int lastId;

  public PlanningContext(StatementContext statement) {
    this.statement = statement;
  }

  public StatementContext statement() {
    return statement;
  }

  /** A number that is unique in the statement. */
  public int nextId() {
    return ++lastId;
  }

  public Attribute newAttribute(String label, SqlType type) {
    return new Attribute(nextId(), label, type);
  }
}
