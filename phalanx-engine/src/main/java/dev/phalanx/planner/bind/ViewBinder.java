package dev.phalanx.planner.bind;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.StarExpander;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.catalog.Attributes;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Binds the text of a view, which sees its own schema and nothing of the statement around it. */
public final class ViewBinder {
  private static final ErrorCode ALIAS_REQUIRED = new ErrorCode(998);
  private static final ErrorCode BIND_NOT_ALLOWED = new ErrorCode(1027);

  private final Binding binding;
  private final View view;
  private final Position position;

  public ViewBinder(Binding binding, View view, Position position) {
    this.binding = binding;
    this.view = view;
    this.position = position;
  }

  /** The view with its stars expanded and its columns named, or the error in its text. */
  public View define() {
    BoundQuery query = binding.views().enter(view, position, this::bindText);
    return view.defined(
        StarExpander.expand(view.text(), binding.views().stars()),
        query.columns().stream().map(NamedColumn::name).toList());
  }

  /** The columns as they are now. */
  public List<ColumnDefinition> describe() {
    BoundQuery query = expand(view.name().name());
    return query.columns().stream()
        .map(column ->
            new ColumnDefinition(
                column.name(),
                column.attribute().type(),
                !ColumnOrigins.isDeclaredNotNull(column.attribute(), query.relation()),
                Optional.empty(),
                Attributes.NONE.with(Attributes.Name.COMMENT, view.comment(column.name()))))
        .toList();
  }

  /** The view's rows, as attributes that nothing else has. */
  public BoundQuery expand(String alias) {
    return binding.views().expand(view, position, () -> labelled(bindText(), alias));
  }

  private BoundQuery bindText() {
    ParsedStatement parsed = Parser.parse(view.text());
    if (!parsed.binds().isEmpty()) {
      throw BIND_NOT_ALLOWED.error("bind variables not allowed in a view", position);
    }
    Query text = ((Statement.Select) parsed.statement()).query();
    BoundQuery query =
        binding
            .blocks()
            .inViewText(
                () -> QueryBinder.outermost(binding.in(binding.catalog().inside(view))).bind(text));
    List<String> names = view.columns().isEmpty() ? ownNames(query) : view.columns();
    return query.renamed(names.stream().map(name -> new Name(name, position)).toList());
  }

  private List<String> ownNames(BoundQuery query) {
    for (NamedColumn column : query.columns()) {
      if (column.anonymous()) {
        throw ALIAS_REQUIRED.error(
            "must name the expression " + column.name() + " with a column alias", position);
      }
    }
    return query.columns().stream().map(NamedColumn::name).toList();
  }

  private BoundQuery labelled(BoundQuery query, String alias) {
    List<Relation.Assignment> assignments = new ArrayList<>();
    List<NamedColumn> columns = new ArrayList<>();
    for (NamedColumn column : query.columns()) {
      Attribute attribute =
          binding
              .context()
              .newAttribute(Names.quoted(alias, column.name()), column.attribute().type());
      assignments.add(new Relation.Assignment(attribute, column.attribute().reference()));
      columns.add(column.heldBy(attribute));
    }
    return new BoundQuery(new Relation.Project(query.relation(), assignments), columns);
  }
}
