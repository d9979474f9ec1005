package dev.phalanx.session.command.object;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.object.Schemas;
import java.util.Map;

/** CREATE SCHEMA and DROP SCHEMA. */
final class SchemaDefinitions {
  private static final ErrorCode NAME_IN_USE = new ErrorCode(1920);
  private static final ErrorCode CANNOT_DROP = new ErrorCode(28050);

  private SchemaDefinitions() {}

  static void create(ObjectStatement.CreateSchema create, Invocation invocation) {

    String name = create.schema().text();
    invocation
        .store()
        .changeObjects(objects -> {
          if (!isReserved(name) && !Schemas.exists(objects, name)) {
            invocation.session().authority().require(Role.DBA, "CREATE SCHEMA");
            return objects.with(new CatalogObject(Schemas.key(name), Map.of()));
          }
          if (create.ifNotExists()) {
            return objects;
          }
          throw NAME_IN_USE.error(
              "name " + name + " conflicts with another schema or user; choose another",
              create.schema().position());
        });
  }

  static void drop(ObjectStatement.DropSchema drop, Invocation invocation) {
    invocation.session().authority().require(Role.DBA, "DROP SCHEMA");
    Store store = invocation.store();
    String name = drop.schema().text();
    if (isReserved(name) || name.equals(Store.SCHEMA)) {
      throw CANNOT_DROP.error(
          "schema " + name + " is part of every database", drop.schema().position());
    }
    if (Schemas.isUser(store.objects(), name)) {
      throw CANNOT_DROP.error(
          "schema " + name + " is a user's; write DROP USER", drop.schema().position());
    }
    if (!drop.ifExists() || Schemas.exists(store.objects(), name)) {
      Schemas.require(store.objects(), name);
      store.dropSchema(name, drop.cascade());
    }
  }

  private static boolean isReserved(String name) {
    return name.equals(Schemas.PUBLIC) || name.equals(Schemas.SYSTEM);
  }
}
