package dev.phalanx.monitor.view.dictionary;

import static dev.phalanx.monitor.view.ViewColumn.text;

import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.ViewColumn;
import dev.phalanx.monitor.view.ViewContext;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.Directory;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.Schemas;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** The privileges that have been granted. A DBA sees all, and others those that concern them. */
public final class GrantViews {
  private static final ViewColumn<Row> GRANTEE = text("GRANTEE", 128, Row::grantee);
  private static final ViewColumn<Row> USERNAME = text("USERNAME", 128, Row::grantee);
  private static final ViewColumn<Row> GRANTOR = text("GRANTOR", 128, Row::grantor);
  private static final ViewColumn<Row> OWNER = text("OWNER", 128, Row::schema);
  private static final ViewColumn<Row> SCHEMA = text("SCHEMA", 128, Row::schema);
  private static final ViewColumn<Row> TABLE_NAME =
      text("TABLE_NAME", 128, row -> row.subject().name().name());
  private static final ViewColumn<Row> PRIVILEGE =
      text("PRIVILEGE", 40, row -> row.grant().privilege().words());
  private static final ViewColumn<Row> GRANTABLE =
      text("GRANTABLE", 3, row -> row.grant().isGrantable() ? "YES" : "NO");
  private static final ViewColumn<Row> HIERARCHY = text("HIERARCHY", 3, _ -> "NO");
  private static final ViewColumn<Row> ADMIN_OPTION = text("ADMIN_OPTION", 3, _ -> "NO");
  private static final ViewColumn<Row> TYPE = text("TYPE", 24, row -> row.subject().type());

  /** What privileges can be granted on. A part of the name that it lacks is empty. */
  private record Subject(ObjectName name, String type, CatalogObject.Key grants) {}

  private record Row(Subject subject, String grantee, String grantor, Grants.Grant grant) {
    String schema() {
      return subject.name().schema();
    }

    boolean involves(String user) {
      return isHeldBy(user) || grantor.equals(user) || schema().equals(user);
    }

    boolean concerns(String user) {
      return involves(user) || grantee.equals(Grants.PUBLIC);
    }

    boolean isHeldBy(String user) {
      return grantee.equals(user);
    }
  }

  private GrantViews() {}

  public static Stream<SystemView<?>> all() {
    List<ViewColumn<Row>> onObjects =
        List.of(GRANTEE, OWNER, TABLE_NAME, GRANTOR, PRIVILEGE, GRANTABLE, HIERARCHY, TYPE);
    return Stream.of(
        new SystemView<>("DBA_TAB_PRIVS", visible(GrantViews::objects), onObjects),
        new SystemView<>("USER_TAB_PRIVS", own(GrantViews::objects, Row::involves), onObjects),
        new SystemView<>(
            "ALL_TAB_PRIVS",
            own(GrantViews::objects, Row::concerns),
            List.of(
                GRANTOR,
                GRANTEE,
                text("TABLE_SCHEMA", 128, Row::schema),
                TABLE_NAME,
                PRIVILEGE,
                GRANTABLE,
                HIERARCHY,
                TYPE)),
        new SystemView<>(
            "DBA_SYS_PRIVS", visible(_ -> database()), List.of(GRANTEE, PRIVILEGE, ADMIN_OPTION)),
        new SystemView<>(
            "USER_SYS_PRIVS",
            own(_ -> database(), Row::isHeldBy),
            List.of(USERNAME, PRIVILEGE, ADMIN_OPTION)),
        new SystemView<>(
            "DBA_SCHEMA_PRIVS",
            visible(GrantViews::schemas),
            List.of(GRANTEE, PRIVILEGE, SCHEMA, ADMIN_OPTION)),
        new SystemView<>(
            "USER_SCHEMA_PRIVS",
            own(GrantViews::schemas, Row::isHeldBy),
            List.of(USERNAME, PRIVILEGE, SCHEMA, ADMIN_OPTION)));
  }

  private static Function<ViewContext, List<Row>> visible(
      Function<ViewContext, Stream<Subject>> subjects) {
    return context ->
        context.dictionary().clearance().isUnlimited()
            ? rows(context, subjects).toList()
            : own(subjects, Row::concerns).apply(context);
  }

  private static Function<ViewContext, List<Row>> own(
      Function<ViewContext, Stream<Subject>> subjects, BiPredicate<Row, String> isOwn) {
    return context ->
        rows(context, subjects)
            .filter(row -> isOwn.test(row, context.dictionary().user()))
            .toList();
  }

  private static Stream<Row> rows(
      ViewContext context, Function<ViewContext, Stream<Subject>> subjects) {
    CatalogObjects objects = context.snapshot().objects();
    Map<String, String> names = new Accounts(objects).granteeNames();
    return subjects
        .apply(context)
        .flatMap(subject ->
            Grants.of(objects, subject.grants()).all().stream()
                .map(grant ->
                    new Row(
                        subject,
                        names.getOrDefault(grant.grantee(), Grants.PUBLIC),
                        names.getOrDefault(grant.grantor(), subject.name().schema()),
                        grant)));
  }

  private static Stream<Subject> objects(ViewContext context) {
    Stream<Securable> inSchemas =
        Stream.concat(
            DictionaryViews.sharedTables(context).stream()
                .map(table -> Securable.of(table.definition())),
            context.objects(SchemaObject.class).stream().map(Securable::of));
    return Stream.concat(
        inSchemas.map(each -> new Subject(each.name(), each.kind().name(), each.grants())),
        Directory.all(context.snapshot().objects()).stream()
            .map(Directory::name)
            .map(name ->
                new Subject(
                    new ObjectName(Schemas.SYSTEM, name), "DIRECTORY", Grants.onDirectory(name))));
  }

  private static Stream<Subject> schemas(ViewContext context) {
    return Schemas.all(context.snapshot().objects()).stream()
        .map(schema -> new Subject(new ObjectName(schema, ""), "SCHEMA", Grants.onSchema(schema)));
  }

  private static Stream<Subject> database() {
    return Stream.of(new Subject(new ObjectName("", ""), "DATABASE", Grants.ON_DATABASE));
  }
}
