package dev.phalanx.planner.bind.scope;

import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Scalar;
import java.util.List;

/**
 * An attribute under the name by which a statement knows it.
 *
 * @param untyped whether it is a bare NULL, which takes a type anew wherever it is used
 * @param anonymous whether its name is merely the text of an expression
 */
public record NamedColumn(String name, Attribute attribute, boolean untyped, boolean anonymous) {
  public NamedColumn(String name, Attribute attribute) {
    this(name, attribute, false, false);
  }

  public Scalar value() {
    return untyped ? Conversions.NULL : attribute.reference();
  }

  public NamedColumn named(String newName) {
    return new NamedColumn(newName, attribute, untyped, false);
  }

  public NamedColumn heldBy(Attribute newAttribute) {
    return new NamedColumn(name, newAttribute, untyped, anonymous);
  }

  public static List<Attribute> attributes(List<NamedColumn> columns) {
    return columns.stream().map(NamedColumn::attribute).toList();
  }
}
