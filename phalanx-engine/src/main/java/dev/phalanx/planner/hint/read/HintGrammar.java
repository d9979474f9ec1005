package dev.phalanx.planner.hint.read;

import dev.phalanx.plan.Queuing;
import dev.phalanx.planner.hint.HintedJoinMethod;
import dev.phalanx.planner.hint.IndexHint;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.hint.WrittenHint;
import dev.phalanx.runtime.Degree;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The names of the hints that are obeyed, each with the rule that reads its arguments. */
final class HintGrammar {
  private static final Map<String, Consumer<HintParser>> RULES = grammar();

  private HintGrammar() {}

  static Set<String> names() {
    return RULES.keySet();
  }

  /** Makes the hint's requests, or notes on it why there are none. */
  static void parse(WrittenHint hint, List<QueryBlock> blocks) {
    HintParser parser = new HintParser(hint, blocks);
    Consumer<HintParser> rule = RULES.get(hint.syntax().name());
    if (rule == null) {
      Vocabulary.explain(hint, names());
    } else {
      rule.accept(parser);
    }
  }

  private static Map<String, Consumer<HintParser>> grammar() {
    Map<String, Consumer<HintParser>> grammar = new TreeMap<>();
    grammar.put("PARALLEL", HintParser::parallel);
    grammar.put("SHARED", HintParser::parallel);
    grammar.put("NO_PARALLEL", HintParser::noParallel);
    grammar.put("NOPARALLEL", HintParser::noParallel);
    grammar.put("LEADING", HintParser::leading);
    grammar.put("ORDERED", HintParser::ordered);
    grammar.put("PQ_DISTRIBUTE", HintParser::distribute);
    grammar.put("CARDINALITY", HintParser::cardinality);
    grammar.put("OPTIMIZER_FEATURES_ENABLE", HintParser::ruleSet);
    grammar.put("FULL", parser -> parser.onTables(Topic.FULL_SCAN, true));
    for (String name : List.of("INDEX", "INDEX_ASC", "INDEX_RS_ASC", "INDEX_COMBINE")) {
      grammar.put(name, parser -> parser.index(IndexHint.Use.SEARCH));
    }
    grammar.put("INDEX_FFS", parser -> parser.index(IndexHint.Use.FAST_FULL));
    grammar.put("NO_INDEX", parser -> parser.index(IndexHint.Use.NEVER));
    grammar.put("USE_NL_WITH_INDEX", parser -> parser.index(IndexHint.Use.LOOPS));
    grammar.put(
        "PARALLEL_INDEX", parser -> parser.onIndexes(Topic.INDEX_DEGREE, IndexHints::withDegree));
    for (String name : List.of("NO_PARALLEL_INDEX", "NOPARALLEL_INDEX")) {
      grammar.put(
          name,
          parser ->
              parser.onIndexes(
                  Topic.INDEX_DEGREE, indexes -> IndexHints.of(Degree.SERIAL, indexes)));
    }
    grammar.put("ADAPTIVE_PLAN", HintParser::adaptive);
    grammar.put("NO_MERGE", HintParser::noMerge);
    grammar.put("MATERIALIZE", parser -> parser.onBlock(Topic.MATERIALIZE, true));
    grammar.put("INLINE", parser -> parser.onBlock(Topic.MATERIALIZE, false));
    grammar.put("GBY_PUSHDOWN", parser -> parser.pushdown(true));
    grammar.put("NO_GBY_PUSHDOWN", parser -> parser.pushdown(false));
    Map.of(
            "PLACE_GROUP_BY",
            Topic.PLACE_GROUPING,
            "PLACE_DISTINCT",
            Topic.PLACE_DISTINCT,
            "COALESCE_SQ",
            Topic.SHARE_TOTALS,
            "OR_EXPAND",
            Topic.EXPAND_ALTERNATIVES)
        .forEach((name, rewrite) -> {
          grammar.put(name, parser -> parser.onStatement(rewrite, true));
          grammar.put("NO_" + name, parser -> parser.onStatement(rewrite, false));
        });
    grammar.put("NO_QUERY_TRANSFORMATION", parser -> parser.onStatement(Topic.REWRITES, false));
    grammar.put("APPEND", parser -> parser.onStatement(Topic.APPEND, true));
    grammar.put("APPEND_VALUES", parser -> parser.onStatement(Topic.APPEND, true));
    grammar.put("NOAPPEND", parser -> parser.onStatement(Topic.APPEND, false));
    grammar.put("ENABLE_PARALLEL_DML", parser -> parser.onStatement(Topic.PARALLEL_DML, true));
    grammar.put("DISABLE_PARALLEL_DML", parser -> parser.onStatement(Topic.PARALLEL_DML, false));
    grammar.put("STATEMENT_QUEUING", parser -> parser.onStatement(Topic.QUEUING, Queuing.ALWAYS));
    grammar.put("NO_STATEMENT_QUEUING", parser -> parser.onStatement(Topic.QUEUING, Queuing.NEVER));
    for (HintedJoinMethod method : HintedJoinMethod.values()) {
      grammar.put("USE_" + method, parser -> parser.onTables(Topic.METHOD, method));
      grammar.put("NO_USE_" + method, parser -> parser.onTables(Topic.AVOIDED_METHOD, method));
      grammar.put(method + "_SJ", parser -> parser.onBlock(Topic.METHOD, method));
      grammar.put(method + "_AJ", parser -> parser.onBlock(Topic.METHOD, method));
    }
    Map.of(
            "SWAP_JOIN_INPUTS",
            Topic.SWAP,
            "PX_JOIN_FILTER",
            Topic.JOIN_FILTER,
            "PQ_REPLICATE",
            Topic.REPLICATE,
            "PQ_SKEW",
            Topic.SKEW)
        .forEach((name, topic) -> {
          grammar.put(name, parser -> parser.onTables(topic, true));
          grammar.put("NO_" + name, parser -> parser.onTables(topic, false));
        });
    Vocabulary.OUTLINE_FRAME.forEach(name -> grammar.put(name, _ -> {}));
    return grammar;
  }
}
