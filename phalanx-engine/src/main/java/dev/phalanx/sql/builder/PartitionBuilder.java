package dev.phalanx.sql.builder;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.definition.PartitionChange;
import dev.phalanx.sql.tree.definition.PartitionClause;
import dev.phalanx.storage.partition.Division;
import dev.phalanx.storage.partition.Level;
import dev.phalanx.storage.partition.Subpartitioning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that divide a table, and those that name a part of one. */
public record PartitionBuilder(ExpressionBuilder expressions) {
  private static final ErrorCode SECOND_CLAUSE = new ErrorCode(14034);
  private static final ErrorCode NOT_ONE_PARTITION = new ErrorCode(14048);
  private static final ErrorCode INVALID_COUNT = new ErrorCode(14299);

  /** A table's name, with the partition that follows it, if one does. */
  public QualifiedName table(
      SqlParser.TableNameContext table, SqlParser.@Nullable PartitionNameContext part) {
    QualifiedName name = Tokens.tableName(table);
    return part == null
        ? name
        : new QualifiedName(
            name.parts(), name.position(), name(part.level, part.name(), part.valueRow()));
  }

  public @Nullable PartitionClause clause(List<SqlParser.PartitioningContext> contexts) {
    if (contexts.size() > 1) {
      throw SECOND_CLAUSE.error(
          "only one PARTITION BY clause may be given; remove the one",
          Tokens.position(contexts.getLast()));
    }
    return contexts.isEmpty() ? null : clause(contexts.getFirst());
  }

  PartitionChange change(SqlParser.PartitionChangeContext context) {
    return switch (context) {
      case SqlParser.AddPartitionsContext add ->
          new PartitionChange.Add(Tokens.map(add.partition(), this::declared));
      case SqlParser.DropPartitionsContext drop ->
          new PartitionChange.Drop(names(drop.alteredPartitions()));
      case SqlParser.TruncatePartitionsContext truncate ->
          new PartitionChange.Truncate(names(truncate.alteredPartitions()));
      case SqlParser.RenamePartitionContext rename ->
          new PartitionChange.Rename(one(rename.alteredPartitions()), Tokens.name(rename.name()));
      case SqlParser.ExchangePartitionContext exchange ->
          new PartitionChange.Exchange(
              one(exchange.alteredPartitions()),
              Tokens.tableName(exchange.tableName()),
              exchange.WITHOUT() == null);
      case SqlParser.SplitPartitionContext split ->
          new PartitionChange.Split(one(split.alteredPartitions()), halves(split));
      case SqlParser.MergePartitionsContext merge ->
          new PartitionChange.Merge(
              names(merge.alteredPartitions()),
              merge.partition() == null
                  ? PartitionClause.Declared.bare(Tokens.position(merge))
                  : declared(merge.partition()));
      case SqlParser.CoalescePartitionContext _ -> new PartitionChange.Coalesce();
      case SqlParser.SetIntervalContext set ->
          new PartitionChange.SetInterval(expressions.buildOptional(set.expression()));
      case SqlParser.RelistPartitionContext relist ->
          new PartitionChange.Relist(
              one(relist.alteredPartitions()),
              relist.ADD() != null,
              new PartitionClause.Declared(
                  null,
                  Division.Method.LIST,
                  values(relist.valueRow()),
                  0,
                  List.of(),
                  Tokens.position(relist.valueRow())));
      case SqlParser.MovePartitionContext move ->
          new PartitionChange.Move(one(move.alteredPartitions()));
      case SqlParser.RepartitionContext modify ->
          new PartitionChange.Repartition(clause(modify.partitioning()));
      default -> throw Tokens.unknownAlternative(context);
    };
  }

  private PartitionClause clause(SqlParser.PartitioningContext context) {
    Position position = Tokens.position(context);
    if (context.AUTOMATIC() != null) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: AUTOMATIC list partitions; declare a DEFAULT partition",
          position);
    }
    List<PartitionClause.Declared> partitions =
        context.partitions() != null
            ? Tokens.map(context.partitions().partition(), this::declared)
            : Collections.nCopies(
                Math.max(1, count(context.integer(), Division.MAX_PLACES)),
                PartitionClause.Declared.bare(position));
    return new PartitionClause(
        Tokens.constant(Division.Method.class, context.method),
        Tokens.names(context.nameList()),
        expressions.buildOptional(context.expression()),
        context.subpartitioning() == null ? null : subpartitions(context.subpartitioning()),
        partitions,
        position);
  }

  private static PartitionClause.Subpartitions subpartitions(
      SqlParser.SubpartitioningContext context) {
    if (context.HASH() == null) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: subpartitions by " + context.method.getText() + "; use HASH",
          Tokens.position(context));
    }
    int count =
        context.subpartitions() != null
            ? context.subpartitions().subpartition().size()
            : count(
                context.integer().isEmpty() ? null : context.integer().getLast(),
                Subpartitioning.MAX_COUNT);
    return new PartitionClause.Subpartitions(
        Tokens.names(context.nameList()), count, namesIn(context.subpartitions()));
  }

  private PartitionClause.Declared declared(SqlParser.PartitionContext context) {
    if (context.less != null && !context.less.getText().equalsIgnoreCase("LESS")) {
      throw ErrorCode.MISSING_KEYWORD.error(
          "missing keyword: expected LESS THAN", Tokens.position(context.less));
    }
    Division.Method form =
        context.valueRow() == null
            ? Division.Method.HASH
            : context.less == null ? Division.Method.LIST : Division.Method.RANGE;
    Name name =
        context.name().stream()
            .filter(each -> !each.equals(context.less))
            .map(Tokens::name)
            .findFirst()
            .orElse(null);
    return new PartitionClause.Declared(
        name,
        form,
        values(context.valueRow()),
        context.subpartitions() == null
            ? count(context.integer(), Subpartitioning.MAX_COUNT)
            : context.subpartitions().subpartition().size(),
        namesIn(context.subpartitions()),
        Tokens.position(context));
  }

  /** The values after AT or VALUES are those of the first new partition. */
  private List<PartitionClause.Declared> halves(SqlParser.SplitPartitionContext context) {
    List<PartitionClause.Declared> into =
        new ArrayList<>(
            context.partitions() == null
                ? Collections.nCopies(2, PartitionClause.Declared.bare(Tokens.position(context)))
                : Tokens.map(context.partitions().partition(), this::declared));
    if (context.valueRow() != null) {
      PartitionClause.Declared first = into.getFirst();
      into.set(
          0,
          new PartitionClause.Declared(
              first.name(),
              context.AT() == null ? Division.Method.LIST : Division.Method.RANGE,
              values(context.valueRow()),
              first.subpartitionCount(),
              first.subpartitionNames(),
              first.position()));
    }
    return into;
  }

  private PartitionName one(SqlParser.AlteredPartitionsContext context) {
    if (context.alteredPartition().size() > 1) {
      throw NOT_ONE_PARTITION.error("this operation takes one partition", Tokens.position(context));
    }
    return names(context).getFirst();
  }

  private List<PartitionName> names(SqlParser.AlteredPartitionsContext context) {
    return Tokens.map(
        context.alteredPartition(), each -> name(context.level, each.name(), each.valueRow()));
  }

  private PartitionName name(
      Token level, SqlParser.@Nullable NameContext name, SqlParser.@Nullable ValueRowContext key) {
    boolean isTop =
        level.getType() == SqlParser.PARTITION || level.getType() == SqlParser.PARTITIONS;
    return new PartitionName(
        isTop ? Level.PARTITION : Level.SUBPARTITION,
        name == null ? null : Tokens.name(name).text(),
        values(key),
        Tokens.position(level));
  }

  private List<Expression> values(SqlParser.@Nullable ValueRowContext context) {
    return context == null ? List.of() : expressions.buildRow(context);
  }

  private static List<Name> namesIn(SqlParser.@Nullable SubpartitionsContext context) {
    return context == null
        ? List.of()
        : context.subpartition().stream()
            .flatMap(each -> each.name().stream().limit(1))
            .map(Tokens::name)
            .toList();
  }

  /** Zero if none is given. */
  private static int count(SqlParser.@Nullable IntegerContext context, int most) {
    if (context == null) {
      return 0;
    }
    int count = Tokens.integer(context);
    if (count < 1 || count > most) {
      throw INVALID_COUNT.error(
          "the number of partitions or subpartitions must be from 1 to " + most,
          Tokens.position(context));
    }
    return count;
  }
}
