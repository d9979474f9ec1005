package dev.phalanx.session.command.change;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Securable;
import java.util.Set;

/**
 * Keeps stored values out of the errors of a user who may change rows but not read them whole. A
 * violated key, a failed conversion in a virtual column and many other errors quote what they met.
 */
final class WithheldValues {
  /** Those of locks, limits, cancels and resources, and of rules whose messages quote no value. */
  private static final Set<Integer> HARMLESS =
      Set.of(28, 54, 60, 1013, 1400, 1402, 1407, 1652, 2290, 2393, 4036, 27072, 30926);

  private WithheldValues() {}

  /** The failure of a change to existing rows, as that user may see it. */
  static DatabaseException from(DatabaseException failure, Table target, Clearance clearance) {
    if (HARMLESS.contains(failure.code().number())
        || clearance.allows(Deed.QUERY, Securable.of(target.definition()))) {
      return failure;
    }
    return failure
        .code()
        .error(
            "a row could not be changed; the details may quote stored values, and are shown only to users with SELECT on the table");
  }
}
