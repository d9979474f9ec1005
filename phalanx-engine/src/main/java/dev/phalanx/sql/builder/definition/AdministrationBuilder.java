package dev.phalanx.sql.builder.definition;

import static dev.phalanx.sql.builder.Tokens.map;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.builder.Tokens;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import java.util.List;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.tree.ParseTree;

/** Builds the statements about users, profiles, privileges and other sessions. */
public final class AdministrationBuilder {
  private AdministrationBuilder() {}

  public static Statement build(SqlParser.AdministrationContext context) {
    return switch (context) {
      case SqlParser.CreateUserContext create ->
          new Statement.CreateUser(
              Tokens.name(create.name()), create.ifAbsent() != null, options(create.userOption()));
      case SqlParser.AlterUserContext alter ->
          new Statement.AlterUser(
              Tokens.name(alter.name()), alter.ifPresent() != null, options(alter.userOption()));
      case SqlParser.DropUserContext drop ->
          new Statement.DropUser(
              Tokens.name(drop.name()), drop.ifPresent() != null, drop.CASCADE() != null);
      case SqlParser.CreateRoleContext create ->
          new Statement.CreateRole(Tokens.name(create.name()), create.ifAbsent() != null);
      case SqlParser.DropRoleContext drop ->
          new Statement.DropRole(Tokens.name(drop.name()), drop.ifPresent() != null);
      case SqlParser.CreateProfileContext create ->
          new Statement.CreateProfile(
              name(create.nameOrDefault()),
              map(create.profileLimit(), AdministrationBuilder::limit));
      case SqlParser.AlterProfileContext alter ->
          new Statement.AlterProfile(
              name(alter.nameOrDefault()), map(alter.profileLimit(), AdministrationBuilder::limit));
      case SqlParser.DropProfileContext drop ->
          new Statement.DropProfile(name(drop.nameOrDefault()), drop.CASCADE() != null);
      case SqlParser.GrantContext grant ->
          new Statement.Grant(
              privileges(
                  grant.privileges(),
                  grant.name(),
                  grant.GRANT().size() > 1,
                  /* cascades= */ false));
      case SqlParser.RevokeContext revoke ->
          new Statement.Revoke(
              privileges(
                  revoke.privileges(),
                  revoke.name(),
                  /* isGrantable= */ false,
                  revoke.CASCADE() != null));
      case SqlParser.KillSessionContext kill ->
          new Statement.KillSession(Tokens.string(kill.string()));
      case SqlParser.CancelSqlContext cancel ->
          new Statement.CancelSql(Tokens.string(cancel.string()));
      case SqlParser.FlushContext flush ->
          new Statement.Flush(Tokens.constant(Statement.Cache.class, flush.cache));
      default -> throw Tokens.unknownAlternative(context);
    };
  }

  private static Statement.UserOptions options(List<SqlParser.UserOptionContext> options) {
    String password = null;
    Name profile = null;
    Boolean locked = null;
    for (SqlParser.UserOptionContext option : options) {
      switch (option) {
        case SqlParser.PasswordOptionContext given -> password = password(given.password(0));
        case SqlParser.ProfileOptionContext given -> profile = name(given.nameOrDefault());
        case SqlParser.AccountOptionContext given -> locked = given.LOCK() != null;
        default -> {}
      }
    }
    return new Statement.UserOptions(password, profile, locked);
  }

  /** Unlike a name, a password keeps its case without quotes. */
  private static String password(SqlParser.PasswordContext context) {
    if (context.string() != null) {
      return Tokens.string(context.string());
    }
    String text = context.getText();
    return text.startsWith("\"") ? Tokens.unquote(text) : text;
  }

  private static Name name(SqlParser.NameOrDefaultContext context) {
    return new Name(Tokens.identifier(context.getStart()), Tokens.position(context));
  }

  private static Statement.Setting limit(SqlParser.ProfileLimitContext context) {
    return new Statement.Setting(
        Tokens.name(context.name()), Tokens.unquote(context.limitValue().getText()));
  }

  private static Statement.Privileges privileges(
      SqlParser.PrivilegesContext context,
      List<SqlParser.NameContext> grantees,
      boolean isGrantable,
      boolean cascades) {
    Statement.GrantedOn on = Statement.GrantedOn.OBJECT;
    if (context.DIRECTORY() != null) {
      on = Statement.GrantedOn.DIRECTORY;
    } else if (context.SCHEMA() != null) {
      on = Statement.GrantedOn.SCHEMA;
    }
    return new Statement.Privileges(
        map(context.privilege(), AdministrationBuilder::privilege),
        context.qualifiedName() == null ? null : Tokens.qualifiedName(context.qualifiedName()),
        on,
        map(grantees, Tokens::name),
        isGrantable,
        cascades);
  }

  private static Name privilege(SqlParser.PrivilegeContext context) {
    if (context.nameList() != null) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: a privilege on some columns; grant it on a view of those columns",
          Tokens.position(context.nameList()));
    }
    String words =
        context.privilegeWord().stream()
            .map(ParseTree::getText)
            .map(Tokens::unquote)
            .collect(Collectors.joining(" "));
    return new Name(words, Tokens.position(context));
  }
}
