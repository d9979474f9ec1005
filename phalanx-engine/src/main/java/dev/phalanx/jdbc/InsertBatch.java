package dev.phalanx.jdbc;

import dev.phalanx.jdbc.PhalanxStatement.Request;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes one INSERT of a batch of single-row ones, which is planned once and writes one segment. */
final class InsertBatch {
  private InsertBatch() {}

  /** Empty unless all requests run the same INSERT of one row that reads no table. */
  static Optional<Request> combine(List<Request> requests) {
    if (requests.size() < 2) {
      return Optional.empty();
    }
    ParsedStatement parsed = requests.getFirst().statement();
    if (!(parsed.statement() instanceof Statement.Insert insert
        && insert.source() instanceof Query.ValueRows source
        && source.rows().size() == 1
        && source.rows().getFirst().stream().allMatch(InsertBatch::isPlain)
        && requests.stream()
            .allMatch(request -> request.statement().text().equals(parsed.text())))) {
      return Optional.empty();
    }
    List<List<Expression>> rows = new ArrayList<>();
    List<Expression.Bind> placeholders = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (Request request : requests) {
      rows.add(shifted(source.rows().getFirst(), values.size()));
      parsed.binds().forEach(bind -> placeholders.add(shiftedBind(bind, values.size())));
      values.addAll(request.binds());
    }
    Query all = new Query.ValueRows(rows, source.position());
    Statement combined =
        new Statement.Insert(insert.hints(), insert.table(), insert.columns(), all);
    return Optional.of(
        new Request(
            new ParsedStatement(combined, placeholders, parsed.text(), parsed.isDeep()), values));
  }

  private static boolean isPlain(Expression item) {
    return switch (item) {
      case Expression.Bind _, Expression.Literal _, Expression.Reference _, Expression.Default _ ->
          true;
      case Expression.Negate negate -> isPlain(negate.operand());
      case Expression.Cast cast -> isPlain(cast.operand());
      case Expression.Binary binary -> isPlain(binary.left()) && isPlain(binary.right());
      case Expression.Call call -> call.arguments().stream().allMatch(InsertBatch::isPlain);
      default -> false;
    };
  }

  private static List<Expression> shifted(List<Expression> items, int offset) {
    return items.stream().map(item -> shifted(item, offset)).toList();
  }

  private static Expression shifted(Expression item, int offset) {
    return switch (item) {
      case Expression.Bind bind -> shiftedBind(bind, offset);
      case Expression.Negate(var operand, var position) ->
          new Expression.Negate(shifted(operand, offset), position);
      case Expression.Cast(var operand, var type, var position) ->
          new Expression.Cast(shifted(operand, offset), type, position);
      case Expression.Binary(var operator, var left, var right, var position) ->
          new Expression.Binary(operator, shifted(left, offset), shifted(right, offset), position);
      case Expression.Call(var function, var distinct, var arguments) ->
          new Expression.Call(function, distinct, shifted(arguments, offset));
      default -> item;
    };
  }

  private static Expression.Bind shiftedBind(Expression.Bind bind, int offset) {
    return new Expression.Bind(bind.index() + offset, bind.name(), bind.position());
  }
}
