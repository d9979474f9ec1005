package dev.phalanx.sql.builder;

import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.SetItem;
import dev.phalanx.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the statements that change rows. */
record ChangeBuilder(QueryBuilder queries) {
  Statement insert(SqlParser.InsertContext context) {
    return new Statement.Insert(
        HintReader.read(context.HINT()),
        new FromItem.Table(
            partitions().table(context.tableName(), context.partitionName()),
            Tokens.alias(context.alias())),
        columns(context.columnList()),
        queries.build(context.query()));
  }

  Statement insertAll(SqlParser.InsertAllContext context) {
    List<Statement.InsertBranch> branches = new ArrayList<>();
    for (SqlParser.WhenIntoContext when : context.whenInto()) {
      branches.add(
          new Statement.InsertBranch(
              queries.expressions().build(when.expression()), Tokens.map(when.into(), this::into)));
    }
    if (!context.into().isEmpty()) {
      branches.add(new Statement.InsertBranch(null, Tokens.map(context.into(), this::into)));
    }
    return new Statement.InsertAll(
        HintReader.read(context.HINT()),
        context.FIRST() != null,
        branches,
        queries.build(context.query()));
  }

  private Statement.Into into(SqlParser.IntoContext context) {
    return new Statement.Into(
        Tokens.tableName(context.tableName()),
        columns(context.columnList()),
        context.valueRow() == null
            ? List.of()
            : queries.expressions().buildRow(context.valueRow()));
  }

  Statement update(SqlParser.UpdateContext context) {
    return new Statement.Update(
        HintReader.read(context.HINT()),
        partitions().table(context.tableName(), context.partitionName()),
        Tokens.alias(context.alias()),
        items(context.setClause()),
        queries.expressions().buildOptional(context.expression()));
  }

  Statement delete(SqlParser.DeleteContext context) {
    return new Statement.Delete(
        HintReader.read(context.HINT()),
        partitions().table(context.tableName(), context.partitionName()),
        Tokens.alias(context.alias()),
        queries.expressions().buildOptional(context.expression()));
  }

  Statement merge(SqlParser.MergeContext context) {
    return new Statement.Merge(
        HintReader.read(context.HINT()),
        partitions().table(context.tableName(), context.partitionName()),
        Tokens.alias(context.alias()),
        queries.tables().table(context.table()),
        queries.expressions().build(context.expression()),
        context.whenMatched() == null ? null : branch(context.whenMatched()),
        context.whenNotMatched() == null ? null : branch(context.whenNotMatched()));
  }

  private Statement.WhenMatched branch(SqlParser.WhenMatchedContext context) {
    return new Statement.WhenMatched(
        items(context.setClause()),
        queries.expressions().buildOptional(context.where),
        queries.expressions().buildOptional(context.doomed));
  }

  private Statement.WhenNotMatched branch(SqlParser.WhenNotMatchedContext context) {
    return new Statement.WhenNotMatched(
        columns(context.columnList()),
        queries.expressions().buildRow(context.valueRow()),
        queries.expressions().buildOptional(context.expression()));
  }

  private PartitionBuilder partitions() {
    return new PartitionBuilder(queries.expressions());
  }

  private List<SetItem> items(SqlParser.SetClauseContext context) {
    return Tokens.map(context.setItem(), this::item);
  }

  private SetItem item(SqlParser.SetItemContext context) {
    return context.columnList() == null
        ? new SetItem.Single(
            Tokens.qualifiedName(context.qualifiedName()),
            queries.expressions().buildValue(context.columnValue()))
        : new SetItem.FromQuery(
            columns(context.columnList()), queries.build(context.enclosedQuery().query()));
  }

  private static List<QualifiedName> columns(SqlParser.@Nullable ColumnListContext context) {
    return context == null
        ? List.of()
        : context.qualifiedName().stream().map(Tokens::qualifiedName).toList();
  }
}
