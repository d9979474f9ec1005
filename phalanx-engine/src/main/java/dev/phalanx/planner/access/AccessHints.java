package dev.phalanx.planner.access;

import dev.phalanx.planner.hint.IndexHint;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.runtime.Degree;
import dev.phalanx.storage.index.Index;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The hints on how one scan reaches its rows. Together they say which ways are allowed. */
record AccessHints(
    Relation.Scan scan,
    List<Request<Boolean>> full,
    List<Request<IndexHint<IndexHint.Use>>> indexes,
    List<Request<IndexHint<Degree>>> degrees,
    List<Request<Boolean>> adaptive) {

  static AccessHints on(Relation.Scan scan, StatementHints hints, Predicate<Target> names) {
    return new AccessHints(
        scan,
        on(Topic.FULL_SCAN, hints, names),
        on(Topic.INDEX, hints, names),
        on(Topic.INDEX_DEGREE, hints, names),
        on(Topic.ADAPTIVE, hints, names));
  }

  /** Whether a hint asks for it. */
  boolean want(Access access) {
    return switch (access) {
      case Access.Full _ -> !full.isEmpty();
      case Access.ByAddress _ -> false;
      case Access.FastFull(Index index) -> say(IndexHint.Use.FAST_FULL, index);
      case Access.Search search -> say(IndexHint.Use.SEARCH, search.keys().index());
    };
  }

  /** Whether any hint asks for a way that exists, which rules out all that none asks for. */
  boolean wantAnyOf(List<Index> existing) {
    return !full.isEmpty()
        || existing.stream()
            .anyMatch(index ->
                say(IndexHint.Use.SEARCH, index)
                    || (say(IndexHint.Use.FAST_FULL, index)
                        && SearchKeys.covers(index, scan.columns())));
  }

  boolean say(IndexHint.Use use, Index index) {
    for (Request<IndexHint<IndexHint.Use>> request : indexes) {
      if (request.value().wish() == use && request.value().means(index, scan.source())) {
        return true;
      }
    }
    return false;
  }

  Optional<Degree> degreeOf(Index index) {
    return degrees.stream()
        .map(Request::value)
        .filter(hint -> hint.means(index, scan.source()))
        .map(IndexHint::wish)
        .findFirst();
  }

  /** Marks them, given that the plan node with that id reaches the rows in this way. */
  void report(Access access, boolean inLoops, int node) {
    for (Request<Boolean> request : full) {
      mark(
          request,
          access instanceof Access.Full,
          node,
          "another hint asks for an index, which is cheaper");
    }
    for (Request<IndexHint<IndexHint.Use>> request : indexes) {
      boolean isMeant = uses(access, request.value());
      boolean isObeyed =
          switch (request.value().wish()) {
            case SEARCH -> isMeant && access instanceof Access.Search;
            case FAST_FULL -> isMeant && access instanceof Access.FastFull;
            case LOOPS -> isMeant && inLoops;
            case NEVER -> !isMeant;
          };
      mark(request, isObeyed, node, whyNot(request.value()));
    }
    for (Request<IndexHint<Degree>> request : degrees) {
      request.locate(node);
      if (!uses(access, request.value())) {
        request.markUnused("the plan does not read such an index");
      } else if (request.value().wish().equals(Degree.SERIAL)) {
        request.markUsed();
      } else {
        request.markUsedIfParallel();
      }
    }
    adaptive.forEach(
        request -> mark(request, inLoops, node, "the join is not nested loops into an index"));
  }

  private boolean uses(Access access, IndexHint<?> hint) {
    return access.usedIndex().filter(index -> hint.means(index, scan.source())).isPresent();
  }

  private String whyNot(IndexHint<IndexHint.Use> hint) {
    List<Index> meant =
        AccessPaths.indexesOf(scan).stream()
            .filter(index -> hint.means(index, scan.source()))
            .toList();
    if (meant.isEmpty()) {
      return scan.source().name() + " has no such index that is usable and visible";
    }
    if (hint.wish() == IndexHint.Use.FAST_FULL
        && meant.stream().noneMatch(index -> SearchKeys.covers(index, scan.columns()))) {
      return "the index lacks a column that the statement reads";
    }
    return hint.wish() == IndexHint.Use.LOOPS
        ? "the table is not the inner one of a join on the index's leading column"
        : "another hint on the table prevails";
  }

  private static void mark(Request<?> request, boolean isObeyed, int node, String whyNot) {
    request.locate(node);
    if (isObeyed) {
      request.markUsed();
    } else {
      request.markUnused(whyNot);
    }
  }

  private static <T> List<Request<T>> on(
      Topic<T> topic, StatementHints hints, Predicate<Target> names) {
    List<Request<T>> requests = hints.on(topic);
    requests.removeIf(request -> !names.test(request.target()));
    return requests;
  }
}
