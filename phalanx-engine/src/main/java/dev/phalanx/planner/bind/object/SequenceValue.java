package dev.phalanx.planner.bind.object;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.object.Sequence;
import dev.phalanx.storage.object.SessionSequence;
import java.lang.reflect.Method;
import java.util.List;

/**
 * NEXTVAL or CURRVAL.
 *
 * @param isShared whether all uses in one row have the same value. Those of an identity do not
 */
public record SequenceValue(SessionSequence sequence, boolean isNext, boolean isShared)
    implements ScalarFunction {
  public static final String NEXT = "NEXTVAL";
  private static final String CURRENT = "CURRVAL";
  private static final Method VALUE = Methods.of(SequenceValue.class, "value");

  /** Whether the name has the form of a sequence's value. */
  public static boolean isNamedBy(QualifiedName name) {
    return !name.qualifier().isEmpty() && (name.name().equals(NEXT) || name.name().equals(CURRENT));
  }

  public static long value(SequenceValue function) {
    return function.isNext ? function.sequence.next() : function.sequence.current();
  }

  @Override
  public String name() {
    return sequence.name() + "." + (isNext ? NEXT : CURRENT);
  }

  @Override
  public List<SqlType> parameters() {
    return List.of();
  }

  @Override
  public SqlType result() {
    return SqlType.NUMBER;
  }

  @Override
  public Volatility volatility() {
    return Volatility.ROW;
  }

  @Override
  public boolean canFail() {
    return true;
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  /** The range is that of every sequence, as this one may be altered while the statement runs. */
  @Override
  public Implementation specialize(List<Representation> arguments) {
    Representation result = new Representation.Fixed(0, -Sequence.LIMIT, Sequence.LIMIT, 1, false);
    return new Implementation(VALUE, arguments, List.of(this), result, true);
  }
}
