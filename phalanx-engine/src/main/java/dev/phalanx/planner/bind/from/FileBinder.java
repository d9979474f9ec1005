package dev.phalanx.planner.bind.from;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.files.ColumnNames;
import dev.phalanx.planner.bind.Binding;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Binds the scans of files, whose columns have whatever names and types their writers chose. */
public record FileBinder(Binding binding, Position position) {
  private static final ErrorCode COLUMN_MISMATCH = new ErrorCode(30653);

  /** The files' own columns, under names that SQL can use. */
  BoundQuery scan(TableSource files, String alias) {
    List<String> names = ColumnNames.inSql(namesOf(files.columns()));
    BoundQuery rows = binding.scan(files, names, alias);
    return new BoundQuery(
        rows.relation(), rows.columns().stream().map(NamedColumn::matchedLoosely).toList());
  }

  /** The files as the rows of a table, matched by name if they have all names, or else in order. */
  public BoundQuery scanAs(
      List<ColumnDefinition> declared, String table, TableSource files, String alias) {
    BoundQuery rows = binding.scan(files, alias);
    List<Integer> positions = positions(declared, files);
    List<Relation.Assignment> assignments = new ArrayList<>();
    List<NamedColumn> columns = new ArrayList<>();
    for (ColumnDefinition column : declared) {
      Attribute source = rows.columns().get(positions.get(columns.size())).attribute();
      Attribute attribute =
          source.type().equals(column.type())
              ? source
              : binding.context().newAttribute(Names.quoted(alias, column.name()), column.type());
      assignments.add(
          new Relation.Assignment(
              attribute, Conversions.assigned(source.reference(), table, column, position)));
      columns.add(new NamedColumn(column.name(), attribute));
    }
    return columns.equals(rows.columns())
        ? rows
        : new BoundQuery(new Relation.Project(rows.relation(), assignments), columns);
  }

  private static List<Integer> positions(List<ColumnDefinition> declared, TableSource files) {
    ColumnNames offered = new ColumnNames(namesOf(files.columns()));
    Optional<List<Integer>> byName = offered.positionsOf(namesOf(declared));
    if (byName.isEmpty() && declared.size() != files.columns().size()) {
      throw COLUMN_MISMATCH.error(
          "the %d columns of %s (%s) match the table's %d neither by name nor in number"
              .formatted(
                  files.columns().size(),
                  files.name(),
                  String.join(", ", namesOf(files.columns())),
                  declared.size()));
    }
    Optional<String> problem = offered.misplacementIn(namesOf(declared));
    if (byName.isEmpty() && problem.isPresent()) {
      throw COLUMN_MISMATCH.error(
          "%s: %s; list the columns in the file's order, or select from the file"
              .formatted(files.name(), problem.get()));
    }
    return byName.orElse(IntStream.range(0, declared.size()).boxed().toList());
  }

  private static List<String> namesOf(List<ColumnDefinition> columns) {
    return columns.stream().map(ColumnDefinition::name).toList();
  }
}
