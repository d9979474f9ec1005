package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.object.Directory;
import java.util.List;
import java.util.function.UnaryOperator;

/** GRANT or REVOKE of READ and WRITE ON DIRECTORY. */
record DirectoryGrantCommand(
    Statement.Privileges privileges, QualifiedName directory, boolean grants)
    implements AccountCommand {

  private static final ErrorCode INVALID_PRIVILEGE = new ErrorCode(22928);
  private static final ErrorCode NO_SUCH_DIRECTORY = new ErrorCode(22930);

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    return accounts -> {
      if (Directory.find(accounts.objects(), directory.name()).isEmpty()) {
        throw NO_SUCH_DIRECTORY.error(
            "directory " + directory + " does not exist; CREATE DIRECTORY makes one",
            directory.position());
      }
      GrantChange change =
          new GrantChange(
              privileges,
              grants,
              Grants.onDirectory(directory.name()),
              " on directory " + directory,
              Grants.OWNER);
      Accounts changed = accounts;
      for (Name name : privileges.names()) {
        changed = change.apply(changed, name, privileges(name), /* isGrantable= */ false);
      }
      return changed;
    };
  }

  private static List<Privilege> privileges(Name name) {
    return switch (name.text()) {
      case "READ" -> List.of(Privilege.READ);
      case "WRITE" -> List.of(Privilege.WRITE);
      case "ALL", "ALL PRIVILEGES" -> List.of(Privilege.READ, Privilege.WRITE);
      default ->
          throw INVALID_PRIVILEGE.error(
              "invalid privilege " + name.text() + " on a directory; there are READ and WRITE",
              name.position());
    };
  }
}
