package dev.phalanx.planner.rewrite;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Subqueries;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Rewriting changes no answer, raises no new error, and leaves only what execution offers. */
class RewriterTest {
  @Test
  void keepsTheAnswersOfRandomQueries() {
    RandomCase.draw(1, 2_000)
        .forEach(drawn -> assertDoesNotThrow(() -> check(drawn), drawn::toString));
  }

  private static void check(RandomCase drawn) {
    PlanningContext context = RandomCase.newContext();
    Relation original = drawn.bind(context);
    Relation rewritten = Rewriter.rewrite(original, context, true);

    assertEquals(original.output(), rewritten.output());
    checkForm(rewritten, new HashSet<>());
    drawn.expected().ifPresent(rows -> assertEquals(rows, NaiveEvaluator.evaluate(rewritten)));
  }

  private static void checkForm(Relation relation, Set<Attribute> defined) {
    Set<Attribute> own = new HashSet<>(relation.output());
    assertEquals(relation.output().size(), own.size(), "an attribute is emitted twice");
    Set<Attribute> inputs = new HashSet<>();
    for (Relation input : Relations.inputs(relation)) {
      checkForm(input, defined);
      inputs.addAll(input.output());
    }
    own.removeAll(inputs);
    own.forEach(attribute -> assertTrue(defined.add(attribute), "an attribute is defined twice"));
    for (Scalar scalar : Relations.scalars(relation)) {
      assertFalse(Subqueries.occurIn(scalar), "a subquery remains");
      assertTrue(inputs.containsAll(Scalars.references(scalar)), "an outer reference remains");
    }
    if (relation instanceof Relation.Aggregate aggregate) {
      assertFalse(aggregate.aggregations().stream().anyMatch(Relation.Aggregation::distinct));
    }
  }
}
