package dev.phalanx.planner.bind;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.function.CheckGuard;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.function.UnderDefaults;
import dev.phalanx.function.cast.Conversion;
import dev.phalanx.planner.bind.expression.Constants;
import dev.phalanx.planner.bind.expression.Routines;
import dev.phalanx.planner.bind.expression.Syntax;
import dev.phalanx.planner.bind.object.SequenceValue;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.scope.RowStage;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.definition.ConstraintDeclaration;
import dev.phalanx.storage.catalog.constraint.CheckConstraint;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Binds the rules of one table: its columns' defaults and expressions, and its CHECK constraints.
 */
public final class RuleBinder {
  private static final ErrorCode PSEUDO_COLUMN_NOT_ALLOWED = new ErrorCode(976);
  private static final ErrorCode COLUMN_NOT_ALLOWED = new ErrorCode(984);
  private static final ErrorCode BIND_NOT_ALLOWED = new ErrorCode(1027);
  private static final ErrorCode SUBQUERY_IN_CHECK = new ErrorCode(2251);
  private static final ErrorCode VARIABLE_IN_CHECK = new ErrorCode(2436);
  private static final ErrorCode OTHER_COLUMN_IN_CHECK = new ErrorCode(2438);
  private static final ErrorCode SUBQUERY_IN_DEFAULT = new ErrorCode(22818);

  private static final ErrorCode VARIABLE_IN_VIRTUAL = new ErrorCode(54002);
  private static final ErrorCode INVALID_VIRTUAL = new ErrorCode(54016);

  private final QueryBinder queries;
  private final String table;
  private final List<ColumnDefinition> columns;

  public RuleBinder(QueryBinder queries, String table, List<ColumnDefinition> columns) {
    this.queries = queries;
    this.table = table;
    this.columns = columns;
  }

  /** Raises the error, if any, for which the expression cannot be the column's default. */
  public void validateDefault(ColumnDefinition column, Expression value) {
    bindDefault(column, value);
  }

  /** Whether the default gives each row another value, and so cannot be evaluated for them all. */
  public boolean differsByRow(ColumnDefinition column, Expression value) {
    return Scalars.isVolatile(bindDefault(column, value));
  }

  /** The default's value now, in the column's type and boxed as {@link Values} describes. */
  public @Nullable Object evaluateDefault(ColumnDefinition column, Expression value) {
    return Constants.valueOf(bindDefault(column, value), queries.context(), value.position());
  }

  /** The type of a virtual column's expression, or the error for which it cannot be one. */
  public SqlType typeOfVirtual(Expression value) {
    List<NamedColumn> row = newRow(columns.stream().filter(column -> !column.isVirtual()).toList());
    return Conversions.typed(virtual(value, row)).type();
  }

  public Scalar bindVirtual(ColumnDefinition column, List<NamedColumn> row) {
    Expression value = Parser.parseExpression(column.defaultText().orElseThrow());
    return underDefaults(
        Conversions.assigned(virtual(value, row), table, column, value.position()));
  }

  private static Scalar underDefaults(Scalar scalar) {
    Scalar mapped = Scalars.mapOperands(scalar, RuleBinder::underDefaults);
    return mapped instanceof Scalar.Call(var function, var arguments)
        ? new Scalar.Call(new UnderDefaults(function), arguments)
        : mapped;
  }

  private Scalar virtual(Expression value, List<NamedColumn> row) {
    String place = "a virtual column";
    requireSelfContained(value, INVALID_VIRTUAL, place);
    Scalar bound =
        queries.expressions(Namespace.of(null, row), RowStage.Rows.in(place)).bind(value);
    if (Scalars.anyMatch(bound, RuleBinder::varies)) {
      throw VARIABLE_IN_VIRTUAL.error(
          "a virtual column cannot use SYSDATE or any other value that changes by itself",
          value.position());
    }
    if (Scalars.anyMatch(bound, RuleBinder::followsSession)) {
      throw VARIABLE_IN_VIRTUAL.error(
          "a virtual column cannot depend on the session's date format or time zone; give TO_CHAR or TO_DATE a format, or FROM_TZ a zone",
          value.position());
    }
    return bound;
  }

  /** Whether the part converts a time as the session that writes the row would have it. */
  private static boolean followsSession(Scalar part) {
    if (!(part instanceof Scalar.Call(var function, var arguments))
        || arguments.size() != 1
        || !(function instanceof Conversion || function.name().startsWith("TO_"))) {
      return false;
    }
    SqlType.Family from = arguments.getFirst().type().family();
    return switch (part.type().family()) {
      case TEXT -> from == SqlType.Family.DATETIME || from == SqlType.Family.ZONED;
      case DATETIME ->
          from == SqlType.Family.TEXT
              || arguments.getFirst().type() instanceof SqlType.LocalTimestamp;
      case ZONED -> from != SqlType.Family.ZONED && !function.name().equals("TO_UTC_TIMESTAMP_TZ");
      default -> false;
    };
  }

  private List<NamedColumn> newRow(List<ColumnDefinition> readable) {
    return readable.stream()
        .map(column ->
            new NamedColumn(
                column.name(), queries.context().newAttribute(column.name(), column.type())))
        .toList();
  }

  /** Raises the error, if any, for which the table cannot have the constraint. */
  public void validateCheck(ConstraintDeclaration.Check check) {
    Expression condition = check.condition().expression();
    List<String> read = columnsOf(condition);
    Name own = check.column();
    if (own != null && !read.stream().allMatch(own.text()::equals)) {
      throw OTHER_COLUMN_IN_CHECK.error(
          "the check of column "
              + own
              + " cannot reference other columns; declare it after a comma, as a constraint of the table",
          condition.position());
    }
  }

  /** The names of the columns that a check's condition reads. */
  public List<String> columnsOf(Expression condition) {
    List<NamedColumn> row = newRow(columns);
    Set<Attribute> read = Scalars.references(condition(condition, row));
    return row.stream()
        .filter(column -> read.contains(column.attribute()))
        .map(NamedColumn::name)
        .toList();
  }

  /** A check's condition on a row of the table. */
  Scalar condition(Expression condition, List<NamedColumn> row) {
    requireSelfContained(condition, SUBQUERY_IN_CHECK, "a check");
    Scalar bound =
        queries
            .expressions(Namespace.of(table, row), RowStage.Rows.in("a check"))
            .condition(condition);
    if (Scalars.anyMatch(bound, RuleBinder::varies)) {
      throw VARIABLE_IN_CHECK.error(
          "a check cannot use SYSDATE or any other value that changes by itself",
          condition.position());
    }
    return bound;
  }

  /**
   * For each enabled check, a condition that is true for a row that may be stored, and an error for
   * any other.
   */
  public List<Scalar> guards(List<CheckConstraint> checks, List<NamedColumn> row) {
    List<Scalar> guards = new ArrayList<>();
    for (CheckConstraint check : checks) {
      if (!check.state().enabled()) {
        continue;
      }
      Scalar holds = condition(Parser.parseExpression(check.condition()), row);
      Scalar passes = new Scalar.Coalesce(List.of(holds, Scalars.TRUE), SqlType.BOOLEAN);
      guards.add(new Scalar.Call(CheckGuard.ofConstraint(table, check.name()), List.of(passes)));
    }
    return guards;
  }

  public Scalar bindDefault(ColumnDefinition column, Expression value) {
    requireSelfContained(value, SUBQUERY_IN_DEFAULT, "a default");
    refuse(
        value,
        RuleBinder::isColumn,
        COLUMN_NOT_ALLOWED,
        "column not allowed in a default (text needs single quotes)");
    Scalar bound = queries.expressions(Namespace.EMPTY, RowStage.Rows.in("a default")).bind(value);
    return Conversions.assigned(bound, table, column, value.position());
  }

  private void requireSelfContained(Expression rule, ErrorCode forSubquery, String place) {
    refuse(rule, Syntax::hasQuery, forSubquery, "subquery not allowed in " + place);
    // A rule runs with the rights of whoever writes a row, and could keep what only they may see.
    Routines routines = queries.expressions(Namespace.EMPTY, RowStage.Rows.in(place)).routines();
    refuse(
        rule,
        part ->
            part instanceof Expression.Call call
                && routines.packageFunction(Binding.functionName(call.function())).isPresent(),
        forSubquery,
        "a report on statements is not allowed in " + place);
    refuse(
        rule,
        Expression.Bind.class::isInstance,
        BIND_NOT_ALLOWED,
        "bind variables not allowed in " + place);
    refuse(
        rule,
        part -> Syntax.isWord(part, Namespace.ROWNUM) || Syntax.isWord(part, Namespace.LEVEL),
        PSEUDO_COLUMN_NOT_ALLOWED,
        "ROWNUM and LEVEL are not allowed in " + place);
  }

  private static void refuse(
      Expression rule, Predicate<Expression> test, ErrorCode code, String message) {
    if (Syntax.anyMatch(rule, test)) {
      throw code.error(message, rule.position());
    }
  }

  /** Whether the part is a name that can only be that of a column or a variable. */
  public static boolean isColumn(Expression part) {
    return part instanceof Expression.Reference(QualifiedName name)
        && !SequenceValue.isNamedBy(name)
        && Calls.withoutArguments(name.toString()).isEmpty();
  }

  private static boolean varies(Scalar part) {
    return part instanceof Scalar.Call call
        && call.function().volatility() != ScalarFunction.Volatility.IMMUTABLE;
  }
}
