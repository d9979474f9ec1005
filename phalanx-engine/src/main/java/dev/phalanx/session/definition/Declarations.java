package dev.phalanx.session.definition;

import dev.phalanx.planner.bind.Binder;
import dev.phalanx.planner.bind.RuleBinder;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.sql.tree.StoredExpression;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.catalog.CheckConstraint;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the columns and checks of a statement into definitions, or says what is wrong with them.
 */
public record Declarations(Binder binder, ConstraintNames names, String table) {
  public List<ColumnDefinition> columns(List<Statement.ColumnDeclaration> declared) {
    Names.requireDistinct(declared.stream().map(Statement.ColumnDeclaration::name).toList());
    return declared.stream().map(this::column).toList();
  }

  /** Checks for a table with these columns. Those without a name get one. */
  public List<CheckConstraint> checks(
      List<Statement.Check> declared, List<ColumnDefinition> columns) {
    RuleBinder rules = binder.rules(table, columns);
    declared.forEach(rules::validateCheck);
    return declared.stream()
        .map(check -> new CheckConstraint(nameOf(check), check.condition().text()))
        .toList();
  }

  /** The value that the column's default has now; null if it has none. */
  @Nullable Object evaluateDefault(ColumnDefinition column, @Nullable Expression value) {
    return value == null ? null : binder.rules(table, List.of()).evaluateDefault(column, value);
  }

  /** The default is evaluated, so that one that cannot fit fails now and not at an insert. */
  private ColumnDefinition column(Statement.ColumnDeclaration declared) {
    Optional<StoredExpression> value = Optional.ofNullable(declared.defaultValue());
    ColumnDefinition column =
        new ColumnDefinition(
            declared.name().text(),
            declared.type(),
            declared.nullable(),
            value.map(StoredExpression::text));
    evaluateDefault(column, value.map(StoredExpression::expression).orElse(null));
    return column;
  }

  private String nameOf(Statement.Check check) {
    Name name = check.name();
    return name == null ? names.next() : name.text();
  }
}
