package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.map;
import static dev.phalanx.sql.builder.Tokens.position;
import static dev.phalanx.sql.builder.Tokens.tableName;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.builder.block.ActionBuilder;
import dev.phalanx.sql.builder.block.BlockBuilder;
import dev.phalanx.sql.builder.definition.AdministrationBuilder;
import dev.phalanx.sql.builder.definition.IndexBuilder;
import dev.phalanx.sql.builder.definition.ObjectBuilder;
import dev.phalanx.sql.builder.definition.TableBuilder;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds a statement's syntax tree from its parse tree. */
public final class StatementBuilder {
  private static final Set<String> SYSTEM_OPTIONS = Set.of("SCOPE", "SID", "COMMENT");

  private final String text;
  private final Placeholders placeholders;
  private final QueryBuilder queries;

  public StatementBuilder(String text, Placeholders placeholders) {
    this.text = text;
    this.placeholders = placeholders;
    this.queries = new QueryBuilder(placeholders);
  }

  /** With {@code hidesText}, the steps of a block do not keep their text. */
  public Statement build(SqlParser.WholeStatementContext context, boolean hidesText) {
    if (context.block() != null) {
      return new BlockBuilder(new ActionBuilder(placeholders, queries, this::statement, hidesText))
          .build(context.block());
    }
    return context.explain() != null ? explain(context.explain()) : statement(context.statement());
  }

  public Expression build(SqlParser.WholeExpressionContext context) {
    return queries.expressions().build(context.expression());
  }

  private Statement explain(SqlParser.ExplainContext context) {
    Statement statement = statement(context.statement());
    return switch (statement) {
      case Statement.Select _,
          Statement.Insert _,
          Statement.InsertAll _,
          Statement.Update _,
          Statement.Delete _,
          Statement.Merge _,
          Statement.Copy _,
          Statement.CopyTo _,
          Statement.DefineIndex _,
          Statement.CreateTable _,
          Statement.CreateTableAs _ ->
          new Statement.Explain(
              mode(context),
              context.string() == null ? null : Tokens.string(context.string()),
              statement,
              explainedText(context));
      default ->
          throw ErrorCode.MISSING_KEYWORD.error(
              "missing keyword: EXPLAIN expected SELECT, INSERT, UPDATE, DELETE, MERGE, COPY, CREATE INDEX or CREATE TABLE",
              position(context.statement()));
    };
  }

  private static Statement.ExplainMode mode(SqlParser.ExplainContext context) {
    if (context.PLAN() != null) {
      return Statement.ExplainMode.PLAN;
    }
    return context.ANALYZE() != null
        ? Statement.ExplainMode.ANALYZE
        : Statement.ExplainMode.DISPLAY;
  }

  /** All that follows the keywords, as comments around a statement are part of its identity. */
  private String explainedText(SqlParser.ExplainContext context) {
    Token keyword = ((TerminalNode) context.getChild(context.getChildCount() - 2)).getSymbol();
    return text.substring(text.offsetByCodePoints(0, keyword.getStopIndex() + 1)).strip();
  }

  private Statement statement(SqlParser.StatementContext context) {
    return switch (context) {
      case SqlParser.QueryStatementContext select ->
          new Statement.Select(queries.build(select.query()));
      case SqlParser.InsertContext insert -> new ChangeBuilder(queries).insert(insert);
      case SqlParser.InsertAllContext insert -> new ChangeBuilder(queries).insertAll(insert);
      case SqlParser.UpdateContext update -> new ChangeBuilder(queries).update(update);
      case SqlParser.DeleteContext delete -> new ChangeBuilder(queries).delete(delete);
      case SqlParser.MergeContext merge -> new ChangeBuilder(queries).merge(merge);
      case SqlParser.CopyContext copy -> FileBuilder.copy(copy);
      case SqlParser.CopyQueryContext copy -> FileBuilder.copy(copy, queries);
      case SqlParser.DefineFilesContext define ->
          new Statement.DefineFiles(FileBuilder.definition(define.fileStatement()));
      case SqlParser.AlterExternalTableContext alter ->
          new Statement.DefineFiles(FileBuilder.alter(alter));
      case SqlParser.CommitContext _ -> new Statement.Commit();
      case SqlParser.RollbackContext rollback ->
          rollback.name() == null
              ? new Statement.Rollback()
              : new Statement.RollbackTo(Tokens.name(rollback.name()));
      case SqlParser.SavepointContext savepoint ->
          new Statement.Savepoint(Tokens.name(savepoint.name()));
      case SqlParser.CreateTableContext create ->
          FileBuilder.create(TableBuilder.create(create, queries), create);
      case SqlParser.AlterTableContext alter -> TableBuilder.alter(alter, queries);
      case SqlParser.DefineContext define ->
          new Statement.Define(new ObjectBuilder(queries).build(define.definition()));
      case SqlParser.SetTransactionContext set ->
          new Statement.SetTransaction(
              set.transactionMode() != null && set.transactionMode().ONLY() != null);
      case SqlParser.LockTableContext lock -> lockTable(lock);
      case SqlParser.AlterPartitionsContext alter ->
          new Statement.AlterPartitions(
              tableName(alter.tableName()),
              alter.ifPresent() != null,
              new PartitionBuilder(queries.expressions()).change(alter.partitionChange()));
      case SqlParser.DefineIndexContext define ->
          new Statement.DefineIndex(
              new IndexBuilder(queries.expressions()).build(define.indexStatement()));
      case SqlParser.TruncateContext truncate ->
          new Statement.Truncate(tableName(truncate.tableName()), truncate.CASCADE() != null);
      case SqlParser.DropTableContext drop ->
          new Statement.DropTable(
              tableName(drop.tableName()), drop.ifPresent() != null, drop.CASCADE() != null);
      case SqlParser.AlterSessionContext alter ->
          new Statement.AlterSession(map(alter.setting(), StatementBuilder::setting));
      case SqlParser.AlterSystemContext alter ->
          alterSystem(map(alter.setting(), StatementBuilder::setting));
      case SqlParser.ResetSystemContext reset -> resetSystem(reset);
      case SqlParser.AdministerContext administer ->
          AdministrationBuilder.build(administer.administration());
      case SqlParser.AlterSessionParallelContext alter -> alterSessionParallel(alter);
      default -> throw Tokens.unknownAlternative(context);
    };
  }

  private Statement lockTable(SqlParser.LockTableContext context) {
    Optional<Duration> patience =
        context.NOWAIT() != null
            ? Optional.of(Duration.ZERO)
            : Optional.ofNullable(context.integer())
                .map(seconds -> Duration.ofSeconds(Tokens.integer(seconds)));
    PartitionBuilder partitions = new PartitionBuilder(queries.expressions());
    return new Statement.LockTable(
        map(
            context.lockedTable(),
            locked -> partitions.table(locked.tableName(), locked.partitionName())),
        context.lockMode().shared == null,
        patience);
  }

  /** To the grammar, a closing {@code SCOPE = ...} is one more setting, as are SID and COMMENT. */
  private static Statement alterSystem(List<Statement.Setting> settings) {
    int end = settings.size();
    while (end > 1 && SYSTEM_OPTIONS.contains(settings.get(end - 1).name().text())) {
      end--;
    }
    return new Statement.AlterSystem(
        settings.subList(0, end), scope(settings.subList(end, settings.size())));
  }

  private static Statement resetSystem(SqlParser.ResetSystemContext context) {
    return new Statement.ResetSystem(
        Tokens.name(context.name()), scope(map(context.setting(), StatementBuilder::setting)));
  }

  private static Statement.@Nullable Scope scope(List<Statement.Setting> options) {
    Statement.Scope scope = null;
    for (Statement.Setting option : options) {
      if (!SYSTEM_OPTIONS.contains(option.name().text())) {
        throw ErrorCode.INVALID_OPTION.error(
            "missing or invalid option: expected SCOPE, SID or COMMENT", option.name().position());
      }
      if (option.name().text().equals("SCOPE")) {
        scope = scope(option);
      }
    }
    return scope;
  }

  private static Statement.Scope scope(Statement.Setting option) {
    for (Statement.Scope scope : Statement.Scope.values()) {
      if (scope.name().equals(option.value())) {
        return scope;
      }
    }
    throw ErrorCode.INVALID_OPTION.error(
        "missing or invalid option: SCOPE is MEMORY, SPFILE or BOTH, not " + option.value(),
        option.name().position());
  }

  private static Statement alterSessionParallel(SqlParser.AlterSessionParallelContext context) {
    SqlParser.ParallelContext parallel = context.parallel();
    if (parallel != null && context.FORCE() == null) {
      throw ErrorCode.INVALID_OPTION.error(
          "missing or invalid option: only FORCE takes a degree", position(parallel));
    }
    return new Statement.AlterSessionParallel(
        Tokens.constant(Statement.ParallelMode.class, context.action),
        Tokens.constant(Statement.ParallelWork.class, context.work),
        parallel == null ? null : TableBuilder.degree(parallel));
  }

  private static Statement.Setting setting(SqlParser.SettingContext context) {
    return new Statement.Setting(Tokens.name(context.name()), value(context.settingValue()));
  }

  static String value(SqlParser.SettingValueContext context) {
    return context.string() != null
        ? Tokens.string(context.string())
        : Tokens.unquote(context.getText());
  }
}
