package dev.phalanx.planner.bind.from;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.bind.QueryBinder;
import dev.phalanx.planner.bind.expression.Constants;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.scope.RowStage;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.storage.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Binds SAMPLE as a filter on a hash of each row's birth id, which no degree or update changes.
 * Rows that are not a table's have no id, and are numbered.
 */
record SampleBinder(QueryBinder queries, FromItem.Sampled clause) {
  private static final ErrorCode BAD_PERCENTAGE = new ErrorCode(30562);
  private static final BigDecimal LEAST_PERCENT = new BigDecimal("0.000001");
  private static final BigDecimal ALL = BigDecimal.valueOf(100);
  private static final long SEEDS = 1L << Integer.SIZE;

  /** About what one of Oracle's blocks holds. */
  private static final int ROWS_PER_BLOCK = 128;

  Source bind(Source table) {
    Attribute id = queries.context().newAttribute("ROWID", SqlType.INTEGER);
    Relation identified =
        table.rows() instanceof Relation.Scan scan && scan.source() instanceof Table stored
            ? scan.with(id, stored.birthIdColumn())
            : new Relation.NumberRows(table.rows(), id, List.of());
    List<Scalar> arguments =
        List.of(
            id.reference(),
            Scalars.number(clause.blocks() ? ROWS_PER_BLOCK : 1),
            Scalars.number(seed()));
    long points =
        percent().multiply(BigDecimal.valueOf(SEEDS)).divideToIntegralValue(ALL).longValue();
    Scalar chosen =
        new Scalar.Comparison(
            ComparisonOperator.LESS,
            Calls.call("SAMPLE_POINT", arguments, clause.position()),
            Scalars.number(Integer.MIN_VALUE + points));
    return new Source(
        Relations.select(new Relation.Filter(identified, chosen), table.rows().output()),
        table.names());
  }

  private BigDecimal percent() {
    BigDecimal percent = number(clause.percent());
    if (percent == null || percent.compareTo(LEAST_PERCENT) < 0 || percent.compareTo(ALL) >= 0) {
      throw BAD_PERCENTAGE.error(
          "SAMPLE percentage must be at least 0.000001 and under 100", clause.percent().position());
    }
    return percent;
  }

  private long seed() {
    BigDecimal seed = clause.seed() == null ? null : number(clause.seed());
    if (seed != null) {
      return Math.floorMod(seed.longValue(), SEEDS);
    }
    queries.context().forbidReuse();
    return ThreadLocalRandom.current().nextLong(SEEDS);
  }

  private @Nullable BigDecimal number(Expression expression) {
    String role = "an argument of SAMPLE";
    Scalar value = queries.expressions(Namespace.EMPTY, RowStage.Rows.in(role)).bind(expression);
    return Constants.number(value, queries.context(), role, expression.position());
  }
}
