package dev.phalanx.session.command.block;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.data.value.TypedValue;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.session.command.query.QueryCommand;
import dev.phalanx.session.procedure.Procedures;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.BlockStep;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a block's expressions, as queries that no view lists, and assigns their values. */
record BlockEvaluator(Variables variables, InnerStatements statements) {
  /** The variable that holds a value while it is converted. No identifier is empty. */
  private static final String OPERAND = "";

  Value evaluate(Expression expression) {
    if (expression instanceof Expression.Reference(QualifiedName name)) {
      return variables
          .find(name)
          .map(Variables.Variable::value)
          .orElseGet(() -> query(Procedures.constant(name).orElse(expression)));
    }
    return expression instanceof Expression.Literal(Object held, SqlType type, _)
        ? new Value(held, type)
        : query(expression);
  }

  boolean isTrue(Expression condition) {
    Expression test = new Expression.IsTruth(condition, true, condition.position());
    return Boolean.TRUE.equals(evaluate(test).held());
  }

  @Nullable String text(Expression expression) {
    return (String) convert(evaluate(expression), SqlType.CLOB, expression.position());
  }

  long integer(Expression expression) {
    if (convert(evaluate(expression), SqlType.INTEGER, expression.position())
            instanceof BigDecimal number
        && number.toBigInteger().bitLength() < Integer.SIZE) {
      return number.longValue();
    }
    throw Raised.VALUE_ERROR.error(
        "numeric or value error: expected an integer of 32 bits", expression.position());
  }

  void declare(BlockStep.Declaration declaration) {
    Name name = declaration.name();
    SqlType type =
        switch (declaration.type()) {
          case BlockStep.Written written -> written.type();
          case BlockStep.TypeOf(QualifiedName other) ->
              variables.find(other).map(each -> each.value().type()).orElseGet(() -> typeOf(other));
        };
    Expression initial = declaration.value();
    Value value = initial == null ? new Value(null, type) : evaluate(initial);
    Variables.Variable variable =
        new Variables.Variable(name.text(), new Value(null, type), declaration.nullable());
    variables.declare(variable);
    store(variable, value, name.position());
  }

  void assign(Expression target, Value value) {
    if (target instanceof Expression.Bind placeholder) {
      variables.set(placeholder, value.boxed());
    } else if (target instanceof Expression.Reference(QualifiedName name)) {
      Variables.Variable variable =
          variables
              .find(name)
              .orElseThrow(() ->
                  Raised.INVALID_BLOCK.error(
                      "variable " + name + " must be declared", name.position()));
      store(variable, value, name.position());
    } else {
      throw Raised.INVALID_BLOCK.error("an OUT argument must be a variable", target.position());
    }
  }

  /** Assigns a value that is boxed as a bind is. */
  void assignBoxed(Expression target, @Nullable Object boxed) {
    SqlType type = BindValues.literal(boxed).map(literal -> literal.type()).orElse(SqlType.CLOB);
    assign(target, new Value(TypedValue.bare(boxed), type));
  }

  @Nullable Object convert(Value value, SqlType type, Position position) {
    if (value.held() == null
        || (value.type().family() == SqlType.Family.NUMBER && type.equals(SqlType.NUMBER))
        || (value.type().family() == SqlType.Family.TEXT && type.equals(SqlType.CLOB))) {
      return value.held();
    }
    return variables
        .inNewScope(() -> {
          variables.declare(OPERAND, value);
          Expression operand =
              new Expression.Reference(new QualifiedName(List.of(OPERAND), position));
          return query(new Expression.Cast(operand, type, position));
        })
        .held();
  }

  private void store(Variables.Variable variable, Value value, Position position) {
    Object converted = convert(value, variable.value().type(), position);
    // A cast cuts text short, but an assignment must not.
    if (converted instanceof String kept
        && convert(value, SqlType.CLOB, position) instanceof String whole
        && whole.length() > kept.length()) {
      throw Raised.VALUE_ERROR.error(
          "variable " + variable.name() + " is too small for its value; declare it longer",
          position);
    }
    if (converted == null && !variable.nullable()) {
      throw Raised.VALUE_ERROR.error("variable " + variable.name() + " is NOT NULL", position);
    }
    variables.set(variable.name(), converted);
  }

  private SqlType typeOf(QualifiedName column) {
    if (!column.qualifier().isEmpty()) {
      QualifiedName table = new QualifiedName(column.qualifier(), column.position());
      try (SessionCatalog catalog = new SessionCatalog(statements.block().session())) {
        List<ColumnDefinition> columns =
            catalog
                .view(table)
                .flatMap(catalog::columnsOf)
                .or(() -> catalog.table(table).map(TableSource::columns))
                .orElse(List.of());
        for (ColumnDefinition each : columns) {
          if (each.name().equals(column.name())) {
            return each.type();
          }
        }
      }
    }
    throw Raised.INVALID_BLOCK.error(
        "%TYPE needs a variable or a table's column, and there is no " + column, column.position());
  }

  private Value query(Expression expression) {
    SelectItem item = new SelectItem.Value(expression, null, "VALUE");
    Statement.Select select =
        new Statement.Select(
            Query.Select.of(List.of(item), List.of(), null, expression.position()));
    try {
      return statements.invoke(
          statements.block().text(),
          variables.bindsFor(select),
          invocation -> {
            try (Cursor cursor = new QueryCommand(select).open(invocation, _ -> false)) {
              return Objects.requireNonNull(new RowCursor(cursor).next()).getFirst();
            }
          });
    } catch (DatabaseException failure) {
      // Outside SQL statements, Oracle calls a failed conversion a VALUE_ERROR.
      boolean isValueError =
          failure.code().equals(ErrorCode.INVALID_NUMBER)
              || failure.code().equals(ErrorCode.PRECISION_EXCEEDED);
      throw isValueError
          ? Raised.VALUE_ERROR.error("numeric or value error: " + failure.reason(), failure)
          : failure;
    }
  }
}
