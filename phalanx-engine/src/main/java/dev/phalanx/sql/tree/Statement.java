package dev.phalanx.sql.tree;

import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.tree.definition.ColumnSource;
import dev.phalanx.sql.tree.definition.ConstraintDeclaration;
import dev.phalanx.sql.tree.definition.DeclaredType;
import dev.phalanx.sql.tree.definition.PartitionChange;
import dev.phalanx.sql.tree.definition.PartitionClause;
import dev.phalanx.sql.tree.definition.StoredExpression;
import dev.phalanx.storage.catalog.Lifetime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole statement. Physical clauses that mean nothing here, such as PCTFREE, leave no trace. */
public sealed interface Statement {
  record Select(Query query) implements Statement {}

  /** The degree is null if the statement says neither PARALLEL nor NOPARALLEL. */
  record CreateTable(
      QualifiedName table,
      boolean ifNotExists,
      List<ColumnDeclaration> columns,
      List<ConstraintDeclaration> constraints,
      @Nullable Degree degree,
      Lifetime lifetime,
      @Nullable PartitionClause partitions)
      implements Statement {}

  /** CREATE TABLE AS SELECT. The columns, if there are any, rename those of the query. */
  record CreateTableAs(
      List<Hint> hints,
      QualifiedName table,
      boolean ifNotExists,
      List<QueryColumn> columns,
      List<ConstraintDeclaration> constraints,
      @Nullable Degree degree,
      Lifetime lifetime,
      @Nullable PartitionClause partitions,
      Query query)
      implements Statement {}

  /**
   * ALTER TABLE.
   *
   * @param degree null if the statement leaves it as it is
   */
  record AlterTable(
      QualifiedName table, boolean ifExists, @Nullable Degree degree, List<AlterClause> alterations)
      implements Statement {}

  record AlterPartitions(QualifiedName table, boolean ifExists, PartitionChange change)
      implements Statement {}

  record Define(ObjectStatement definition) implements Statement {}

  record DefineIndex(IndexStatement definition) implements Statement {}

  record Truncate(QualifiedName table, boolean cascades) implements Statement {}

  record DropTable(QualifiedName table, boolean ifExists, boolean cascades) implements Statement {}

  /** The source of {@code INSERT ... VALUES} is a {@link Query.ValueRows}. */
  record Insert(List<Hint> hints, FromItem.Table table, List<QualifiedName> columns, Query source)
      implements Statement {}

  /** INSERT ALL or INSERT FIRST. */
  record InsertAll(List<Hint> hints, boolean onlyFirst, List<InsertBranch> branches, Query source)
      implements Statement {}

  record Delete(
      List<Hint> hints, QualifiedName table, @Nullable Name alias, @Nullable Expression where)
      implements Statement {}

  record Update(
      List<Hint> hints,
      QualifiedName table,
      @Nullable Name alias,
      List<SetItem> items,
      @Nullable Expression where)
      implements Statement {}

  /** At least one of the two branches is there. */
  record Merge(
      List<Hint> hints,
      QualifiedName table,
      @Nullable Name alias,
      FromItem source,
      Expression on,
      @Nullable WhenMatched matched,
      @Nullable WhenNotMatched notMatched)
      implements Statement {}

  record SetTransaction(boolean readOnly) implements Statement {}

  /** Without a patience it waits for as long as it takes. */
  record LockTable(List<QualifiedName> tables, boolean excludesWriters, Optional<Duration> patience)
      implements Statement {}

  record Commit() implements Statement {}

  record Rollback() implements Statement {}

  record Savepoint(Name name) implements Statement {}

  record RollbackTo(Name savepoint) implements Statement {}

  /**
   * COPY from files. The names of options are in upper case, and one without a value has the empty
   * text.
   */
  record Copy(QualifiedName table, List<Name> columns, String path, Map<String, String> options)
      implements Statement {}

  /** COPY to a file, of a query or of a table. */
  record CopyTo(Query query, String path, Map<String, String> options) implements Statement {}

  record DefineFiles(FileStatement definition) implements Statement {}

  /** ALTER SESSION SET. */
  record AlterSession(List<Setting> settings) implements Statement {}

  /** ALTER SYSTEM SET. The scope is null if the statement names none. */
  record AlterSystem(List<Setting> settings, @Nullable Scope scope) implements Statement {}

  /** ALTER SYSTEM RESET. The scope is null if the statement names none. */
  record ResetSystem(Name parameter, @Nullable Scope scope) implements Statement {}

  /** ALTER SYSTEM KILL SESSION, with its string, such as {@code 12,345}. */
  record KillSession(String session) implements Statement {}

  /** ALTER SYSTEM CANCEL SQL, with its string. */
  record CancelSql(String session) implements Statement {}

  /** ALTER SYSTEM FLUSH. */
  record Flush(Cache cache) implements Statement {}

  record CreateUser(Name user, boolean ifNotExists, UserOptions options) implements Statement {}

  record AlterUser(Name user, boolean ifExists, UserOptions options) implements Statement {}

  record DropUser(Name user, boolean ifExists, boolean cascade) implements Statement {}

  record CreateRole(Name role, boolean ifNotExists) implements Statement {}

  record DropRole(Name role, boolean ifExists) implements Statement {}

  record CreateProfile(Name profile, List<Setting> limits) implements Statement {}

  record AlterProfile(Name profile, List<Setting> limits) implements Statement {}

  record DropProfile(Name profile, boolean cascade) implements Statement {}

  record Grant(Privileges privileges) implements Statement {}

  record Revoke(Privileges privileges) implements Statement {}

  /** ALTER SESSION ... PARALLEL. Only FORCE can have a degree, and need not. */
  record AlterSessionParallel(ParallelMode mode, ParallelWork work, @Nullable Degree degree)
      implements Statement {}

  /**
   * EXPLAIN of a query, a change of rows, a COPY or a CREATE TABLE.
   *
   * @param text of that statement alone
   */
  record Explain(ExplainMode mode, @Nullable String statementId, Statement statement, String text)
      implements Statement {}

  /**
   * An anonymous block, or the one step of CALL or EXECUTE.
   *
   * @param calls all that are among its steps, at any depth
   * @param mayWrite whether it has DML or EXECUTE IMMEDIATE
   */
  record Block(
      BlockStep root,
      List<Expression.Bind> placeholders,
      List<BlockStep.Call> calls,
      boolean mayWrite)
      implements Statement {}

  /** A WHEN clause or, without a condition, the rest of the INTO clauses. */
  record InsertBranch(@Nullable Expression when, List<Into> intos) {}

  /** No columns stand for all of the table's, and no values for all of the source's columns. */
  record Into(QualifiedName table, List<QualifiedName> columns, List<Expression> values) {}

  /** Only a virtual column may lack a type. */
  record ColumnDeclaration(
      Name name, @Nullable DeclaredType type, boolean nullable, @Nullable ColumnSource source) {}

  /**
   * A column that takes its type from the query that fills it, and its nullability if that is null.
   */
  record QueryColumn(
      Name name, @Nullable Boolean nullable, @Nullable StoredExpression defaultValue) {}

  /** MERGE's UPDATE branch. */
  record WhenMatched(
      List<SetItem> items, @Nullable Expression where, @Nullable Expression deleteWhere) {}

  /** MERGE's INSERT branch. No columns stand for all. */
  record WhenNotMatched(
      List<QualifiedName> columns, List<Expression> values, @Nullable Expression where) {}

  /**
   * {@code name = value}. The name is in upper case unless quoted. The value is the content of a
   * string or a quoted name, and otherwise the text in upper case, such as {@code 32M}.
   */
  record Setting(Name name, String value) {}

  /** What CREATE USER or ALTER USER says. A part is null if it is not mentioned. */
  record UserOptions(@Nullable String password, @Nullable Name profile, @Nullable Boolean locked) {}

  /**
   * What is granted or revoked.
   *
   * @param names roles and privileges, with a blank between words, such as {@code CREATE SESSION}
   * @param object null for roles and system privileges
   * @param isGrantable whether a GRANT says WITH GRANT OPTION
   * @param cascades whether a REVOKE says CASCADE CONSTRAINTS
   */
  record Privileges(
      List<Name> names,
      @Nullable QualifiedName object,
      GrantedOn on,
      List<Name> grantees,
      boolean isGrantable,
      boolean cascades) {
    public Privileges to(List<Name> others) {
      return new Privileges(names, object, on, others, isGrantable, cascades);
    }
  }

  enum GrantedOn {
    OBJECT,
    DIRECTORY,
    SCHEMA
  }

  enum Cache {
    SHARED_POOL,
    BUFFER_CACHE
  }

  enum ExplainMode {
    /** EXPLAIN PLAN FOR: keeps the plan. */
    PLAN,
    /** EXPLAIN: keeps it and gives it as rows. */
    DISPLAY,
    /** EXPLAIN ANALYZE: runs the statement, and gives the plan with its counters. */
    ANALYZE
  }

  enum Scope {
    MEMORY,
    SPFILE,
    BOTH
  }

  enum ParallelMode {
    ENABLE,
    DISABLE,
    FORCE
  }

  enum ParallelWork {
    QUERY,
    DML,
    DDL
  }
}
