package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.CreatedRole;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.account.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * GRANT or REVOKE of roles and system privileges. A privilege for one's own schema stands for the
 * role that has it. What every user may do can be granted to no effect, and cannot be revoked.
 */
public record GrantCommand(Statement.Privileges privileges, boolean grants)
    implements AccountCommand {
  private static final String OF_RESOURCE =
      "(CREATE|ALTER|DROP) (TABLE|VIEW|INDEX|SEQUENCE|SYNONYM|(ANY )?(MATERIALIZED VIEW|PROCEDURE|TRIGGER|TYPE))";
  private static final String IDLE =
      "SELECT ANY (DICTIONARY|TRANSACTION)|ALTER SESSION|UNLIMITED TABLESPACE|SELECT_CATALOG_ROLE|PLUSTRACE";

  public static Command of(Statement.Privileges privileges, boolean grants) {
    QualifiedName name = privileges.object();
    if (name == null) {
      return new GrantCommand(privileges, grants);
    }
    return switch (privileges.on()) {
      case OBJECT -> new ObjectGrantCommand(privileges, name, grants);
      case DIRECTORY -> new DirectoryGrantCommand(privileges, name, grants);
      case SCHEMA -> new SchemaGrantCommand(privileges, name.toString(), grants);
    };
  }

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    List<Name> idle = new ArrayList<>();
    List<Name> roles = new ArrayList<>();
    Map<Name, Privilege> system = new LinkedHashMap<>();
    for (Name name : privileges.names()) {
      Optional<Privilege> privilege = Privilege.spelled(name.text()).filter(Privilege::isSystem);
      if (privilege.isPresent()) {
        system.put(name, privilege.get());
      } else if (name.text().matches(IDLE)) {
        idle.add(name);
      } else {
        roles.add(name);
      }
    }
    explainIdle(idle, grants, invocation);
    GrantChange change = new GrantChange(privileges, grants, Grants.ON_DATABASE, "", Grants.OWNER);
    return accounts -> {
      Accounts changed = withRoles(accounts, roles);
      for (var each : system.entrySet()) {
        changed =
            change.apply(
                changed, each.getKey(), List.of(each.getValue()), /* isGrantable= */ false);
      }
      return changed;
    };
  }

  /** A grant without effect gets a warning, and a revoke that would protect nothing an error. */
  static void explainIdle(List<Name> idle, boolean grants, Invocation invocation) {
    if (idle.isEmpty()) {
      return;
    }
    String names = idle.stream().map(Name::text).collect(Collectors.joining(", "));
    String reason =
        "all users have the system's views and packages, which show them only their own SQL and the objects that they may use";
    if (!grants) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: %s cannot be revoked here; %s".formatted(names, reason),
          idle.getFirst().position());
    }
    invocation.warnings().accept("the grant of %s has no effect: %s".formatted(names, reason));
  }

  private Accounts withRoles(Accounts accounts, List<Name> roles) {
    Accounts changed = accounts;
    for (Name grantee : privileges.grantees()) {
      if (!grantee.text().equals(Store.SCHEMA) && accounts.grantee(grantee.text()).isEmpty()) {
        throw NO_SUCH_USER.error("user or role " + grantee + " does not exist", grantee.position());
      }
      Membership membership = new Membership(grantee, grants);
      for (Name role : roles) {
        Optional<CreatedRole> created = changed.role(role.text());
        changed =
            created.isPresent()
                ? membership.in(created.get(), changed)
                : membership.in(builtIn(role), changed);
      }
    }
    return changed;
  }

  private static Role builtIn(Name privilege) {
    return switch (privilege.text()) {
      case "CONNECT", "CREATE SESSION" -> Role.CONNECT;
      case "READ_ONLY" -> Role.READ_ONLY;
      case "DBA", "ALL", "ALL PRIVILEGES" -> Role.DBA;
      case String other when other.equals("RESOURCE") || other.matches(OF_RESOURCE) ->
          Role.RESOURCE;
      default ->
          throw NO_SUCH_ROLE.error(
              "role or privilege %s at %s does not exist; there are CONNECT (or CREATE SESSION), RESOURCE, DBA, READ_ONLY and those of CREATE ROLE, privileges such as SELECT ANY TABLE, and those ON an object"
                  .formatted(privilege.text(), privilege.position()));
    };
  }
}
