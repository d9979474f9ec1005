package dev.phalanx.sql.tree;

import dev.phalanx.data.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything that yields rows. Parentheses leave no trace but the nesting of these records. */
public sealed interface Query {
  Position position();

  /** One query block. A FROM clause that was left out is an empty list. */
  record Select(
      List<Hint> hints,
      boolean distinct,
      List<SelectItem> items,
      List<FromItem> from,
      @Nullable Expression where,
      @Nullable ConnectBy connectBy,
      List<Expression> groupBy,
      @Nullable Expression having,
      Position position)
      implements Query {}

  /** VALUES, whose rows may still differ in length. */
  record ValueRows(List<List<Expression>> rows, Position position) implements Query {}

  /** A chain of set operators nests to the left. Only with {@code all} are duplicates kept. */
  record SetOperation(SetOperator operator, boolean all, Query left, Query right, Position position)
      implements Query {}

  /**
   * A query with ORDER BY, a row limit or both. The keys may use the tables of a body that is a
   * {@link Select}.
   */
  record Ordered(
      Query body,
      List<SortKey> keys,
      @Nullable Expression offset,
      @Nullable Expression limit,
      Position position)
      implements Query {}

  /** Named queries, each visible in the later ones and in the body, its ORDER BY included. */
  record With(List<NamedQuery> queries, Query body, Position position) implements Query {}

  /** An element of a WITH clause. */
  record NamedQuery(Name name, List<Name> columns, Query query) {}

  record ConnectBy(Expression condition, @Nullable Expression startWith, Position position) {}

  /** Unless the key says otherwise, NULLs come last in ascending order and first in descending. */
  record SortKey(Expression expression, boolean descending, boolean nullsFirst) {}

  /** EXCEPT is MINUS. */
  enum SetOperator {
    UNION,
    INTERSECT,
    MINUS
  }
}
