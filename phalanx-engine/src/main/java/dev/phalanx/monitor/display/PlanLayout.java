package dev.phalanx.monitor.display;

import dev.phalanx.monitor.display.PlanLine.Placement;
import dev.phalanx.monitor.display.Slot.Runners;
import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.Header;
import dev.phalanx.plan.HintOutcome;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.index.Index;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Turns operators into lines. Most have one. A projection has none, and the parts of a scan or a
 * join that Oracle shows separately, such as granules and join filters, have their own.
 */
final class PlanLayout {
  private static final int MAX_PREDICATE_LENGTH = 4000;
  private static final Operation SORT_JOIN = new Operation("SORT", "JOIN");
  private static final Operation SELECTOR = new Operation("PX SELECTOR");

  /** The ids of the joins that PQ_SKEW names. */
  private final Set<Integer> skewedJoins = new HashSet<>();

  /** The ids of their collectors. */
  private final Set<Integer> skewedCollectors = new HashSet<>();

  private final List<PlanLine> lines = new ArrayList<>();
  private final List<Integer> stores = new ArrayList<>();
  private final PartitionLines partitions;

  /** An outline says PQ_SKEW of every join that may spread keys, which declares nothing. */
  private PlanLayout(Plan plan) {
    partitions = new PartitionLines(plan);
    List<HintOutcome> hints = plan.rationale().hints();
    for (HintOutcome hint : hints) {
      String text = hint.text().toUpperCase(Locale.ROOT);
      if (text.equals("BEGIN_OUTLINE_DATA")) {
        break;
      }
      if (text.startsWith("PQ_SKEW") && hint.status() == HintOutcome.Status.USED) {
        hint.node().ifPresent(skewedJoins::add);
      }
    }
  }

  static List<PlanLine> linesOf(Plan plan) {
    PlanLayout layout = new PlanLayout(plan);
    layout.visit(plan.root(), layout.addPart(plan.root(), Slot.TOP, Operation.statement(plan), ""));
    return List.copyOf(layout.lines);
  }

  private void visit(PlanNode node, Slot slot) {
    switch (node) {
      case PlanNode.Project project -> visit(project.input(), slot.hiding(project));
      case PlanNode.Replicate replicate ->
          visit(replicate.input(), slot.hiding(replicate).runBy(Runners.REPLICAS));
      case PlanNode.Scan scan -> scan(scan, slot);
      case PlanNode.PartitionWise wise -> partitionWise(wise, slot);
      case PlanNode.PartitionFilter filter ->
          visit(
              filter.input(),
              partitions
                  .nameOf(filter)
                  .map(name ->
                      addOperator(filter, slot, new Operation("PART JOIN FILTER", "CREATE"), name))
                  .orElse(slot.hiding(filter)));
      case PlanNode.Join join -> join(join, slot);
      case PlanNode.Send send -> send(send, slot);
      case PlanNode.Store store -> store(store, slot);
      case PlanNode.StoredScan scan ->
          addOperator(
              scan,
              granules(scan, slot),
              new Operation("TABLE ACCESS", "FULL"),
              storeName(scan.store()));
      case PlanNode.Write write -> {
        Operation operation = Operation.write(write.kind());
        Slot below = addOperator(write, slot, operation, write.table());
        boolean sorts =
            write.kind() == PlanNode.WriteKind.INDEX
                || write.kind() == PlanNode.WriteKind.UNIQUE_INDEX;
        visit(
            write.input(),
            sorts ? addPart(write, below, new Operation("SORT", "CREATE INDEX"), "") : below);
      }
      case PlanNode.Buffer buffer -> holder(buffer, slot, new Operation("BUFFER", "SORT"));
      case PlanNode.StatisticsCollector collector ->
          holder(collector, slot, new Operation("STATISTICS COLLECTOR"));
      case PlanNode.Filter _ -> operator(node, slot, new Operation("FILTER"));
      case PlanNode.Expand _ -> operator(node, slot, new Operation("EXPAND"));
      case PlanNode.Aggregate aggregate -> operator(node, slot, Operation.aggregate(aggregate));
      case PlanNode.Sort sort -> operator(node, slot, Operation.sort(sort));
      case PlanNode.Limit _ -> operator(node, slot, new Operation("COUNT", "STOPKEY"));
      case PlanNode.NumberRows _ -> operator(node, slot, new Operation("COUNT"));
      case PlanNode.Window window -> window(window, slot);
      case PlanNode.RankFilter _ ->
          operator(node, slot, new Operation("WINDOW", "CHILD PUSHED RANK"));
      case PlanNode.NumberPassing _ -> operator(node, slot, new Operation("FILTER"));
      case PlanNode.Recursion recursion ->
          operator(node, slot, Operation.recursion(recursion.kind()));
      case PlanNode.PreviousLevel level -> operator(node, slot, Operation.pump(level.kind()));
      case PlanNode.Traverse _ -> operator(node, slot, new Operation("COUNT", "DEPTH FIRST"));
      case PlanNode.UnionAll _ -> operator(node, slot, new Operation("UNION-ALL"));
      case PlanNode.Receive _ -> operator(node, slot, new Operation("PX RECEIVE"));
      case PlanNode.Coordinator _ -> operator(node, slot, new Operation("PX COORDINATOR"));
    }
  }

  private void operator(PlanNode node, Slot slot, Operation operation) {
    Slot below = addOperator(node, slot, operation, "");
    for (PlanNode input : node.inputs()) {
      visit(input, below);
    }
  }

  /** An operator that only holds rows back, which Oracle counts as combined with its child. */
  private void holder(PlanNode.Unary node, Slot slot, Operation operation) {
    visit(node.input(), addOperator(node, slot, operation, "", slot.combined(node, 'C')));
  }

  /** One line stands for the window, its sort, and a rank filter that feeds the sort directly. */
  private void window(PlanNode.Window window, Slot slot) {
    if (!(window.input() instanceof PlanNode.Sort sort)
        || window.keys().isEmpty()
        || !window.isSorted()) {
      operator(window, slot, new Operation("WINDOW", "BUFFER"));
      return;
    }
    Operation pushed = new Operation("WINDOW", "SORT PUSHED RANK");
    if (sort.input() instanceof PlanNode.RankFilter filter) {
      visit(filter.input(), addOperator(window, slot.hiding(sort).hiding(filter), pushed, ""));
      return;
    }
    boolean hasChild =
        sort.input() instanceof PlanNode.Receive receive
            && receive.input().input() instanceof PlanNode.RankFilter;
    visit(
        sort.input(),
        addOperator(
            window, slot.hiding(sort), hasChild ? pushed : new Operation("WINDOW", "SORT"), ""));
  }

  /**
   * With a queue below it, the line that iterates stands above the scan that stays, as in Oracle.
   */
  private void partitionWise(PlanNode.PartitionWise wise, Slot slot) {
    Slot below = slot.hiding(wise);
    if (wise.firstQueue().isEmpty()) {
      PartitionLines.Chooser chooser = partitions.of(wise);
      below = addOperator(wise, slot, chooser.operation(), "", slot.combined(wise, 'C'));
      amendLast(line -> line.reading(chooser.partitions()));
    }
    visit(wise.input(), below.runBy(Runners.REPLICAS));
  }

  private void scan(PlanNode.Scan scan, Slot slot) {
    Slot below = slot;
    if (scan.path() instanceof AccessPath.Full && !scan.header().access().isEmpty()) {
      below = addPart(scan, below, new Operation("FILTER"), "");
      amendLast(line -> line.filteringBy(shortened(scan.header().access())));
    }
    for (PlanNode.FilterUse use : scan.joinFilters()) {
      below =
          addPart(
              scan,
              below,
              new Operation("JOIN FILTER", "USE"),
              filterName(partitions.namedFilters() + use.filter()));
    }
    String table = sourceName(scan.source());
    switch (scan.path()) {
      case AccessPath.Full _ -> {
        addOperator(scan, divided(scan, below, true), Operation.scan(scan.source()), table);
        amendLast(line -> line.filteringBy(line.filter()).reading(partitions.ofRows(scan)));
      }
      case AccessPath.FastFull(Index index) -> {
        addOperator(
            scan,
            divided(scan, below, true),
            new Operation("INDEX", "FAST FULL SCAN"),
            index.name());
        amendLast(line -> line.reading(partitions.ofRows(scan)));
      }
      case AccessPath.ByAddress _ ->
          addOperator(scan, below, new Operation("TABLE ACCESS", "BY USER ROWID"), table);
      case AccessPath.Search search ->
          search(scan, search, divided(scan, below, !search.isCorrelated()));
    }
  }

  /** Adds the lines that deal out a scan's granules, or that choose among its partitions. */
  private Slot divided(PlanNode.Scan scan, Slot slot, boolean hasGranules) {
    Slot below = slot;
    if (hasGranules && below.runners() == Runners.SERVERS) {
      below = granules(scan, below);
      amendLast(line -> line.reading(partitions.ofBlocks(scan)));
      return below;
    }
    for (PartitionLines.Chooser chooser : partitions.above(scan)) {
      below = addPart(scan, below, chooser.operation(), "", below.combined(scan, 'C'));
      amendLast(line -> line.reading(chooser.partitions()));
    }
    return below;
  }

  private void search(PlanNode.Scan scan, AccessPath.Search search, Slot slot) {
    Slot below =
        search.hasList() ? addPart(scan, slot, new Operation("INLIST ITERATOR"), "") : slot;
    if (search.fetchesFor(scan)) {
      below = addOperator(scan, below, Operation.fetch(scan, search.index()), scan.source().name());
      amendLast(line -> line.reading(partitions.ofRows(scan)));
    }
    addLine(
        search.header(),
        below,
        Operation.search(search),
        search.index().name(),
        slot.combined(scan, 'P'));
    amendLast(line -> line.reading(partitions.ofRows(scan)));
  }

  private void amendLast(UnaryOperator<PlanLine> change) {
    lines.add(change.apply(lines.removeLast()));
  }

  private Slot granules(PlanNode scan, Slot slot) {
    if (slot.runners() != Runners.SERVERS) {
      return slot;
    }
    Operation operation = slot.isSerial(scan) ? SELECTOR : new Operation("PX BLOCK", "ITERATOR");
    return addPart(scan, slot, operation, "", slot.combined(scan, 'C'));
  }

  private void join(PlanNode.Join join, Slot slot) {
    noteSkew(join);
    if (join.method() instanceof JoinMethod.Hash
        && join.probe() instanceof PlanNode.Buffer buffer
        && buffer.ofJoin()) {
      Slot below =
          addOperator(join, slot.hiding(buffer), Operation.join(join).with("BUFFERED"), "");
      buildSide(join, below);
      visit(buffer.input(), below);
      return;
    }
    Slot below = addOperator(join, slot, Operation.join(join), "");
    buildSide(join, below);
    if (join.method() instanceof JoinMethod.Merge && join.probe() instanceof PlanNode.Sort sort) {
      operator(sort, below, SORT_JOIN);
    } else {
      visit(join.probe(), below);
    }
  }

  private void buildSide(PlanNode.Join join, Slot slot) {
    PlanNode build = join.build();
    Slot below = slot;
    if (join.method() instanceof JoinMethod.Merge) {
      below = addPart(build, below, SORT_JOIN, "");
    }
    for (PlanNode.FilterCreate create : join.joinFilters()) {
      below =
          addPart(
              build,
              below,
              new Operation("JOIN FILTER", "CREATE"),
              filterName(partitions.namedFilters() + create.filter()));
    }
    visit(join.alternative().isPresent() ? join.alternative().get() : build, below);
  }

  /** Oracle marks a send (SKEW) when it knows of popular keys beforehand, as from PQ_SKEW. */
  private void noteSkew(PlanNode.Join join) {
    boolean declared = skewedJoins.contains(join.header().id());
    PlanNode input = join.build();
    while (declared && input instanceof PlanNode.Unary unary) {
      if (unary instanceof PlanNode.StatisticsCollector) {
        skewedCollectors.add(unary.header().id());
        return;
      }
      input = unary.input();
    }
  }

  private void store(PlanNode.Store store, Slot slot) {
    String name = storeName(store.header().id());
    Slot below = addOperator(store, slot, new Operation("TEMP TABLE TRANSFORMATION"), "");
    PlanNode definition = store.definition();
    visit(definition, addPart(definition, below, new Operation("LOAD AS SELECT"), name));
    visit(store.body(), below);
  }

  private void send(PlanNode.Send send, Slot slot) {
    String queue = "Q1," + padded(send.queue(), 2);
    Slot dfo =
        switch (send.producers()) {
          case SERVERS -> new Slot(slot.depth(), Runners.SERVERS, queue, slot.hidden());
          case ONE_SERVER -> new Slot(slot.depth(), Runners.ONE_SERVER, queue, slot.hidden());
          case COORDINATOR -> new Slot(slot.depth(), Runners.COORDINATOR, "", slot.hidden());
        };
    Routing routing = send.routing();
    boolean gathers =
        routing instanceof Routing.OneServer || routing instanceof Routing.ToCoordinator;
    String flow = gathers ? "P->S" : dfo.isSerial(send.input()) ? "S->P" : "P->P";
    Operation operation = Operation.send(routing);
    if (routing instanceof Routing.Hybrid hybrid
        && hybrid.whenSmall() == Routing.WhenSmall.ROUND_ROBIN
        && skewedCollectors.contains(hybrid.collector())) {
      operation = operation.with("(SKEW)");
    }
    var placement = new Placement(dfo.queue(), flow, Operation.distribution(routing));
    Slot below = addOperator(send, dfo, operation, ":TQ1" + padded(send.queue(), 4), placement);
    if (dfo.runners() != Runners.ONE_SERVER) {
      visit(send.input(), below);
    } else if (send.input() instanceof PlanNode.StatisticsCollector collector) {
      Operation collecting = new Operation("STATISTICS COLLECTOR");
      selected(
          collector.input(),
          addOperator(collector, below, collecting, "", below.combined(collector, 'C')));
    } else {
      selected(send.input(), below);
    }
  }

  private void selected(PlanNode node, Slot slot) {
    visit(node, addPart(node, slot, SELECTOR, "", slot.combined(node, 'C')));
  }

  private Slot addOperator(PlanNode node, Slot slot, Operation operation, String name) {
    return addOperator(node, slot, operation, name, slot.combined(node, 'P'));
  }

  /** Adds an operator's main line, which has its predicates. Gives the slot of its children. */
  private Slot addOperator(
      PlanNode node, Slot slot, Operation operation, String name, Placement placement) {
    return addLine(node.header(), slot, operation, name, placement);
  }

  private Slot addLine(
      Header header, Slot slot, Operation operation, String name, Placement placement) {
    lines.add(
        new PlanLine(
            lines.size(),
            header.id(),
            slot.hiding(header).hidden(),
            slot.depth(),
            operation,
            name,
            header.estimate(),
            placement,
            shortened(header.access()),
            shortened(header.filter())));
    return slot.below().hidingNothing();
  }

  private Slot addPart(PlanNode node, Slot slot, Operation operation, String name) {
    return addPart(node, slot, operation, name, slot.combined(node, 'P'));
  }

  /** Adds a further line through which the operator's rows pass. */
  private Slot addPart(
      PlanNode node, Slot slot, Operation operation, String name, Placement placement) {
    Header header = node.header();
    lines.add(
        new PlanLine(
            lines.size(),
            header.id(),
            List.of(),
            slot.depth(),
            operation,
            name,
            header.estimate(),
            placement,
            "",
            ""));
    return slot.below();
  }

  /** Stored results are numbered as they appear, so that the name depends only on the shape. */
  private String storeName(int store) {
    if (!stores.contains(store)) {
      stores.add(store);
    }
    return "SYS_TEMP_" + stores.indexOf(store);
  }

  /** Empty where the operation says it all. */
  private static String sourceName(TableSource source) {
    boolean anonymous =
        source instanceof RowsSource rows
            && (rows.origin() == RowsSource.Origin.DUAL
                || rows.origin() == RowsSource.Origin.VALUES);
    return anonymous ? "" : source.name();
  }

  static String filterName(int filter) {
    return ":BF" + padded(filter, 4);
  }

  private static String padded(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  private static String shortened(String predicate) {
    return predicate.codePointCount(0, predicate.length()) <= MAX_PREDICATE_LENGTH
        ? predicate
        : predicate.substring(0, predicate.offsetByCodePoints(0, MAX_PREDICATE_LENGTH)) + "...";
  }
}
