package dev.phalanx.planner.logical;

import dev.phalanx.data.SqlType;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one plan takes from its statement's bind values. A plan with parameters looks at the values
 * for its estimates, and is right for any others of the same types, except where it notes here that
 * it has used a value itself.
 */
public final class Peeks {
  private final boolean makesParameters;
  private final int bindCount;
  private final BitSet pinned = new BitSet();
  private final Map<Scalar, Scalar.Derived> derived = new LinkedHashMap<>();
  private Verdict verdict = Verdict.GENERAL;

  /** Whether a plan with parameters should run. A later verdict prevails over an earlier one. */
  public enum Verdict {
    GENERAL,
    /** These values make a formula fail or give NULL, which a parameter cannot. Others may do. */
    UNUSUAL_VALUES,
    /** The statement is to be planned for its values, whatever they are. */
    NEEDS_VALUES
  }

  private Peeks(boolean makesParameters, int bindCount) {
    this.makesParameters = makesParameters;
    this.bindCount = bindCount;
  }

  /** For a plan in which the binds are literals. */
  public static Peeks asLiterals() {
    return new Peeks(false, 0);
  }

  public static Peeks asParameters(int bindCount) {
    return new Peeks(true, bindCount);
  }

  public boolean makesParameters() {
    return makesParameters;
  }

  /**
   * The scalar with literals for the binds that have values, which the plan then holds only for.
   */
  public Scalar pin(Scalar scalar) {
    if (scalar instanceof Scalar.Bind(int slot, _, SqlType type, Object value) && value != null) {
      pinned.set(slot);
      return new Scalar.Literal(value, type);
    }
    return makesParameters ? Scalars.mapOperands(scalar, this::pin) : scalar;
  }

  /** The binds whose values the plan holds, by their positions. */
  public BitSet pinned() {
    return (BitSet) pinned.clone();
  }

  /** The parameter for a formula of parameters and literals, which has this value now. */
  public Scalar.Derived derive(Scalar formula, Object value) {
    return derived.computeIfAbsent(
        formula, _ -> new Scalar.Derived(bindCount + derived.size(), formula, value));
  }

  /** In the order of their slots, so each comes after those that it needs. */
  public List<Scalar.Derived> derived() {
    return List.copyOf(derived.values());
  }

  public void judge(Verdict found) {
    if (found.compareTo(verdict) > 0) {
      verdict = found;
    }
  }

  public Verdict verdict() {
    return verdict;
  }
}
