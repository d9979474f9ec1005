package dev.phalanx.session.command.object;

import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.command.definition.NewTables;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.Attributes;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** COMMENT ON. A comment is part of its table, column or view, and follows it through a RENAME. */
record Comments(Store store, SessionCatalog catalog) {
  void set(ObjectStatement.Comment comment) {
    Optional<View> view = catalog.view(comment.table());
    Optional<ExternalTable> external = catalog.external(comment.table());
    catalog
        .resolve(comment.table())
        .flatMap(Lookup::securable)
        .ifPresent(object -> catalog.require(Deed.COMMENT, object, comment.table()));
    if (view.isPresent()) {
      onView(view.get(), comment);
    } else if (external.isPresent()) {
      onExternal(external.get(), comment);
    } else {
      onTable(catalog.target(comment.table(), Set.of()), comment);
    }
  }

  private void onView(View view, ObjectStatement.Comment comment) {
    String column = column(comment, view.columns());
    store.changeObjects(objects ->
        SchemaObject.find(objects, view.name()).orElse(null) instanceof View latest
            ? objects.with(latest.withComment(column, comment.text()).stored())
            : objects);
  }

  private void onExternal(ExternalTable table, ObjectStatement.Comment comment) {
    String column = column(comment, table.columns().stream().map(ColumnDefinition::name).toList());
    store.changeObjects(objects ->
        SchemaObject.find(objects, table.name()).orElse(null) instanceof ExternalTable latest
            ? objects.with(latest.withComment(column, comment.text()).stored())
            : objects);
  }

  private void onTable(Table table, ObjectStatement.Comment comment) {
    NewTables.requireShared(table.lifetime(), "COMMENT");
    String column = column(comment, table.columns().stream().map(ColumnDefinition::name).toList());
    UnaryOperator<Attributes> change = old -> old.with(Attributes.Name.COMMENT, comment.text());
    store.annotate(
        table.fullName(),
        definition ->
            column.isEmpty()
                ? definition.withAttributes(change.apply(definition.attributes()))
                : definition.withColumns(
                    definition.columns().stream()
                        .map(each ->
                            each.name().equals(column)
                                ? each.withAttributes(change.apply(each.attributes()))
                                : each)
                        .toList()));
  }

  /** Empty for a comment on the whole. */
  private static String column(ObjectStatement.Comment comment, List<String> columns) {
    Name column = comment.column();
    if (column == null) {
      return "";
    }
    return columns.get(Names.indexOf(column, columns));
  }
}
