package dev.phalanx.session.command.object;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.definition.SequenceRules;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.ObjectStatement;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.DdlTimes;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.Sequence;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.object.Synonym;
import java.util.List;
import java.util.Optional;

/** Synonyms and sequences, and what is the same for them and for views. */
public record NamedObjects(Store store, SessionCatalog catalog) {
  private static final ErrorCode NO_PUBLIC_SYNONYM = new ErrorCode(1432);
  private static final ErrorCode NO_PRIVATE_SYNONYM = new ErrorCode(1434);
  private static final ErrorCode SYNONYM_OF_ITSELF = new ErrorCode(1471);
  private static final ErrorCode OF_AN_IDENTITY = new ErrorCode(32794);

  /** OR REPLACE replaces only an object of the same kind. */
  public void create(SchemaObject object, ObjectStatement.OnConflict onConflict) {
    store.changeObjects(objects -> {
      if (objects.find(object.kind().key(object.name())).isEmpty()
          || onConflict == ObjectStatement.OnConflict.FAIL) {
        store.requireFree(object.name());
      } else if (onConflict == ObjectStatement.OnConflict.KEEP) {
        return objects;
      }
      DdlTimes times =
          objects
              .find(object.kind().key(object.name()))
              .map(old -> DdlTimes.of(old).definedNow())
              .orElseGet(DdlTimes::createdNow);
      return objects.with(times.stamp(object.stored()));
    });
  }

  void createSynonym(ObjectStatement.CreateSynonym create) {
    boolean isPublic = create.name().qualifier().equals(List.of(Schemas.PUBLIC));
    ObjectName name =
        catalog.newName(create.name(), isPublic ? Deed.CREATE_PUBLIC_SYNONYM : Deed.CREATE_SYNONYM);
    ObjectName target =
        catalog
            .find(create.target())
            .map(Lookup::name)
            .filter(found -> !found.equals(name))
            .orElseGet(() -> catalog.own(create.target()).name());
    if (target.equals(name)) {
      throw SYNONYM_OF_ITSELF.error(
          "cannot create a synonym with the same name as its object; name that one's schema",
          create.target().position());
    }
    create(new Synonym(name, target), create.onConflict());
  }

  void createSequence(ObjectStatement.CreateSequence create) {
    create(
        SequenceRules.create(
            catalog.newName(create.name(), Deed.CREATE_SEQUENCE), create.clauses(), false),
        create.onConflict());
  }

  void alterSequence(ObjectStatement.AlterSequence alter) {
    if (existing(SchemaObject.Kind.SEQUENCE, alter.name(), alter.ifExists()).orElse(null)
        instanceof SequenceDefinition sequence) {
      requireAlterable(sequence, alter.name());
      requireIndependent(sequence);
      store.sequences().of(sequence).alter(old -> SequenceRules.alter(old, alter.clauses()));
    }
  }

  public void drop(ObjectStatement.Drop drop) {
    existing(drop.kind(), drop.name(), drop.ifExists())
        .ifPresent(object -> {
          requireDroppable(object, drop.name());
          requireIndependent(object);
          store.changeObjects(objects ->
              objects
                  .without(object.kind().key(object.name()))
                  .without(Grants.onObject(object.name())));
        });
  }

  public void rename(SchemaObject object, QualifiedName name, Name newName) {
    requireAlterable(object, name);
    requireIndependent(object);
    ObjectName renamed = object.name().sibling(newName.text());
    CatalogObject.Key key = object.kind().key(object.name());
    store.changeObjects(objects -> {
      store.requireFree(renamed);
      CatalogObject.Key grants = Grants.onObject(object.name());
      Grants moved = Grants.of(objects, grants).movedTo(Grants.onObject(renamed));
      return objects
          .find(key)
          .map(old ->
              moved
                  .storedIn(objects.without(grants))
                  .without(key)
                  .with(new CatalogObject(object.kind().key(renamed), old.properties())))
          .orElse(objects);
    });
  }

  /** The object that DDL names. Its absence is an error unless the statement says IF EXISTS. */
  Optional<SchemaObject> existing(SchemaObject.Kind kind, QualifiedName name, boolean ifExists) {
    Optional<SchemaObject> found =
        catalog.own(name).object().filter(object -> object.kind() == kind);
    if (found.isPresent() || ifExists) {
      return found;
    }
    ErrorCode code =
        switch (kind) {
          case VIEW, EXTERNAL_TABLE -> ErrorCode.NO_SUCH_TABLE;
          case SEQUENCE -> Sequence.NO_SUCH_SEQUENCE;
          case SYNONYM ->
              name.qualifier().equals(List.of(Schemas.PUBLIC))
                  ? NO_PUBLIC_SYNONYM
                  : NO_PRIVATE_SYNONYM;
        };
    throw code.error(
        kind.noun() + " " + Names.quoted(name.parts()) + " does not exist" + catalog.doubt(),
        name.position());
  }

  void requireAlterable(SchemaObject object, QualifiedName name) {
    Securable secured = Securable.of(object);
    List<Deed> deeds =
        switch (secured.kind()) {
          case TABLE, PRIVATE_TABLE -> List.of(Deed.ALTER_TABLE);
          case VIEW -> List.of(Deed.ALTER_VIEW);
          case SEQUENCE -> List.of(Deed.ALTER_SEQUENCE);
          case SYNONYM -> List.of(Deed.ALTER_SYNONYM);
          case PUBLIC_SYNONYM -> List.of(Deed.DROP_PUBLIC_SYNONYM, Deed.CREATE_PUBLIC_SYNONYM);
        };
    deeds.forEach(deed -> catalog.require(deed, secured, name));
  }

  private void requireDroppable(SchemaObject object, QualifiedName name) {
    Securable secured = Securable.of(object);
    Deed deed =
        switch (secured.kind()) {
          case TABLE, PRIVATE_TABLE -> Deed.DROP_TABLE;
          case VIEW -> Deed.DROP_VIEW;
          case SEQUENCE -> Deed.DROP_SEQUENCE;
          case SYNONYM -> Deed.DROP_SYNONYM;
          case PUBLIC_SYNONYM -> Deed.DROP_PUBLIC_SYNONYM;
        };
    catalog.require(deed, secured, name);
  }

  private static void requireIndependent(SchemaObject object) {
    if (object instanceof SequenceDefinition sequence && sequence.isIdentity()) {
      throw OF_AN_IDENTITY.error(
          "sequence "
              + sequence.name()
              + " belongs to an identity column; change that with ALTER TABLE");
    }
  }
}
