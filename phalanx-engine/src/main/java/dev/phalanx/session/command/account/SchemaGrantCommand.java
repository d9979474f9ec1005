package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.account.Authority;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.object.Schemas;
import java.util.List;
import java.util.function.UnaryOperator;

/** GRANT or REVOKE of system privileges ON SCHEMA, by that schema's user or a DBA. */
record SchemaGrantCommand(Statement.Privileges privileges, String schema, boolean grants)
    implements AccountCommand {
  private static final ErrorCode INVALID_PRIVILEGE = new ErrorCode(990);

  @Override
  public void authorize(Authority authority) {
    if (!authority.user().equals(schema)) {
      AccountCommand.super.authorize(authority);
    }
  }

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    GrantChange change =
        new GrantChange(
            privileges, grants, Grants.onSchema(schema), " on schema " + schema, Grants.OWNER);
    return accounts -> {
      Schemas.require(accounts.objects(), schema);
      Accounts changed = accounts;
      for (Name name : privileges.names()) {
        changed = change.apply(changed, name, List.of(privilege(name)), /* isGrantable= */ false);
      }
      return changed;
    };
  }

  private static Privilege privilege(Name name) {
    return Privilege.spelled(name.text())
        .filter(found -> found.words().contains(" ANY"))
        .orElseThrow(() ->
            INVALID_PRIVILEGE.error(
                "invalid privilege %s; a schema has those with ANY, such as SELECT ANY TABLE"
                    .formatted(name.text()),
                name.position()));
  }
}
