package dev.phalanx.monitor.display;

import dev.phalanx.monitor.display.PlanLine.Placement;
import dev.phalanx.plan.Header;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Turns operators into lines. Most have one. A projection has none, and the parts of a scan or a
 * join that Oracle shows separately, such as granules and join filters, have their own.
 */
final class PlanLayout {
  private final List<PlanLine> lines = new ArrayList<>();
  private final List<Integer> stores = new ArrayList<>();

  /** Where the next line goes: its depth, and the table queue that its DFO feeds, if any. */
  private record Slot(int depth, String queue) {
    boolean inDfo() {
      return !queue.isEmpty();
    }

    /** PCWP and its kin: parallel or single-server, combined with the parent or the child. */
    Placement combined(PlanNode node, char with) {
      return inDfo()
          ? new Placement(queue, (onOneServer(node) ? "SCW" : "PCW") + with, "")
          : Placement.SERIAL;
    }
  }

  private PlanLayout() {}

  static List<PlanLine> linesOf(Plan plan) {
    PlanLayout layout = new PlanLayout();
    Slot top = new Slot(0, "");
    layout.visit(plan.root(), layout.addPart(plan.root(), top, Operations.statement(plan), ""));
    return List.copyOf(layout.lines);
  }

  private void visit(PlanNode node, Slot slot) {
    switch (node) {
      case PlanNode.Project project -> visit(project.input(), slot);
      case PlanNode.Scan scan -> scan(scan, slot);
      case PlanNode.Join join -> join(join, slot);
      case PlanNode.Send send -> send(send, slot);
      case PlanNode.Store store -> store(store, slot);
      case PlanNode.StoredScan scan ->
          operator(scan, granules(scan, slot), "TABLE ACCESS FULL", storeName(scan.store()));
      case PlanNode.Write write ->
          operator(write, slot, Operations.write(write.kind(), slot.inDfo()), write.table());
      case PlanNode.Replicate replicate -> visit(replicate.input(), slot);
      case PlanNode.Buffer _ -> operator(node, slot, "BUFFER SORT", "");
      case PlanNode.StatisticsCollector _ -> operator(node, slot, "STATISTICS COLLECTOR", "");
      case PlanNode.Filter _ -> operator(node, slot, "FILTER", "");
      case PlanNode.Expand _ -> operator(node, slot, "EXPAND", "");
      case PlanNode.Aggregate aggregate ->
          operator(node, slot, Operations.aggregate(aggregate), "");
      case PlanNode.Sort sort -> operator(node, slot, Operations.sort(sort), "");
      case PlanNode.Limit _ -> operator(node, slot, "COUNT STOPKEY", "");
      case PlanNode.NumberRows _ -> operator(node, slot, "COUNT", "");
      case PlanNode.UnionAll _ -> operator(node, slot, "UNION-ALL", "");
      case PlanNode.Receive _ -> operator(node, slot, "PX RECEIVE", "");
      case PlanNode.Coordinator _ -> operator(node, slot, "PX COORDINATOR", "");
    }
  }

  private void operator(PlanNode node, Slot slot, String operation, String name) {
    Slot below = addOperator(node, slot, operation, name);
    for (PlanNode input : node.inputs()) {
      visit(input, below);
    }
  }

  private void scan(PlanNode.Scan scan, Slot slot) {
    Slot below = slot;
    for (PlanNode.FilterUse use : scan.joinFilters()) {
      below = addPart(scan, below, "JOIN FILTER USE", filterName(use.filter()));
    }
    TableSource source = scan.source();
    operator(scan, granules(scan, below), Operations.scan(source), Operations.scanned(source));
  }

  private Slot granules(PlanNode scan, Slot slot) {
    if (!slot.inDfo()) {
      return slot;
    }
    String operation = onOneServer(scan) ? "PX SELECTOR" : "PX BLOCK ITERATOR";
    return add(withoutPredicates(scan), slot, operation, "", slot.combined(scan, 'C'));
  }

  private void join(PlanNode.Join join, Slot slot) {
    Slot below = addOperator(join, slot, Operations.join(join), "");
    Slot build = below;
    for (PlanNode.FilterCreate create : join.joinFilters()) {
      build = addPart(join.build(), build, "JOIN FILTER CREATE", filterName(create.filter()));
    }
    visit(join.build(), build);
    visit(join.probe(), below);
  }

  private void store(PlanNode.Store store, Slot slot) {
    String name = storeName(store.header().id());
    Slot below = addOperator(store, slot, "TEMP TABLE TRANSFORMATION", "");
    visit(store.definition(), addPart(store.definition(), below, "LOAD AS SELECT", name));
    visit(store.body(), below);
  }

  private void send(PlanNode.Send send, Slot slot) {
    Slot dfo = new Slot(slot.depth(), String.format(Locale.ROOT, "Q1,%02d", send.queue()));
    String flow =
        switch (send.routing()) {
          case Routing.OneServer _, Routing.ToCoordinator _ -> "P->S";
          case Routing.Hash _,
              Routing.Broadcast _,
              Routing.RoundRobin _,
              Routing.Hybrid _,
              Routing.Range _ ->
              onOneServer(send.input()) ? "S->P" : "P->P";
        };
    var placement = new Placement(dfo.queue(), flow, Operations.distribution(send.routing()));
    String name = String.format(Locale.ROOT, ":TQ1%04d", send.queue());
    visit(send.input(), add(send.header(), dfo, Operations.send(send.routing()), name, placement));
  }

  /** Adds an operator's main line, which has its predicates. */
  private Slot addOperator(PlanNode node, Slot slot, String operation, String name) {
    return add(node.header(), slot, operation, name, slot.combined(node, 'P'));
  }

  /** Adds a further line through which the operator's rows pass. */
  private Slot addPart(PlanNode node, Slot slot, String operation, String name) {
    return add(withoutPredicates(node), slot, operation, name, slot.combined(node, 'P'));
  }

  /** Adds a line, and gives the slot of its children. */
  private Slot add(Header header, Slot slot, String operation, String name, Placement placement) {
    lines.add(
        new PlanLine(
            lines.size(),
            header.id(),
            slot.depth(),
            operation,
            name,
            header.estimate(),
            placement,
            header.access(),
            header.filter()));
    return new Slot(slot.depth() + 1, slot.queue());
  }

  /** Stored results are numbered as they appear, so that the name depends only on the shape. */
  private String storeName(int store) {
    if (!stores.contains(store)) {
      stores.add(store);
    }
    return "SYS_TEMP_" + stores.indexOf(store);
  }

  private static String filterName(int filter) {
    return String.format(Locale.ROOT, ":BF%04d", filter);
  }

  private static Header withoutPredicates(PlanNode node) {
    Header header = node.header();
    return new Header(header.id(), header.output(), header.estimate(), "", "");
  }

  /** Whether a single server of its DFO gets all the rows of this node. */
  private static boolean onOneServer(PlanNode node) {
    return switch (node) {
      case PlanNode.Scan scan -> scan.source() instanceof RowsSource;
      case PlanNode.StoredScan _ -> false;
      case PlanNode.Receive receive -> receive.input().routing() instanceof Routing.OneServer;
      default -> node.inputs().stream().allMatch(PlanLayout::onOneServer);
    };
  }
}
