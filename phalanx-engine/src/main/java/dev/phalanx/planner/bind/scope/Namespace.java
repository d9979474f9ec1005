package dev.phalanx.planner.bind.scope;

import dev.phalanx.data.Lists;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.ColumnNames;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.sql.tree.QualifiedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The names that a FROM clause, or a part of one, provides.
 *
 * @param columns what {@code *} stands for, and where a name without a qualifier is looked up
 * @param pseudoColumns such as ROWNUM: they hide columns from unquoted names, and {@code *} leaves
 *     them out
 */
public record Namespace(
    List<NamedColumn> columns, List<NamedTable> tables, List<NamedColumn> pseudoColumns) {
  public static final Namespace EMPTY = new Namespace(List.of(), List.of(), List.of());
  public static final String ROWNUM = "ROWNUM";
  public static final String ROWID = "ROWID";
  public static final String LEVEL = "LEVEL";
  public static final String IS_LEAF = "CONNECT_BY_ISLEAF";
  public static final String IS_CYCLE = "CONNECT_BY_ISCYCLE";

  public static final ErrorCode AMBIGUOUS_COLUMN = new ErrorCode(918);

  /**
   * A table or a view, under its alias if it has one.
   *
   * @param pseudoColumns ROWID, if it has one. A column of that name hides it
   */
  public record NamedTable(
      String name, List<NamedColumn> columns, List<NamedColumn> pseudoColumns) {}

  /** The names of one table. That of an inline view is null if it has no alias. */
  public static Namespace of(@Nullable String table, List<NamedColumn> columns) {
    return new Namespace(
        columns,
        table == null ? List.of() : List.of(new NamedTable(table, columns, List.of())),
        List.of());
  }

  /** The names of one table, whose rows have the ROWID that the attribute holds. */
  public static Namespace of(String table, List<NamedColumn> columns, Attribute address) {
    NamedTable named = new NamedTable(table, columns, List.of(new NamedColumn(ROWID, address)));
    return new Namespace(columns, List.of(named), List.of());
  }

  public Namespace followedBy(Namespace other) {
    return new Namespace(
        Lists.concat(columns, other.columns), Lists.concat(tables, other.tables), pseudoColumns);
  }

  public Namespace withColumns(List<NamedColumn> newColumns) {
    return new Namespace(newColumns, tables, pseudoColumns);
  }

  public Namespace withPseudoColumn(String name, Attribute attribute) {
    return new Namespace(
        columns, tables, Lists.concat(pseudoColumns, List.of(new NamedColumn(name, attribute))));
  }

  /** The same names, with other attributes in place of these. */
  public Namespace heldBy(Map<Attribute, Attribute> replacements) {
    UnaryOperator<List<NamedColumn>> moved =
        named ->
            named.stream()
                .map(each ->
                    each.heldBy(replacements.getOrDefault(each.attribute(), each.attribute())))
                .toList();
    return new Namespace(
        moved.apply(columns),
        tables.stream()
            .map(table ->
                new NamedTable(
                    table.name(), moved.apply(table.columns()), moved.apply(table.pseudoColumns())))
            .toList(),
        moved.apply(pseudoColumns));
  }

  public Optional<NamedColumn> pseudoColumn(String name) {
    return pseudoColumns.stream().filter(column -> column.name().equals(name)).findFirst();
  }

  /** The column of that name. It is an error if there are several. */
  public Optional<NamedColumn> find(QualifiedName name) {
    if (!name.qualifier().isEmpty()) {
      return single(columnsOf(name.qualifier().getLast()), name).or(() -> ofTable(name));
    }
    return pseudoColumn(name.name())
        .filter(_ -> name.isWord())
        .or(() -> single(columns, name))
        .or(() -> ofTable(name));
  }

  private Optional<NamedColumn> ofTable(QualifiedName name) {
    List<NamedColumn> candidates = new ArrayList<>();
    for (NamedTable table : tables) {
      if (name.qualifier().isEmpty() || name.qualifier().getLast().equals(table.name())) {
        candidates.addAll(table.pseudoColumns());
      }
    }
    return single(candidates, name);
  }

  /** The columns of the table of that name; none if there is no such table. */
  public List<NamedColumn> columnsOf(String table) {
    List<NamedColumn> found = new ArrayList<>();
    for (NamedTable candidate : tables) {
      if (candidate.name().equals(table)) {
        found.addAll(candidate.columns());
      }
    }
    return found;
  }

  private Optional<NamedColumn> single(List<NamedColumn> candidates, QualifiedName name) {
    return single(candidates, name, column -> column.name().equals(name.name()))
        .or(() ->
            single(
                candidates,
                name,
                column ->
                    column.loose()
                        && ColumnNames.key(column.name()).equals(ColumnNames.key(name.name()))));
  }

  private Optional<NamedColumn> single(
      List<NamedColumn> candidates, QualifiedName name, Predicate<NamedColumn> matches) {
    NamedColumn found = null;
    for (NamedColumn candidate : candidates) {
      if (!matches.test(candidate)) {
        continue;
      }
      if (found != null) {
        throw ambiguous(name, found, candidate);
      }
      found = candidate;
    }
    return Optional.ofNullable(found);
  }

  private DatabaseException ambiguous(QualifiedName name, NamedColumn first, NamedColumn second) {
    List<String> owners =
        tables.stream()
            .filter(table ->
                Lists.concat(table.columns(), table.pseudoColumns()).stream()
                    .anyMatch(List.of(first, second)::contains))
            .map(table -> Names.quoted(table.name(), name.name()))
            .distinct()
            .toList();
    String cure =
        owners.size() == 2
            ? "write " + String.join(" or ", owners)
            : "give the columns or their tables different aliases";
    return AMBIGUOUS_COLUMN.error(
        "column " + Names.quoted(name.parts()) + " is ambiguously defined; " + cure,
        name.position());
  }
}
