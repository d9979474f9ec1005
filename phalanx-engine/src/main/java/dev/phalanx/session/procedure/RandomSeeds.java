package dev.phalanx.session.procedure;

import java.util.List;
import java.util.Optional;

/** The procedure of DBMS_RANDOM, whose functions are built in. */
final class RandomSeeds {
  /** Takes a number or a text. The same serial statements then get the same values. */
  static final Procedure SEED =
      new Procedure(
          "DBMS_RANDOM.SEED",
          List.of("VAL"),
          /* isFunction= */ false,
          (_, context, arguments) -> {
            context.session().seedRandomValues(arguments.requiredText("VAL").hashCode());
            return Optional.empty();
          });

  private RandomSeeds() {}
}
