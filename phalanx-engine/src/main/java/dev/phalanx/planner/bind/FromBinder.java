package dev.phalanx.planner.bind;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.planner.bind.expression.Constants;
import dev.phalanx.planner.bind.expression.ExpressionBinder;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.scope.Projections;
import dev.phalanx.planner.bind.scope.Stage;
import dev.phalanx.planner.bind.typing.Errors;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.logical.Origins;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.TableSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds the FROM clause of a block, and declares its aliases for hints to name. */
final class FromBinder {
  private static final ErrorCode BAD_ARGUMENTS = new ErrorCode(6553);

  private final QueryBinder queries;
  private final QueryBlock block;
  private int unnamedViews;

  FromBinder(QueryBinder queries, QueryBlock block) {
    this.queries = queries;
    this.block = block;
  }

  Source bind(List<FromItem> items) {
    if (items.isEmpty()) {
      return new Source(Projections.oneRow(), Namespace.EMPTY);
    }
    Source source = bind(items.getFirst());
    for (FromItem item : items.subList(1, items.size())) {
      source = new JoinBinder(queries, FromItem.JoinType.INNER, source, bind(item)).cross();
    }
    return source;
  }

  private Source bind(FromItem item) {
    return switch (item) {
      case FromItem.Table(QualifiedName name, Name alias) -> {
        String visible = alias == null ? name.name() : alias.text();
        yield named(table(name, visible), visible, name.name());
      }
      case FromItem.InlineView view -> {
        BoundQuery query = queries.bind(view.query()).renamed(view.columns());
        yield view.alias() == null ? unnamed(query) : named(query, view.alias().text(), "");
      }
      case FromItem.TableFunction call -> {
        String visible = call.alias() == null ? call.function().name() : call.alias().text();
        yield named(queries.binding().scan(rowsOf(call), visible), visible, call.function().name());
      }
      case FromItem.Sampled _ ->
          throw ErrorCode.UNIMPLEMENTED.error("unimplemented feature: SAMPLE", item.position());
      case FromItem.Lateral _ ->
          throw ErrorCode.UNIMPLEMENTED.error("unimplemented feature: LATERAL", item.position());
      case FromItem.Partitioned _ ->
          throw ErrorCode.UNIMPLEMENTED.error(
              "unimplemented feature: PARTITION BY", item.position());
      case FromItem.Pivot _ ->
          throw ErrorCode.UNIMPLEMENTED.error("unimplemented feature: PIVOT", item.position());
      case FromItem.Unpivot _ ->
          throw ErrorCode.UNIMPLEMENTED.error("unimplemented feature: UNPIVOT", item.position());
      case FromItem.Join join ->
          new JoinBinder(queries, join.type(), bind(join.left()), bind(join.right()))
              .bind(join.matching(), join.position());
    };
  }

  private Source named(BoundQuery query, String alias, String table) {
    return new Source(
        Origins.within(query.relation(), block.declare(alias, table)),
        Namespace.of(alias, query.columns()));
  }

  /** Only hints know such a view by a name, which is made up as Oracle does. */
  private Source unnamed(BoundQuery view) {
    String alias = "from$_subquery$_" + ++unnamedViews;
    return new Source(
        Origins.within(view.relation(), block.declare(alias, "")),
        Namespace.of(null, view.columns()));
  }

  private BoundQuery table(QualifiedName name, String alias) {
    Binding binding = queries.binding();
    WithQuery query = name.qualifier().isEmpty() ? queries.named().get(name.name()) : null;
    if (query != null) {
      return query.reference(alias, name.position());
    }
    TableSource table =
        binding
            .findTable(name)
            .orElseThrow(() -> binding.noSuchTable(name, queries.named().keySet()));
    return binding.scan(table, alias);
  }

  private TableSource rowsOf(FromItem.TableFunction call) {
    String role = "an argument of a table function";
    ExpressionBinder binder = queries.expressions(Namespace.EMPTY, Stage.Rows.in(role));
    List<@Nullable Object> positional = new ArrayList<>();
    Map<String, @Nullable Object> named = new LinkedHashMap<>();
    for (FromItem.Argument argument : call.arguments()) {
      queries.context().noteEvaluated(binder.bind(argument.value()));
      Object value = Constants.value(argument.value(), binder, role);
      Name name = argument.name();
      if (name == null ? !named.isEmpty() : named.containsKey(name.text())) {
        throw BAD_ARGUMENTS.error(
            "named arguments must come last, and each only once", argument.value().position());
      }
      if (name == null) {
        positional.add(value);
      } else {
        named.put(name.text(), value);
      }
    }
    String function = Binding.functionName(call.function());
    return Errors.at(
            call.position(),
            () -> queries.binding().catalog().tableFunction(function, positional, named))
        .orElseThrow(() -> Names.invalid(call.function(), " (there is no such table function)"));
  }
}
