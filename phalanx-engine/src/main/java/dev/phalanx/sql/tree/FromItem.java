package dev.phalanx.sql.tree;

import dev.phalanx.data.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source of rows in a FROM clause. */
public sealed interface FromItem {
  Position position();

  /** A table, a view or a query named by WITH. */
  record Table(QualifiedName name, @Nullable Name alias) implements FromItem {
    @Override
    public Position position() {
      return name.position();
    }
  }

  /** A query in parentheses. The columns, if there are any, rename those of the query. */
  record InlineView(Query query, @Nullable Name alias, List<Name> columns, Position position)
      implements FromItem {}

  /** A call that yields rows, with or without {@code TABLE(...)} around it. */
  record TableFunction(QualifiedName function, List<Argument> arguments, @Nullable Name alias)
      implements FromItem {
    @Override
    public Position position() {
      return function.position();
    }
  }

  /** A chain of joins nests to the left. */
  record Join(JoinType type, FromItem left, FromItem right, Matching matching, Position position)
      implements FromItem {}

  /** A value, or {@code name => value}. */
  record Argument(@Nullable Name name, Expression value) {}

  enum JoinType {
    INNER,
    LEFT,
    RIGHT,
    FULL
  }

  /** Which pairs of rows a join matches. */
  sealed interface Matching {
    record On(Expression condition) implements Matching {}

    record Using(List<Name> columns) implements Matching {}

    record Natural() implements Matching {}

    /** All of them. The join's type is INNER. */
    record Cross() implements Matching {}
  }
}
