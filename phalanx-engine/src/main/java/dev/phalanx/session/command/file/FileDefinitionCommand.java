package dev.phalanx.session.command.file;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.external.AccessDriver;
import dev.phalanx.files.path.FileResolver;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.command.definition.DefinitionCommand;
import dev.phalanx.session.command.object.NamedObjects;
import dev.phalanx.session.definition.Identities;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.FileStatement;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.DdlTimes;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.Directory;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** CREATE and DROP DIRECTORY, and CREATE and ALTER of an external table. No file is looked at. */
public record FileDefinitionCommand(FileStatement statement) implements DefinitionCommand {
  private static final ErrorCode NO_SUCH_OBJECT = new ErrorCode(4043);

  @Override
  public Result define(Invocation invocation, SessionCatalog catalog) {
    switch (statement) {
      case FileStatement.CreateDirectory create -> createDirectory(create, invocation);
      case FileStatement.DropDirectory drop -> dropDirectory(drop, invocation);
      case FileStatement.CreateExternalTable create -> createTable(create, invocation, catalog);
      case FileStatement.AlterExternalTable alter -> alterTable(alter, invocation, catalog);
    }
    return Result.DONE;
  }

  /** Replacing a directory changes only its path. */
  private static void createDirectory(FileStatement.CreateDirectory create, Invocation invocation) {
    invocation.session().authority().require(Role.DBA, "CREATE DIRECTORY");
    String name = create.name().text();
    Directory directory =
        new Directory(name, FileResolver.parse(create.path()).toAbsolutePath().toString());
    invocation
        .store()
        .changeObjects(objects -> {
          if (Directory.find(objects, name).isEmpty()) {
            return objects.with(DdlTimes.createdNow().stamp(directory.stored()));
          }
          return switch (create.onConflict()) {
            case REPLACE -> objects.with(directory.stored());
            case KEEP -> objects;
            case FAIL ->
                throw ErrorCode.NAME_IN_USE.error(
                    "directory " + name + " exists; say CREATE OR REPLACE",
                    create.name().position());
          };
        });
  }

  private static void dropDirectory(FileStatement.DropDirectory drop, Invocation invocation) {
    invocation.session().authority().require(Role.DBA, "DROP DIRECTORY");
    String name = drop.name().text();
    invocation
        .store()
        .changeObjects(objects -> {
          if (!drop.ifExists() && Directory.find(objects, name).isEmpty()) {
            throw NO_SUCH_OBJECT.error(
                "directory " + name + " does not exist", drop.name().position());
          }
          return objects.without(Directory.key(name)).without(Grants.onDirectory(name));
        });
  }

  private static void createTable(
      FileStatement.CreateExternalTable create, Invocation invocation, SessionCatalog catalog) {
    Statement.CreateTable declared = create.table();
    if (declared.ifNotExists() && catalog.own(declared.table()).exists()) {
      return;
    }
    ObjectName name = catalog.newName(declared.table(), Deed.CREATE_TABLE);
    List<ColumnDefinition> columns;
    try (Identities identities = new Identities(invocation.store(), name.schema())) {
      columns =
          new Planning(invocation, catalog)
              .declarations(name.name())
              .columns(declared.columns(), List.of(), identities);
    }
    ExternalTable table =
        new ExternalTable(
            name,
            columns,
            create
                .properties()
                .appliedTo(new ExternalTable.Access(create.driver(), "", "", List.of(), "0")),
            Objects.requireNonNullElse(declared.degree(), Degree.SERIAL),
            "");
    store(table, ObjectStatement.OnConflict.FAIL, invocation, catalog);
  }

  private static void alterTable(
      FileStatement.AlterExternalTable alter, Invocation invocation, SessionCatalog catalog) {
    Optional<ExternalTable> found = catalog.own(alter.table()).as(ExternalTable.class);
    if (found.isPresent()) {
      ExternalTable old = found.get();
      catalog.require(Deed.ALTER_TABLE, Securable.of(old), alter.table());
      ExternalTable table =
          old.with(
              alter.properties().appliedTo(old.access()),
              Objects.requireNonNullElse(alter.degree(), old.degree()));
      store(table, ObjectStatement.OnConflict.REPLACE, invocation, catalog);
    } else if (!alter.ifExists() || catalog.own(alter.table()).exists()) {
      throw ErrorCode.NO_SUCH_TABLE.error(
          "external table " + Names.quoted(alter.table().parts()) + " does not exist",
          alter.table().position());
    }
  }

  private static void store(
      ExternalTable table,
      ObjectStatement.OnConflict onConflict,
      Invocation invocation,
      SessionCatalog catalog) {
    var _ = new AccessDriver(table, catalog.snapshot().objects());
    new NamedObjects(invocation.store(), catalog).create(table, onConflict);
  }
}
