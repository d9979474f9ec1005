package dev.phalanx.monitor.view.dictionary;

import static dev.phalanx.monitor.view.ViewColumn.longText;
import static dev.phalanx.monitor.view.ViewColumn.number;
import static dev.phalanx.monitor.view.ViewColumn.text;

import dev.phalanx.data.SqlType;
import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.SystemViews;
import dev.phalanx.monitor.view.ViewColumn;
import dev.phalanx.monitor.view.ViewContext;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.DdlTimes;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.object.Synonym;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The dictionary's views of objects other than tables, of comments, and of itself. */
public final class ObjectViews {
  private static final SystemView<Entry> OBJECTS =
      new SystemView<>(
          "OBJECTS",
          ObjectViews::entries,
          List.of(
              text("OBJECT_NAME", 128, entry -> entry.name().name()),
              text("SUBOBJECT_NAME", 128, _ -> null),
              number("OBJECT_ID", entry -> entry.table().map(Table::id).orElse(null)),
              text("OBJECT_TYPE", 23, Entry::type),
              ViewColumn.date("CREATED", entry -> entry.times().created().orElse(null)),
              ViewColumn.date("LAST_DDL_TIME", entry -> entry.times().defined().orElse(null)),
              text("STATUS", 7, entry -> entry.isValid() ? "VALID" : "INVALID"),
              letter(
                  "TEMPORARY",
                  entry ->
                      entry.table().filter(table -> table.lifetime().isTemporary()).isPresent()),
              letter("GENERATED", Entry::isGenerated)));

  private static final SystemView<Entry> TAB_COMMENTS =
      new SystemView<>(
          "TAB_COMMENTS",
          context ->
              entries(context).stream()
                  .filter(entry -> Set.of("TABLE", "VIEW").contains(entry.type()))
                  .toList(),
          List.of(
              text("TABLE_NAME", 128, entry -> entry.name().name()),
              text("TABLE_TYPE", 11, Entry::type),
              longText("COMMENTS", Entry::comment)));

  private static final SystemView<TableColumn> COL_COMMENTS =
      new SystemView<>(
          "COL_COMMENTS",
          TableColumn::all,
          List.of(
              text("TABLE_NAME", 128, column -> column.owner().name()),
              text("COLUMN_NAME", 128, column -> column.definition().name()),
              longText("COMMENTS", column -> column.definition().comment())));

  private static final SystemView<View> VIEWS =
      new SystemView<>(
          "VIEWS",
          context -> context.objects(View.class),
          List.of(
              text("VIEW_NAME", 128, view -> view.name().name()),
              number("TEXT_LENGTH", view -> view.text().length()),
              longText("TEXT", View::text),
              longText("TEXT_VC", View::text),
              letter("READ_ONLY", view -> view.restriction() == View.Restriction.READ_ONLY)));

  private static final SystemView<Synonym> SYNONYMS =
      new SystemView<>(
          "SYNONYMS",
          context -> context.objects(Synonym.class),
          List.of(
              text("SYNONYM_NAME", 128, synonym -> synonym.name().name()),
              text("TABLE_OWNER", 128, synonym -> synonym.target().schema()),
              text("TABLE_NAME", 128, synonym -> synonym.target().name()),
              text("DB_LINK", 128, _ -> null)));

  private static final SystemView<SequenceDefinition> SEQUENCES =
      new SystemView<>(
          "SEQUENCES",
          context ->
              context.objects(SequenceDefinition.class).stream()
                  .map(context.dictionary().sequences()::current)
                  .toList(),
          List.of(
              text("SEQUENCE_NAME", 128, sequence -> sequence.name().name()),
              integer("MIN_VALUE", sequence -> sequence.options().minimum()),
              integer("MAX_VALUE", sequence -> sequence.options().maximum()),
              integer("INCREMENT_BY", sequence -> sequence.options().increment()),
              letter("CYCLE_FLAG", sequence -> sequence.options().cycles()),
              letter("ORDER_FLAG", sequence -> sequence.options().isOrdered()),
              integer("CACHE_SIZE", sequence -> sequence.options().cache()),
              integer("LAST_NUMBER", SequenceDefinition::next)));

  private static final SystemView<Identity> TAB_IDENTITY_COLS =
      new SystemView<>(
          "TAB_IDENTITY_COLS",
          ObjectViews::identities,
          List.of(
              text("TABLE_NAME", 128, row -> row.table().name()),
              text("COLUMN_NAME", 128, row -> row.column().name()),
              text(
                  "GENERATION_TYPE",
                  10,
                  row -> row.column().isAlwaysGenerated() ? "ALWAYS" : "BY DEFAULT"),
              text("SEQUENCE_NAME", 128, row -> row.sequence().name().name()),
              text("IDENTITY_OPTIONS", 298, row -> describe(row.sequence().options()))));

  private static final SystemView<Table> PRIVATE_TEMP_TABLES =
      new SystemView<>(
          "USER_PRIVATE_TEMP_TABLES",
          context ->
              context.tables().stream().filter(table -> table.lifetime().isPrivate()).toList(),
          List.of(
              text("OWNER", 128, table -> table.fullName().schema()),
              text("TABLE_NAME", 128, Table::name),
              text(
                  "DURATION",
                  11,
                  table -> table.lifetime().lastsForSession() ? "SESSION" : "TRANSACTION"),
              number("NUM_ROWS", Table::estimatedRows)));

  private static final SystemView<SystemView<?>> DICTIONARY =
      new SystemView<>(
          "DICTIONARY",
          _ -> SystemViews.all(),
          List.of(text("TABLE_NAME", 128, SystemView::name), text("COMMENTS", 4000, _ -> null)));

  private record Entry(
      ObjectName name,
      String type,
      Optional<Table> table,
      String comment,
      DdlTimes times,
      boolean isValid,
      boolean isGenerated) {}

  private record Identity(Table table, ColumnDefinition column, SequenceDefinition sequence) {}

  private ObjectViews() {}

  public static Stream<SystemView<?>> all() {
    return Stream.of(
            OBJECTS.asDictionaryViews(entry -> entry.name().schema()),
            TAB_COMMENTS.asDictionaryViews(entry -> entry.name().schema()),
            COL_COMMENTS.asDictionaryViews(column -> column.owner().schema()),
            VIEWS.asDictionaryViews(view -> view.name().schema()),
            SYNONYMS.asDictionaryViews(synonym -> synonym.name().schema()),
            SEQUENCES.asDictionaryViews("SEQUENCE_OWNER", sequence -> sequence.name().schema()),
            TAB_IDENTITY_COLS.asDictionaryViews(row -> row.table().fullName().schema()),
            Stream.of(PRIVATE_TEMP_TABLES, DICTIONARY, DICTIONARY.alsoNamed("DICT")))
        .flatMap(Function.identity());
  }

  private static List<Entry> entries(ViewContext context) {
    List<Entry> entries = new ArrayList<>();
    for (Table table : DictionaryViews.sharedTables(context)) {
      entries.add(
          new Entry(
              table.fullName(),
              "TABLE",
              Optional.of(table),
              table.comment(),
              table.times(),
              /* isValid= */ true,
              /* isGenerated= */ false));
      for (IndexDefinition index : table.definition().keys().indexes()) {
        entries.add(
            new Entry(
                table.fullName().sibling(index.name()),
                "INDEX",
                Optional.empty(),
                "",
                DdlTimes.UNKNOWN,
                /* isValid= */ true,
                /* isGenerated= */ index.is(IndexDefinition.Flag.IMPLICIT)));
      }
    }
    for (SchemaObject object : context.objects(SchemaObject.class)) {
      entries.add(
          new Entry(
              object.name(),
              object.kind().objectType(),
              Optional.empty(),
              switch (object) {
                case View view -> view.comment("");
                case ExternalTable table -> table.comment();
                case Synonym _, SequenceDefinition _ -> "";
              },
              context
                  .snapshot()
                  .objects()
                  .find(object.kind().key(object.name()))
                  .map(DdlTimes::of)
                  .orElse(DdlTimes.UNKNOWN),
              !(object instanceof View view)
                  || context.dictionary().viewColumns().apply(view).isPresent(),
              object instanceof SequenceDefinition sequence && sequence.isIdentity()));
    }
    return entries;
  }

  private static List<Identity> identities(ViewContext context) {
    List<Identity> identities = new ArrayList<>();
    for (Table table : context.tables()) {
      for (ColumnDefinition column : table.columns()) {
        column
            .identitySequence()
            .flatMap(name ->
                SchemaObject.find(context.snapshot().objects(), table.fullName().sibling(name)))
            .ifPresent(sequence ->
                identities.add(new Identity(table, column, (SequenceDefinition) sequence)));
      }
    }
    return identities;
  }

  private static String describe(SequenceDefinition.Options options) {
    return "START WITH: %s, INCREMENT BY: %s, MAX_VALUE: %s, MIN_VALUE: %s, CYCLE_FLAG: %s, CACHE_SIZE: %s, ORDER_FLAG: %s"
        .formatted(
            options.start(),
            options.increment(),
            options.maximum(),
            options.minimum(),
            options.cycles() ? "Y" : "N",
            options.cache(),
            options.isOrdered() ? "Y" : "N");
  }

  private static <R> ViewColumn<R> letter(String name, Predicate<R> holds) {
    return text(name, 1, row -> holds.test(row) ? "Y" : "N");
  }

  private static <R> ViewColumn<R> integer(String name, Function<R, BigInteger> value) {
    return new ViewColumn<>(name, SqlType.NUMBER, row -> new BigDecimal(value.apply(row)));
  }
}
