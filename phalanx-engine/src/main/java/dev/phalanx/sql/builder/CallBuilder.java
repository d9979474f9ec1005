package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.position;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * Builds calls and casts. The grammar lets any function take any clause. Each clause is a node
 * around the call, from the inside out: WITHIN GROUP or KEEP, then OVER, then FILTER.
 */
record CallBuilder(ExpressionBuilder expressions) {
  private static final ErrorCode MISSING_EXPRESSION = new ErrorCode(936);
  private static final ErrorCode MISSING_WINDOW = new ErrorCode(30484);

  Expression build(SqlParser.CallContext context) {
    Expression result = ordered(plain(context), context);
    SqlParser.OverContext over = context.over();
    SqlParser.NullTreatmentContext nulls = nullTreatment(context);
    if (over != null) {
      result =
          new Expression.Analytic(
              result,
              nulls != null && nulls.IGNORE() != null,
              over.LAST() != null,
              new WindowBuilder(expressions).build(over));
    } else if (nulls != null) {
      throw MISSING_WINDOW.error(
          "missing window specification: " + nulls.getStart().getText() + " NULLS needs OVER",
          position(nulls));
    }
    return context.filter == null
        ? result
        : new Expression.Filtered(result, expressions.build(context.filter));
  }

  Expression build(SqlParser.CastContext context) {
    List<Expression> operands = expressions.buildAll(context.expression());
    return orDefault(cast(operands, context.dataType(), position(context)), context.fallback());
  }

  private Expression plain(SqlParser.CallContext context) {
    List<ParserRuleContext> parts = new ArrayList<>(context.name());
    parts.add(context.plainName());
    QualifiedName function = Tokens.qualifiedName(parts);
    if (context.STAR() != null) {
      if (!function.parts().equals(List.of("COUNT"))) {
        throw MISSING_EXPRESSION.error(
            "missing expression: only COUNT takes '*', but " + function + " is given one",
            position(context.STAR().getSymbol()));
      }
      return new Expression.CountRows(function.position());
    }
    List<Expression> arguments = arguments(context);
    if (context.dataType() == null) {
      boolean distinct = context.DISTINCT() != null || context.UNIQUE() != null;
      return orDefault(new Expression.Call(function, distinct, arguments), context.fallback());
    }
    if (!function.parts().equals(List.of("VALIDATE_CONVERSION"))) {
      throw misplaced(function + " takes no AS", position(context.AS().getSymbol()));
    }
    return new Expression.Convertible(cast(arguments, context.dataType(), function.position()));
  }

  private List<Expression> arguments(SqlParser.CallContext context) {
    List<Expression> arguments = new ArrayList<>(expressions.buildAll(context.operands));
    for (SqlParser.LabelContext label : context.label()) {
      int at =
          context.operands.indexOf(
              (SqlParser.ExpressionContext) context.getChild(context.children.indexOf(label) + 1));
      arguments.set(at, new Expression.Named(Tokens.name(label.name()), arguments.get(at)));
    }
    return List.copyOf(arguments);
  }

  private static Expression cast(
      List<Expression> operands, SqlParser.DataTypeContext target, Position position) {
    SqlType type = TypeBuilder.build(target);
    return operands.size() == 1
        ? new Expression.Cast(operands.getFirst(), type, position)
        : new Expression.FormattedCast(
            operands.getFirst(), type, operands.subList(1, operands.size()), position);
  }

  private Expression orDefault(Expression conversion, SqlParser.@Nullable FallbackContext context) {
    return context == null
        ? conversion
        : new Expression.OrDefault(conversion, expressions.build(context.expression()));
  }

  private Expression ordered(Expression function, SqlParser.CallContext context) {
    List<Query.SortKey> keys = expressions.sortKeys(context.sortKeys());
    if (context.KEEP() != null && context.overflow() == null) {
      return new Expression.Keep(function, context.LAST() != null, keys);
    }
    if (context.WITHIN() == null && context.overflow() == null) {
      return function;
    }
    if (context.KEEP() != null || !(function instanceof Expression.Call call)) {
      throw misplaced("this call takes no WITHIN GROUP or ON OVERFLOW", function.position());
    }
    return new Expression.WithinGroup(call, keys, truncation(context.overflow()));
  }

  private Expression.@Nullable Truncation truncation(SqlParser.@Nullable OverflowContext context) {
    if (context == null || context.TRUNCATE() == null) {
      return null;
    }
    return new Expression.Truncation(
        context.string() == null ? "..." : Tokens.string(context.string()),
        context.WITHOUT() == null);
  }

  private static SqlParser.@Nullable NullTreatmentContext nullTreatment(
      SqlParser.CallContext context) {
    List<SqlParser.NullTreatmentContext> written = new ArrayList<>(context.nullTreatment());
    if (context.over() != null && context.over().nullTreatment() != null) {
      written.add(context.over().nullTreatment());
    }
    if (written.size() > 1) {
      throw misplaced("a call says only once how it treats NULLs", position(written.get(1)));
    }
    return written.isEmpty() ? null : written.getFirst();
  }

  private static DatabaseException misplaced(String reason, Position position) {
    return ErrorCode.MISPLACED_CLAUSE.error("missing right parenthesis: " + reason, position);
  }
}
