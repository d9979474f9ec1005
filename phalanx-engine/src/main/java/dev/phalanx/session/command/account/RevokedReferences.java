package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.storage.Alteration;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.constraint.Dependent;
import java.util.Optional;

/**
 * The foreign keys whose owners lose REFERENCES on their parent. One that stayed would still tell
 * which keys the parent has, and keep its rows from being deleted.
 */
record RevokedReferences(Table parent, Accounts before, Accounts after) {
  private static final ErrorCode NEEDS_CASCADE = new ErrorCode(1981);

  /** Fails if there is one, unless the statement says CASCADE CONSTRAINTS. */
  void drop(boolean cascades, Snapshot snapshot, Invocation invocation) {
    for (Dependent dependent : Dependent.on(parent.id(), snapshot.tables())) {
      String schema = dependent.child().fullName().schema();
      if (!mayRefer(schema, before) || mayRefer(schema, after)) {
        continue;
      }
      if (!cascades) {
        throw NEEDS_CASCADE.error(
            "CASCADE CONSTRAINTS must be specified to perform this revoke, which drops "
                + dependent);
      }
      try (Alteration child = invocation.store().alter(dependent.child().fullName())) {
        child.redefine(child.definition().replacing(dependent.key(), Optional.empty()));
        child.apply();
      }
    }
  }

  private boolean mayRefer(String schema, Accounts accounts) {
    Grants grants = Grants.of(accounts.objects(), Grants.onTable(parent.definition()));
    return schema.equals(parent.fullName().schema())
        || accounts
            .user(schema)
            .filter(user -> accounts.allows(user, Privilege.REFERENCES, grants))
            .isPresent();
  }
}
