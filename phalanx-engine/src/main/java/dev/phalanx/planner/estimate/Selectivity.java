package dev.phalanx.planner.estimate;

import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.represent.ConstantFolder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The share of rows that satisfy a conjunction. Conditions on different values are taken to be
 * independent. Those on one value each narrow what the next sees, so two bounds make one range.
 */
public final class Selectivity {
  private static final double UNKNOWN = 0.5;
  private static final double UNKNOWN_RANGE = 1.0 / 3;

  /** The least that a guess keeps, as opposed to a conclusion from a table's exact range. */
  private static final double LEAST_GUESS = 0.02;

  /** A function such as SUBSTR may map any number of values to a few, so no more are assumed. */
  private static final double MOST_RESULTS = 100;

  /** What each character that a LIKE pattern spells out keeps. */
  private static final double PER_PATTERN_CHARACTER = 0.6;

  /** What the conditions on one value have left of it, and of the rows. */
  private record Restriction(ValueProfile values, double share) {}

  private final Profile input;
  private final Map<Attribute, Restriction> restrictions = new HashMap<>();
  private final double share;

  private Selectivity(Profile input, List<Scalar> conjuncts) {
    this.input = input;
    double product = 1;
    for (Scalar conjunct : conjuncts) {
      product *= Math.clamp(apply(conjunct), 0, 1);
    }
    share = product;
  }

  public static double of(Profile input, List<Scalar> conjuncts) {
    return new Selectivity(input, conjuncts).share;
  }

  /** The rows that satisfy all conjuncts. */
  public static Profile filter(Profile input, List<Scalar> conjuncts) {
    if (conjuncts.isEmpty()) {
      return input;
    }
    Selectivity selectivity = new Selectivity(input, conjuncts);
    return new Profile(
        input.rows() * selectivity.share, input.attributes(), selectivity::remaining);
  }

  private ValueProfile remaining(Attribute attribute) {
    Restriction own = restrictions.get(attribute);
    if (own == null) {
      ValueProfile values = input.of(attribute);
      return values.sampled(Calendars.advance(values) ? values.distinct() : input.rows(), share);
    }
    return own.share() == 0
        ? own.values()
        : own.values().sampled(input.rows() * own.share(), share / own.share());
  }

  private double apply(Scalar condition) {
    return switch (condition) {
      case Scalar.Literal literal -> Boolean.TRUE.equals(literal.value()) ? 1 : 0;
      case Scalar.And and -> of(input, and.terms());
      case Scalar.Or or -> either(or.terms());
      case Scalar.Not(Scalar.IsNull(Scalar operand)) ->
          restrict(operand, 1, current(operand).span());
      case Scalar.Not(Scalar operand) -> Math.max(LEAST_GUESS, 1 - of(input, List.of(operand)));
      case Scalar.IsNull(Scalar operand) -> current(operand).nullFraction();
      case Scalar.InList(Scalar operand, var constants) -> among(operand, constants.size());
      case Scalar.Comparison comparison -> compare(comparison);
      case Scalar.Call call when call.function().name().equals("LIKE") -> like(call.arguments());
      default -> UNKNOWN;
    };
  }

  /** An attribute that every term restricts is left with the values that any of them allows. */
  private double either(List<Scalar> terms) {
    double missed = 1;
    Map<Attribute, Double> allowed = null;
    for (Scalar term : terms) {
      Selectivity branch = new Selectivity(input, Scalars.conjuncts(term));
      missed *= 1 - branch.share;
      Map<Attribute, Double> common = new HashMap<>();
      for (var entry : branch.restrictions.entrySet()) {
        Double sofar = allowed == null ? Double.valueOf(0) : allowed.get(entry.getKey());
        if (sofar != null) {
          common.put(entry.getKey(), sofar + entry.getValue().share());
        }
      }
      allowed = common;
    }
    Objects.requireNonNull(allowed)
        .forEach((attribute, kept) ->
            restrict(
                attribute.reference(), Math.min(1, kept), current(attribute.reference()).span()));
    return 1 - missed;
  }

  private double compare(Scalar.Comparison comparison) {
    ComparisonOperator operator = comparison.operator();
    if (ConstantFolder.peek(comparison.right()) instanceof Scalar.Literal constant) {
      return compare(comparison.left(), operator, constant.value());
    }
    if (ConstantFolder.peek(comparison.left()) instanceof Scalar.Literal constant) {
      return compare(comparison.right(), operator.mirrored(), constant.value());
    }
    if (operator == ComparisonOperator.EQUAL && isUnknownValue(comparison.right())) {
      return among(comparison.left(), 1);
    }
    ValueProfile left = current(comparison.left());
    ValueProfile right = current(comparison.right());
    double known = (1 - left.nullFraction()) * (1 - right.nullFraction());
    double equal = 1 / Math.max(left.domain(), right.domain());
    return switch (operator) {
      case EQUAL -> known * equal;
      case NOT_DISTINCT -> known * equal + left.nullFraction() * right.nullFraction();
      case NOT_EQUAL -> known * Math.max(UNKNOWN, 1 - equal);
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> known * UNKNOWN;
    };
  }

  private double compare(Scalar subject, ComparisonOperator operator, @Nullable Object constant) {
    ValueProfile values = current(subject);
    if (constant == null) {
      return operator == ComparisonOperator.NOT_DISTINCT ? values.nullFraction() : 0;
    }
    return switch (operator) {
      case EQUAL, NOT_DISTINCT -> among(subject, 1);
      case NOT_EQUAL ->
          restrict(subject, Math.max(UNKNOWN, 1 - 1 / values.distinct()), values.span());
      case LESS -> bound(subject, values.shareBelow(constant, false), true);
      case LESS_OR_EQUAL -> bound(subject, values.shareBelow(constant, true), true);
      case GREATER -> bound(subject, values.shareBelow(constant, true), false);
      case GREATER_OR_EQUAL -> bound(subject, values.shareBelow(constant, false), false);
    };
  }

  private static boolean isUnknownValue(Scalar scalar) {
    return Scalars.hasParameter(scalar) && Scalars.references(scalar).isEmpty();
  }

  private double among(Scalar subject, int constants) {
    ValueProfile values = current(subject);
    boolean unknown =
        values.lineage().scans().isEmpty()
            && Double.isInfinite(ValueProfile.positions(values.representation()));
    double distinct = unknown ? Math.min(MOST_RESULTS, values.distinct()) : values.distinct();
    return restrict(subject, Math.min(1, constants / distinct), values.span());
  }

  private double bound(Scalar subject, OptionalDouble limit, boolean isUpper) {
    ValueProfile values = current(subject);
    ValueProfile.Span span = values.span();
    if (limit.isEmpty() || span.length() == 0) {
      return restrict(subject, UNKNOWN_RANGE, span);
    }
    ValueProfile.Span narrowed =
        isUpper
            ? new ValueProfile.Span(span.from(), Math.min(span.to(), limit.getAsDouble()))
            : new ValueProfile.Span(Math.max(span.from(), limit.getAsDouble()), span.to());
    double least = values.lineage().scans().isEmpty() ? LEAST_GUESS : 0;
    return restrict(subject, Math.max(least, narrowed.length() / span.length()), narrowed);
  }

  private double like(List<Scalar> arguments) {
    if (!(ConstantFolder.peek(arguments.get(1)) instanceof Scalar.Literal(String pattern, _))) {
      return UNKNOWN_RANGE;
    }
    int spelled = pattern.replace("%", "").replace("_", "").length();
    ValueProfile values = current(arguments.getFirst());
    double least = Math.max(LEAST_GUESS, 1 / values.distinct());
    double kept = Math.max(least, Math.pow(PER_PATTERN_CHARACTER, spelled));
    return restrict(arguments.getFirst(), kept, values.span());
  }

  /** Keeps a share of the subject's values, and returns the share of the rows that hold them. */
  private double restrict(Scalar subject, double kept, ValueProfile.Span span) {
    ValueProfile values = current(subject);
    double rows = kept * (1 - values.nullFraction());
    if (subject instanceof Scalar.Reference(Attribute attribute)) {
      Restriction earlier = restrictions.get(attribute);
      double total = earlier == null ? rows : earlier.share() * rows;
      restrictions.put(attribute, new Restriction(values.restricted(kept, span), total));
    }
    return rows;
  }

  private ValueProfile current(Scalar subject) {
    Restriction restriction =
        subject instanceof Scalar.Reference(Attribute attribute)
            ? restrictions.get(attribute)
            : null;
    return restriction == null ? input.of(subject) : restriction.values();
  }
}
