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
      parsed.binds().forEach(bind -> placeholders.add(shifted(bind, values.size())));
      values.addAll(request.binds());
    }
    Query all = new Query.ValueRows(rows, source.position());
    Statement combined =
        new Statement.Insert(insert.hints(), insert.table(), insert.columns(), all);
    return Optional.of(
        new Request(new ParsedStatement(combined, placeholders, parsed.text()), values));
  }

  private static boolean isPlain(Expression item) {
    return switch (item) {
      case Expression.Bind _, Expression.Literal _, Expression.Reference _ -> true;
      case Expression.Call call -> call.arguments().stream().allMatch(InsertBatch::isPlain);
      default -> false;
    };
  }

  private static List<Expression> shifted(List<Expression> items, int offset) {
    return items.stream()
        .map(item ->
            switch (item) {
              case Expression.Bind bind -> shifted(bind, offset);
              case Expression.Call(var function, var distinct, var arguments) ->
                  new Expression.Call(function, distinct, shifted(arguments, offset));
              default -> item;
            })
        .toList();
  }

  private static Expression.Bind shifted(Expression.Bind bind, int offset) {
    return new Expression.Bind(bind.index() + offset, bind.name(), bind.position());
  }
}
