package dev.phalanx.session.command.object;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.View;
import java.util.Map;
import java.util.Optional;

/** CREATE VIEW and ALTER VIEW. */
record Views(Invocation invocation, SessionCatalog catalog) {
  void create(ObjectStatement.CreateView create) {
    ObjectName name = catalog.newName(create.name(), Deed.CREATE_VIEW);
    Optional<View> old = catalog.own(create.name()).as(View.class);
    if (old.isPresent() && create.onConflict() == ObjectStatement.OnConflict.KEEP) {
      return;
    }
    Names.requireDistinct(create.columns());
    // The text is bound where it stands in the statement, so that errors point to the right place.
    String margin =
        "\n".repeat(create.start().line() - 1) + " ".repeat(create.start().column() - 1);
    View draft =
        new View(
            name,
            margin + create.text(),
            create.columns().stream().map(Name::text).toList(),
            create.restriction(),
            invocation.session().objects().pathOf(name.schema()),
            old.map(View::comments).orElse(Map.of()));
    View view =
        create.force() ? definedIfSound(draft, create.name()) : defined(draft, create.name());
    new NamedObjects(invocation.store(), catalog)
        .create(
            view.defined(view.text().substring(margin.length()), view.columns()),
            create.onConflict());
  }

  /**
   * A view is bound at each use, so this only reports its errors, and expands stars that remain.
   */
  void compile(ObjectStatement.CompileView compile) {
    NamedObjects objects = new NamedObjects(invocation.store(), catalog);
    if (objects.existing(SchemaObject.Kind.VIEW, compile.name(), compile.ifExists()).orElse(null)
        instanceof View view) {
      objects.requireAlterable(view, compile.name());
      objects.create(definedIfSound(view, compile.name()), ObjectStatement.OnConflict.REPLACE);
    }
  }

  private View defined(View draft, QualifiedName name) {
    return catalog.viewBinder(draft, name.position()).define();
  }

  private View definedIfSound(View draft, QualifiedName name) {
    try {
      return defined(draft, name);
    } catch (DatabaseException failure) {
      invocation
          .warnings()
          .accept("view " + draft.name() + " has compilation errors: " + failure.getMessage());
      return draft;
    }
  }
}
