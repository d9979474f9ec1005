package dev.phalanx.planner.estimate;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.represent.ScalarLowering;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What the rows of a relation are expected to look like. An attribute's values are worked out when
 * first asked for, since join ordering makes many profiles and asks each about a few keys.
 */
public final class Profile {
  /** Keeps the products of many large tables finite. */
  private static final double MOST_ROWS = 1e30;

  private final double rows;
  private final AttributeSet attributes;
  private final Function<Attribute, ValueProfile> derivation;
  private final Map<Attribute, ValueProfile> derived = new HashMap<>();

  Profile(double rows, AttributeSet attributes, Function<Attribute, ValueProfile> derivation) {
    this.rows = Math.clamp(rows, 1, MOST_ROWS);
    this.attributes = attributes;
    this.derivation = derivation;
  }

  /** At least 1: a guess of none would make every plan above it look free. */
  public double rows() {
    return rows;
  }

  public AttributeSet attributes() {
    return attributes;
  }

  public ValueProfile of(Attribute attribute) {
    ValueProfile values = derived.get(attribute);
    if (values == null) {
      values = derivation.apply(attribute);
      derived.put(attribute, values);
    }
    return values;
  }

  /** A computed value has as many values as its inputs have combinations, if its range allows. */
  public ValueProfile of(Scalar scalar) {
    if (scalar instanceof Scalar.Reference(Attribute attribute)) {
      return of(attribute);
    }
    List<Attribute> inputs = List.copyOf(Scalars.references(scalar));
    List<Field> fields = new ArrayList<>();
    double distinct = Scalars.isVolatile(scalar) ? rows : 1;
    double nulls = 0;
    for (Attribute input : inputs) {
      ValueProfile values = of(input);
      fields.add(new Field(input.type(), values.representation().withNullable(true)));
      distinct *= values.distinct();
      nulls = Math.max(nulls, values.nullFraction());
    }
    Representation result = new ScalarLowering(inputs, fields).lower(scalar).representation();
    return ValueProfile.computed(result, Math.min(rows, distinct), result.nullable() ? nulls : 0);
  }

  /** The profile of so many of these rows, or of copies of them. */
  public Profile withRows(double count) {
    return new Profile(count, attributes, attribute -> of(attribute).sampled(rows, count / rows));
  }

  /** The number of different combinations of the keys' values. */
  public double groups(List<Attribute> keys) {
    List<ValueProfile> leaders = new ArrayList<>();
    List<Double> combinations = new ArrayList<>();
    for (Attribute key : keys) {
      ValueProfile values = of(key);
      double count = values.distinct() + (values.nullFraction() > 0 ? 1 : 0);
      int table = 0;
      while (table < leaders.size() && Double.isInfinite(sharedRows(leaders.get(table), values))) {
        table++;
      }
      if (table == leaders.size()) {
        leaders.add(values);
        combinations.add(count);
        continue;
      }
      // Columns of one table have no more combinations than it has rows left.
      ValueProfile leader = leaders.get(table);
      ValueProfile finest = leader.domain() >= values.domain() ? leader : values;
      double rowsLeft = sharedRows(leader, values) * finest.distinct() / finest.domain();
      leaders.set(table, finest);
      combinations.set(table, Math.min(combinations.get(table) * count, Math.max(count, rowsLeft)));
    }
    double product = 1;
    for (double count : combinations) {
      product *= count;
    }
    return Math.min(rows, product);
  }

  private static double sharedRows(ValueProfile first, ValueProfile second) {
    return first.lineage().rowsSharedWith(second.lineage());
  }
}
