package dev.phalanx.session.command.account;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.object.View;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** GRANT or REVOKE on a table, a view or a sequence. Like all DDL it first commits. */
record ObjectGrantCommand(Statement.Privileges privileges, QualifiedName name, boolean grants)
    implements Command {
  private static final ErrorCode INVALID_PRIVILEGE = new ErrorCode(990);
  private static final ErrorCode NO_GRANT_OPTION = new ErrorCode(1720);
  private static final ErrorCode TO_ONESELF = new ErrorCode(1749);

  /** Oracle's privileges for what does not exist here, or is open to all. */
  private static final String IDLE =
      "EXECUTE|DEBUG|FLASHBACK|UNDER|MERGE VIEW|KEEP SEQUENCE|QUERY REWRITE|ON COMMIT REFRESH";

  /** The names under which Oracle takes grants on its V$ views. */
  private static final String DYNAMIC_VIEW = "(SYS\\.)?G?V_\\$\\w+";

  @Override
  public Result execute(Invocation invocation) {
    invocation.session().commit();
    Accounts accounts = invocation.session().database().doorkeeper().accounts();
    Map<Boolean, List<Name>> byAbsence =
        privileges.grantees().stream()
            .collect(Collectors.partitioningBy(each -> grants && accounts.isFree(each.text())));
    Result result =
        new ObjectGrantCommand(
                privileges.to(byAbsence.getOrDefault(false, List.of())), name, grants)
            .run(invocation);
    // Exported scripts name the accounts of the database that they came from.
    for (Name absent : byAbsence.getOrDefault(true, List.of())) {
      invocation
          .warnings()
          .accept("user or role " + absent + " does not exist, and is granted nothing");
    }
    return result;
  }

  private Result run(Invocation invocation) {
    SessionState session = invocation.session();
    List<Name> idle =
        privileges.names().stream().filter(each -> each.text().matches(IDLE)).toList();
    try (SessionCatalog catalog = new SessionCatalog(session)) {
      Optional<Lookup> found = catalog.resolve(name);
      if (idle.equals(privileges.names())
          || found.map(Lookup::isSystem).orElseGet(() -> name.toString().matches(DYNAMIC_VIEW))) {
        GrantCommand.explainIdle(privileges.names(), grants, invocation);
        return Result.DONE;
      }
      GrantCommand.explainIdle(idle, grants, invocation);
      Lookup lookup = found.orElseThrow(() -> missing(catalog));
      Securable object = securable(lookup);
      UnaryOperator<Accounts> change = accounts -> change(accounts, object, session, catalog);
      Accounts before = session.database().doorkeeper().accounts();
      Accounts after = change.apply(before);
      if (grants) {
        lookup.as(View.class).ifPresent(view -> requirePassable(view, catalog));
      } else {
        lookup
            .table()
            .ifPresent(table ->
                new RevokedReferences(table, before, after)
                    .drop(privileges.cascades(), catalog.snapshot(), invocation));
      }
      session.database().doorkeeper().change(change);
    }
    return Result.DONE;
  }

  private Securable securable(Lookup lookup) {
    Securable object = lookup.securable().orElseThrow();
    if (object.privileges().isEmpty()
        || lookup.as(SequenceDefinition.class).filter(SequenceDefinition::isIdentity).isPresent()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: privileges on a private temporary table, or on the sequence of an identity column, for which INSERT on its table is enough",
          name.position());
    }
    return object;
  }

  private Accounts change(
      Accounts accounts, Securable object, SessionState session, SessionCatalog catalog) {
    // A grant on what has been dropped meanwhile would pass to a later object.
    try (Snapshot now = session.database().store().snapshot()) {
      if (!Lookup.of(now, object.name()).securable().equals(Optional.of(object))) {
        throw missing(catalog);
      }
    }
    String user = session.authority().user();
    requireOthers(user, object);
    String grantor =
        catalog.clearance().owns(object.name().schema())
            ? Grants.OWNER
            : Grants.grantee(accounts.user(user).orElseThrow());
    GrantChange change =
        new GrantChange(privileges, grants, object.grants(), " on " + object.name(), grantor);
    Grants held = Grants.of(accounts.objects(), object.grants());
    Accounts changed = accounts;
    for (Name written : privileges.names()) {
      if (written.text().matches(IDLE)) {
        continue;
      }
      List<Privilege> meant =
          meant(written, object).stream()
              .filter(each -> grantor.equals(Grants.OWNER) || held.letGrant(grantor, each))
              .toList();
      if (meant.isEmpty()) {
        throw Clearance.INSUFFICIENT_PRIVILEGES.error(
            "insufficient privileges: %s neither owns %s nor has %s on it WITH GRANT OPTION"
                .formatted(user, object.name(), written.text()),
            written.position());
      }
      changed = change.apply(changed, written, meant, privileges.isGrantable());
    }
    return changed;
  }

  /** A grant to oneself would outlast the reason for which one could make it. */
  private void requireOthers(String user, Securable object) {
    for (Name grantee : privileges.grantees()) {
      if (grants && grantee.text().equals(user) && !user.equals(object.name().schema())) {
        throw TO_ONESELF.error("you may not GRANT privileges to yourself", grantee.position());
      }
    }
  }

  /** Refuses at once what each query of the view would refuse. */
  private void requirePassable(View view, SessionCatalog catalog) {
    if (catalog.columnsOf(view).isEmpty()) {
      return;
    }
    for (Name grantee : privileges.grantees()) {
      Clearance reader = Clearance.of(catalog.clearance().store(), grantee.text());
      if (catalog.with(reader).columnsOf(view).isEmpty()) {
        throw NO_GRANT_OPTION.error(
            "grant option does not exist: %s must have SELECT WITH GRANT OPTION on all that %s reads in other schemas"
                .formatted(view.name().schema(), view.name()),
            name.position());
      }
    }
  }

  private static List<Privilege> meant(Name written, Securable object) {
    List<Privilege> possible = object.privileges();
    if (written.text().equals("ALL") || written.text().equals("ALL PRIVILEGES")) {
      return possible;
    }
    return Privilege.spelled(written.text())
        .filter(possible::contains)
        .map(List::of)
        .orElseThrow(() ->
            INVALID_PRIVILEGE.error(
                "invalid privilege %s; a %s has %s"
                    .formatted(
                        written.text(),
                        object.kind().name().toLowerCase(Locale.ROOT),
                        possible.stream().map(Privilege::words).collect(Collectors.joining(", "))),
                written.position()));
  }

  private DatabaseException missing(SessionCatalog catalog) {
    return ErrorCode.NO_SUCH_TABLE.error(
        "table, view or sequence %s does not exist%s"
            .formatted(Names.quoted(name.parts()), catalog.doubt()),
        name.position());
  }
}
