package dev.phalanx.sql;

import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Statement;
import java.util.List;

/**
 * What the parser makes of a statement.
 *
 * @param binds its placeholders, in the order of their indexes
 * @param text as it was given, but without passwords
 */
public record ParsedStatement(Statement statement, List<Expression.Bind> binds, String text) {
  public boolean returnsRows() {
    return statement instanceof Statement.Select
        || (statement instanceof Statement.Explain explain
            && explain.mode() != Statement.ExplainMode.PLAN);
  }
}
