package dev.phalanx.jdbc.metadata;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.RowAddress;
import dev.phalanx.jdbc.mapping.JdbcType;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.catalog.constraint.ForeignKey;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.catalog.constraint.UniqueKey;
import java.sql.PseudoColumnUsage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tables' keys and indexes. Here names are exact, and not patterns; null stands for any. */
abstract class KeyMetaData extends RoutineMetaData {
  private static final Comparator<TableDefinition> BY_NAME =
      Comparator.comparing(TableDefinition::schema).thenComparing(TableDefinition::name);

  private static final SqlType ROWID_TYPE =
      new SqlType.Varchar(RowAddress.LENGTH, SqlType.LengthUnit.BYTE);

  /** All the tables that the session can see. */
  abstract List<TableDefinition> definitions() throws SQLException;

  @Override
  public final ResultSet getPrimaryKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    Listing listing = new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ# PK_NAME");
    for (TableDefinition found : named(catalog, schema, table)) {
      for (UniqueKey key : found.keys().primaryKey().stream().toList()) {
        List<String> columns = found.namesOf(key.columnIds());
        for (String column : new TreeSet<>(columns)) {
          Map<String, Object> row = naming("", found, column);
          row.put("KEY_SEQ", columns.indexOf(column) + 1);
          row.put("PK_NAME", key.name());
          listing.add(row);
        }
      }
    }
    return listing.toResultSet();
  }

  @Override
  public final ResultSet getImportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return getCrossReference(null, null, null, catalog, schema, table);
  }

  @Override
  public final ResultSet getExportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return getCrossReference(catalog, schema, table, null, null, null);
  }

  @Override
  public final ResultSet getCrossReference(
      @Nullable String parentCatalog,
      @Nullable String parentSchema,
      @Nullable String parentTable,
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table)
      throws SQLException {
    Listing listing =
        new Listing(
            "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM"
                + " FKTABLE_NAME FKCOLUMN_NAME KEY_SEQ# UPDATE_RULE# DELETE_RULE# FK_NAME PK_NAME"
                + " DEFERRABILITY#");
    List<TableDefinition> children = named(catalog, schema, table);
    for (TableDefinition parent : named(parentCatalog, parentSchema, parentTable)) {
      for (TableDefinition child : children) {
        for (ForeignKey key : child.keys().foreignKeys()) {
          if (key.parentId() == parent.id()) {
            describe(key, child, parent, listing);
          }
        }
      }
    }
    return listing.toResultSet();
  }

  @Override
  public final ResultSet getIndexInfo(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      boolean unique,
      boolean approximate)
      throws SQLException {
    Listing listing =
        new Listing(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME NON_UNIQUE? INDEX_QUALIFIER INDEX_NAME "
                + "TYPE# ORDINAL_POSITION# COLUMN_NAME ASC_OR_DESC CARDINALITY# PAGES# "
                + "FILTER_CONDITION");
    Comparator<IndexDefinition> order =
        Comparator.comparing((IndexDefinition index) -> !index.is(IndexDefinition.Flag.UNIQUE))
            .thenComparing(IndexDefinition::name);
    for (TableDefinition found : named(catalog, schema, table)) {
      for (IndexDefinition index : found.keys().indexes().stream().sorted(order).toList()) {
        if (!unique || index.is(IndexDefinition.Flag.UNIQUE)) {
          describe(index, found, listing);
        }
      }
    }
    return listing.toResultSet();
  }

  /** The primary key, or else ROWID. */
  @Override
  public final ResultSet getBestRowIdentifier(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      int scope,
      boolean nullable)
      throws SQLException {
    Listing listing = new Listing(ROW_IDENTIFIER_COLUMNS);
    for (TableDefinition found : named(catalog, schema, table)) {
      List<Integer> key = found.keys().primaryKey().map(UniqueKey::columnIds).orElse(List.of());
      for (int id : key) {
        listing.add(
            identifier(
                found.column(id).name(),
                found.column(id).type(),
                bestRowSession,
                bestRowNotPseudo));
      }
      if (key.isEmpty()) {
        listing.add(identifier("ROWID", ROWID_TYPE, bestRowSession, bestRowPseudo));
      }
    }
    return listing.toResultSet();
  }

  /** Unlike the others here, it takes patterns. */
  @Override
  public final ResultSet getPseudoColumns(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    Listing listing =
        new Listing(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# COLUMN_SIZE# DECIMAL_DIGITS# NUM_PREC_RADIX# COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH# IS_NULLABLE");
    Predicate<String> inSchema = schemas(catalog, schema);
    Predicate<String> wanted =
        NamePattern.compile(column).test("ROWID") ? NamePattern.compile(table) : _ -> false;
    for (TableDefinition found : named(null, null, null)) {
      if (inSchema.test(found.schema()) && wanted.test(found.name())) {
        Map<String, Object> row = naming("", found, "ROWID");
        row.put("DATA_TYPE", Types.VARCHAR);
        row.put("COLUMN_SIZE", RowAddress.LENGTH);
        row.put("COLUMN_USAGE", PseudoColumnUsage.NO_USAGE_RESTRICTIONS.name());
        row.put("IS_NULLABLE", "NO");
        listing.add(row);
      }
    }
    return listing.toResultSet();
  }

  private static Map<String, Object> identifier(
      String name, SqlType sqlType, int scope, int pseudo) {
    JdbcType type = JdbcType.of(sqlType);
    return Map.of(
        "SCOPE",
        scope,
        "COLUMN_NAME",
        name,
        "DATA_TYPE",
        type.code(),
        "TYPE_NAME",
        type.name(),
        "COLUMN_SIZE",
        type.precision(),
        "DECIMAL_DIGITS",
        type.scale(),
        "PSEUDO_COLUMN",
        pseudo);
  }

  private static void describe(IndexDefinition index, TableDefinition table, Listing listing)
      throws SQLException {
    for (int id : index.columnIds()) {
      Map<String, Object> row = naming("", table, table.column(id).name());
      row.put("NON_UNIQUE", !index.is(IndexDefinition.Flag.UNIQUE));
      row.put("INDEX_NAME", index.name());
      row.put("TYPE", (int) tableIndexOther);
      row.put("ORDINAL_POSITION", index.columnIds().indexOf(id) + 1);
      row.put("ASC_OR_DESC", index.descendingIds().contains(id) ? "D" : "A");
      listing.add(row);
    }
  }

  private static void describe(
      ForeignKey key, TableDefinition child, TableDefinition parent, Listing listing)
      throws SQLException {
    for (int index = 0; index < key.columnIds().size(); index++) {
      Map<String, Object> row =
          naming("FK", child, child.column(key.columnIds().get(index)).name());
      row.putAll(naming("PK", parent, parent.column(key.parentColumnIds().get(index)).name()));
      row.put("KEY_SEQ", index + 1);
      row.put("UPDATE_RULE", importedKeyNoAction);
      row.put(
          "DELETE_RULE",
          switch (key.onDelete()) {
            case NO_ACTION -> importedKeyNoAction;
            case CASCADE -> importedKeyCascade;
            case SET_NULL -> importedKeySetNull;
          });
      row.put("FK_NAME", key.name());
      parent
          .keys()
          .uniqueKeyOn(key.parentColumnIds())
          .ifPresent(target -> row.put("PK_NAME", target.name()));
      row.put("DEFERRABILITY", importedKeyNotDeferrable);
      listing.add(row);
    }
  }

  private static Map<String, Object> naming(String prefix, TableDefinition table, String column) {
    Map<String, Object> row = new HashMap<>();
    row.put(prefix + "TABLE_SCHEM", table.schema());
    row.put(prefix + "TABLE_NAME", table.name());
    row.put(prefix + "COLUMN_NAME", column);
    return row;
  }

  private List<TableDefinition> named(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return definitions().stream()
        .filter(_ -> catalog == null || catalog.isEmpty())
        .filter(found -> schema == null || schema.isEmpty() || schema.equals(found.schema()))
        .filter(found -> table == null || table.equals(found.name()))
        .sorted(BY_NAME)
        .toList();
  }
}
