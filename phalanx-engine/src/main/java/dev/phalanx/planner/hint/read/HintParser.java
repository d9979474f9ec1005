package dev.phalanx.planner.hint.read;

import dev.phalanx.plan.rationale.HintOutcome;
import dev.phalanx.planner.hint.HintedJoinMethod;
import dev.phalanx.planner.hint.IndexHint;
import dev.phalanx.planner.hint.JoinOrder;
import dev.phalanx.planner.hint.Movement;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.hint.WrittenHint;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.runtime.Degree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the arguments of one hint, and makes its requests. */
final class HintParser {
  /** Parentheses in LEADING nest no deeper than a join of this many tables needs. */
  private static final int DEEPEST_NESTING = Long.SIZE;

  private static final Pattern ORDER_TOKEN = Pattern.compile("[()]|[^(),\\s]+");
  private static final Pattern ROWS = Pattern.compile("[0-9]{1,30}(\\.[0-9]*)?(E\\+?[0-9]{1,2})?");

  private static final Set<String> LOAD_FORMS =
      Set.of("NONE", "PARTITION", "RANDOM", "RANDOM_LOCAL");

  private final WrittenHint hint;
  private final List<String> arguments;
  private final TargetResolver names;

  HintParser(WrittenHint hint, List<QueryBlock> blocks) {
    this.hint = hint;
    List<String> all = hint.syntax().arguments();
    boolean addressed = !all.isEmpty() && all.getFirst().startsWith("@");
    arguments = addressed ? all.subList(1, all.size()) : all;
    names =
        new TargetResolver(
            hint, blocks, addressed ? Optional.of(all.getFirst().substring(1)) : Optional.empty());
  }

  <T> void onTables(Topic<T> topic, T value) {
    if (arguments.isEmpty()) {
      expected("(alias)");
    }
    arguments.forEach(name -> onTable(name, topic, value));
  }

  private <T> void onTable(String name, Topic<T> topic, T value) {
    names.table(name).ifPresent(target -> hint.request(topic, target, value));
  }

  <T> void onBlock(Topic<T> topic, T value) {
    if (!arguments.isEmpty()) {
      expected(" with no argument but a @block");
      return;
    }
    onCopy(Target.EVERY_COPY, topic, value);
  }

  private <T> void onCopy(int copy, Topic<T> topic, T value) {
    names
        .block()
        .ifPresent(block -> hint.request(topic, new Target(block.whole(), copy, false), value));
  }

  <T> void onStatement(Topic<T> topic, T value) {
    hint.request(topic, Target.of(hint.block().whole()), value);
  }

  /** A third argument, the number of instances, is of no account. */
  void parallel() {
    String first = arguments.isEmpty() ? "AUTO" : arguments.getFirst();
    Optional<BoundStatement.DegreeHint> whole = DegreeHints.ofStatement(first);
    if (arguments.size() <= 1 && whole.isPresent()) {
      onStatement(DegreeHints.STATEMENT, whole.get());
      return;
    }
    Optional<Degree> degree =
        DegreeHints.parse(arguments.size() == 1 ? "DEFAULT" : arguments.get(1));
    if (degree.isEmpty() || arguments.size() > 3 || first.matches("[-+.0-9]+")) {
      expected("([alias] degree), where the degree is a whole number or DEFAULT");
      return;
    }
    onTable(first, DegreeHints.TABLE, degree.get());
  }

  void noParallel() {
    if (arguments.isEmpty()) {
      onStatement(DegreeHints.STATEMENT, new BoundStatement.DegreeHint.Stated(Degree.SERIAL));
    } else {
      onTables(DegreeHints.TABLE, Degree.SERIAL);
    }
  }

  void ruleSet() {
    if (arguments.size() == 1) {
      onStatement(Topic.RULE_SET, arguments.getFirst().toUpperCase(Locale.ROOT));
    } else {
      expected("('version')");
    }
  }

  void index(IndexHint.Use use) {
    onIndexes(Topic.INDEX, indexes -> IndexHints.of(use, indexes));
    if (use == IndexHint.Use.LOOPS && !arguments.isEmpty()) {
      onTable(arguments.getFirst(), Topic.METHOD, HintedJoinMethod.NL);
    }
  }

  <T> void onIndexes(Topic<T> topic, Function<List<String>, T> value) {
    if (arguments.isEmpty()) {
      expected("(alias [index ...])");
    } else {
      onTable(arguments.getFirst(), topic, value.apply(arguments.subList(1, arguments.size())));
    }
  }

  /** Without a table it asks for what always holds. */
  void adaptive() {
    arguments.forEach(name -> onTable(name, Topic.ADAPTIVE, true));
  }

  void noMerge() {
    if (arguments.isEmpty()) {
      onBlock(Topic.NO_MERGE, true);
    } else {
      onTables(Topic.NO_MERGE, true);
    }
  }

  /** An outline may add which of the plan's groupings it means. */
  void pushdown(boolean wanted) {
    if (arguments.size() == 1 && arguments.getFirst().matches("[1-9][0-9]{0,5}")) {
      onCopy(Integer.parseInt(arguments.getFirst()), Topic.PUSHDOWN, wanted);
    } else {
      onBlock(Topic.PUSHDOWN, wanted);
    }
  }

  void cardinality() {
    if (arguments.isEmpty()
        || arguments.size() > 2
        || !ROWS.matcher(arguments.getLast()).matches()) {
      expected("([alias] rows)");
      return;
    }
    double rows = Double.parseDouble(arguments.getLast());
    if (arguments.size() == 1) {
      onCopy(Target.EVERY_COPY, Topic.CARDINALITY, rows);
    } else {
      onTable(arguments.getFirst(), Topic.CARDINALITY, rows);
    }
  }

  void distribute() {
    String form = arguments.stream().skip(1).collect(Collectors.joining(" "));
    for (Movement movement : Movement.values()) {
      if (movement.words().equals(form)) {
        onTable(arguments.getFirst(), Topic.MOVEMENT, movement);
        return;
      }
    }
    if (LOAD_FORMS.contains(form)) {
      distributeLoad(form);
    } else {
      expected(
          "(alias outer inner), with HASH HASH, BROADCAST NONE, NONE BROADCAST, PARTITION NONE, NONE PARTITION or NONE NONE");
    }
  }

  private void distributeLoad(String form) {
    Optional<Target> loaded = names.loaded(arguments.getFirst());
    if (loaded.isEmpty()) {
      inapplicable("one distribution is for the table that a statement loads; a join takes two");
    } else if (form.equals("PARTITION")) {
      hint.fail(
          HintOutcome.Status.UNUSED,
          "the servers of a load pool their rows by partition without a queue");
    } else {
      hint.request(Topic.SPREAD_LOAD, loaded.get(), !form.equals("NONE"));
    }
  }

  private void inapplicable(String reason) {
    names.table(arguments.getFirst()).ifPresent(_ -> hint.fail(HintOutcome.Status.UNUSED, reason));
  }

  void ordered() {
    if (!arguments.isEmpty()) {
      expected(" with no tables, or LEADING with them");
      return;
    }
    names
        .block()
        .ifPresent(block -> {
          List<JoinOrder.Item> items = new ArrayList<>();
          block
              .tables()
              .keySet()
              .forEach(alias -> items.add(new JoinOrder.Single(Target.of(alias))));
          hint.request(Topic.ORDER, Target.of(block.whole()), new JoinOrder(items, true));
        });
  }

  void leading() {
    Deque<List<JoinOrder.Item>> open = new ArrayDeque<>();
    open.push(new ArrayList<>());
    boolean isResolved = true;
    for (String token : orderTokens()) {
      if (token.equals("(") && open.size() < DEEPEST_NESTING) {
        open.push(new ArrayList<>());
      } else if (token.equals(")") && open.size() > 1 && !open.getFirst().isEmpty()) {
        JoinOrder.Item nested = new JoinOrder.Nested(open.pop());
        open.getFirst().add(nested);
      } else if (token.equals("(") || token.equals(")")) {
        expected("(alias ...)");
        return;
      } else {
        Optional<Target> target = names.table(token);
        isResolved &= target.isPresent();
        open.getFirst().add(new JoinOrder.Single(target.orElse(Target.of(hint.block().whole()))));
      }
    }
    if (!isResolved) {
      return;
    }
    JoinOrder order = new JoinOrder(open.getFirst(), false);
    List<Target> targets = order.targets();
    if (targets.isEmpty() || open.size() > 1) {
      expected("(alias ...)");
    } else if (Set.copyOf(targets).size() < targets.size()) {
      hint.fail(HintOutcome.Status.UNUSED, "it names a table twice");
    } else {
      hint.request(Topic.ORDER, Target.of(targets.getFirst().alias().block().whole()), order);
    }
  }

  private List<String> orderTokens() {
    return arguments.stream()
        .flatMap(argument ->
            argument.contains("(")
                ? ORDER_TOKEN.matcher(argument).results().map(MatchResult::group)
                : Stream.of(argument))
        .toList();
  }

  private void expected(String form) {
    hint.fail(HintOutcome.Status.SYNTAX_ERROR, "expected " + hint.syntax().name() + form);
  }
}
