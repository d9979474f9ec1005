package dev.phalanx.session.command.common;

import dev.phalanx.codegen.Projection;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.value.Values;
import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.planner.logical.Peeks;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.represent.Derivations;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.session.state.StatementCache;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.batch.BlockRange;
import dev.phalanx.storage.batch.BlockSource;
import dev.phalanx.storage.source.RowsSource;
import dev.phalanx.storage.source.SeriesSource;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds or makes the plan for one execution. It prefers a plan with parameters, which serves other
 * bind values too, and falls back on one in which the values are literals. Either may be cached.
 */
public final class PlanChooser {
  /** A statement with more binds is a list of data, which parameters would only slow down. */
  private static final int MOST_PARAMETERS = 1000;

  private final PlannedCommand command;
  private final Invocation invocation;
  private final SessionCatalog catalog;
  private final StatementCache cache;
  private final StatementCache.Key key;
  private final boolean isBatch;
  private final List<@Nullable Object> values = new ArrayList<>();

  /** A plan, and the invocation that gives it the values of its parameters. */
  public record Choice(CompiledPlan plan, Invocation invocation) {}

  public PlanChooser(PlannedCommand command, Invocation invocation, SessionCatalog catalog) {
    this.command = command;
    this.invocation = invocation;
    this.catalog = catalog;
    SessionState session = invocation.session();
    cache = session.database().statements();
    List<@Nullable Object> kinds = new ArrayList<>();
    Optional<BlockRange> batch = BindValues.batchOf(invocation.binds());
    isBatch = batch.isPresent();
    if (batch.isPresent()) {
      kinds.add(batch.get().source());
      values.add(batch.get());
      // An escape may have repeated or exchanged the placeholders.
      for (Object bind : invocation.binds()) {
        kinds.add(((BlockRange.Position) Objects.requireNonNull(bind)).index());
      }
    } else {
      for (Object bind : invocation.binds()) {
        Optional<Scalar.Literal> general = BindValues.asParameter(bind);
        kinds.add(general.isPresent() ? general.get().type() : bind);
        values.add(general.isPresent() ? general.get().value() : null);
      }
    }
    key =
        new StatementCache.Key(
            invocation.text(),
            kinds,
            invocation.context().settings(),
            List.of(
                session.degree(Statement.ParallelWork.QUERY),
                session.degree(Statement.ParallelWork.DML)),
            session.objects().path(),
            catalog.clearance(),
            invocation.degreeAdvice(),
            session.database().patches(),
            Math.floorDiv(invocation.context().startMicros(), Values.MICROS_PER_DAY));
  }

  public Choice choose() {
    if (isBatch) {
      return forBatch();
    }
    if (values.isEmpty() || values.size() > MOST_PARAMETERS) {
      return withLiterals();
    }
    BitSet pinned = cache.pinned(key);
    if (pinned.cardinality() == values.size()) {
      return withLiterals();
    }
    return cache
        .plan(key.holding(pinned, invocation.binds()), catalog.snapshot())
        .or(this::planWithParameters)
        .flatMap(this::supply)
        .filter(PlanChooser::suitsItsIndexes)
        .orElseGet(this::withLiterals);
  }

  /** The plan that an execution would get, or without bind values the one with parameters. */
  public CompiledPlan explain() {
    return values.isEmpty()
        ? command.plan(new Planning(invocation, catalog, Peeks.asParameters(0)))
        : choose().plan();
  }

  private Optional<StatementCache.Entry> planWithParameters() {
    Peeks peeks = Peeks.asParameters(values.size());
    Planning planning = new Planning(invocation, catalog, peeks);
    CompiledPlan plan;
    try {
      plan = command.plan(planning);
    } catch (DatabaseException _) {
      // Binds with equal values are one expression, which ORDER BY may need. Else it fails again.
      return Optional.empty();
    }
    return switch (peeks.verdict()) {
      case GENERAL -> {
        StatementCache.Entry entry =
            new StatementCache.Entry(plan, new Derivations(peeks.derived()));
        cache.notePinned(key, peeks.pinned());
        remember(peeks.pinned(), entry, planning);
        yield Optional.of(entry);
      }
      case UNUSUAL_VALUES -> Optional.empty();
      case NEEDS_VALUES -> {
        cache.notePinned(key, all());
        yield Optional.empty();
      }
    };
  }

  private Optional<Choice> supply(StatementCache.Entry entry) {
    return entry
        .derivations()
        .supply(invocation.context(), values)
        .map(context -> new Choice(entry.plan(), invocation.in(context)));
  }

  /** The rows are the one parameter, and their shape is its type. */
  private Choice forBatch() {
    StatementCache.Entry entry =
        cache.plan(key, catalog.snapshot()).orElseGet(() -> planHolding(new BitSet()));
    return supply(entry).orElseThrow();
  }

  private Choice withLiterals() {
    StatementCache.Entry entry =
        cache
            .plan(key.holding(all(), invocation.binds()), catalog.snapshot())
            .orElseGet(() -> planHolding(all()));
    // A plan that has pinned every bind is under the same key, and may still have parameters.
    return supply(entry).orElseGet(() -> new Choice(planHolding(all()).plan(), invocation));
  }

  private StatementCache.Entry planHolding(BitSet pinned) {
    Planning planning = new Planning(invocation, catalog);
    StatementCache.Entry entry = new StatementCache.Entry(command.plan(planning), Derivations.NONE);
    remember(pinned, entry, planning);
    return entry;
  }

  private void remember(BitSet pinned, StatementCache.Entry entry, Planning planning) {
    Plan plan = entry.plan().plan();
    boolean holdsAllValues = pinned.cardinality() == values.size();
    Optional<List<Dependency>> dependencies =
        catalog.dependencies().flatMap(names -> command.dependencies(plan, names, holdsAllValues));
    if (planning.isReusable() && dependencies.isPresent() && readsLastingSources(plan)) {
      List<Dependency> all = new ArrayList<>(dependencies.get());
      all.addAll(catalog.privilegesUsed());
      cache.remember(key.holding(pinned, invocation.binds()), entry, all);
    }
  }

  private BitSet all() {
    BitSet all = new BitSet();
    all.set(0, values.size());
    return all;
  }

  /** A key that turns out to be popular is planned for as a literal. */
  private static boolean suitsItsIndexes(Choice choice) {
    for (PlanNode node : choice.plan().plan().nodes()) {
      if (node instanceof PlanNode.Scan scan
          && scan.path() instanceof AccessPath.Search search
          && !search.suits(Projection.valuesIn(choice.invocation().context()))) {
        return false;
      }
    }
    return true;
  }

  /** Files and the views of the system change by themselves. */
  private static boolean readsLastingSources(Plan plan) {
    return plan.nodes().stream()
        .allMatch(node -> !(node instanceof PlanNode.Scan scan) || isLasting(scan.source()));
  }

  private static boolean isLasting(TableSource source) {
    return source instanceof RowsSource rows
        ? rows.origin() == RowsSource.Origin.DUAL || rows.origin() == RowsSource.Origin.VALUES
        : source instanceof Table
            || source instanceof SeriesSource
            || source instanceof BlockSource;
  }
}
