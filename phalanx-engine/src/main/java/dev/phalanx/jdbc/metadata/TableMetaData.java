package dev.phalanx.jdbc.metadata;

import dev.phalanx.data.SqlType;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.jdbc.mapping.JdbcType;
import dev.phalanx.jdbc.mapping.SqlExceptions;
import dev.phalanx.session.Session;
import dev.phalanx.session.TableDescription;
import dev.phalanx.sql.tree.definition.TypeLimits;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.source.ColumnDefinition;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Schemas, tables, their columns and privileges, and types. */
abstract class TableMetaData extends KeyMetaData {
  private static final List<SqlType> WIDEST_TYPES_BY_CODE =
      List.of(
          SqlType.RAW,
          new SqlType.Char(TypeLimits.MAX_CHAR_LENGTH, SqlType.LengthUnit.BYTE),
          SqlType.INTEGER,
          SqlType.BINARY_FLOAT,
          SqlType.BINARY_DOUBLE,
          SqlType.VARCHAR2,
          SqlType.BOOLEAN,
          SqlType.TIMESTAMP,
          SqlType.DATE,
          SqlType.YEAR_INTERVAL,
          SqlType.DAY_INTERVAL,
          SqlType.CLOB,
          SqlType.ZONED_TIMESTAMP,
          new SqlType.LocalTimestamp(SqlType.Timestamp.MAX_PRECISION));

  private static final String TABLE_PRIVILEGES =
      "SELECT * FROM sys.dba_tab_privs WHERE type IN ('TABLE', 'VIEW') ORDER BY owner, table_name, privilege";

  final Session session;

  TableMetaData(Session session) {
    this.session = session;
  }

  @Override
  public ResultSet getSchemas() throws SQLException {
    return getSchemas(null, null);
  }

  @Override
  public ResultSet getSchemas(@Nullable String catalog, @Nullable String schema)
      throws SQLException {
    Listing listing = new Listing("TABLE_SCHEM TABLE_CATALOG");
    Predicate<String> wanted = schemas(catalog, schema);
    for (String name : SqlExceptions.call(session::schemas)) {
      if (wanted.test(name)) {
        listing.add(Map.of("TABLE_SCHEM", name));
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTableTypes() throws SQLException {
    Listing listing = new Listing("TABLE_TYPE");
    for (String type :
        Stream.of(TableDescription.Kind.values()).map(TableMetaData::tableType).sorted().toList()) {
      listing.add(Map.of("TABLE_TYPE", type));
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTables(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      String @Nullable [] types)
      throws SQLException {
    Listing listing =
        new Listing(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME"
                + " SELF_REFERENCING_COL_NAME REF_GENERATION");
    List<TableDescription> tables = tables(catalog, schema, table);
    tables.sort(Comparator.comparing(found -> tableType(found.kind())));
    for (TableDescription found : tables) {
      String type = tableType(found.kind());
      if (types == null || Arrays.asList(types).contains(type)) {
        listing.add(
            Map.of(
                "TABLE_SCHEM",
                found.name().schema(),
                "TABLE_NAME",
                found.name().name(),
                "TABLE_TYPE",
                type,
                "REMARKS",
                found.comment()));
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getColumns(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    Listing listing =
        new Listing(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE#"
                + " BUFFER_LENGTH# DECIMAL_DIGITS# NUM_PREC_RADIX# NULLABLE# REMARKS COLUMN_DEF"
                + " SQL_DATA_TYPE# SQL_DATETIME_SUB# CHAR_OCTET_LENGTH# ORDINAL_POSITION#"
                + " IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE#"
                + " IS_AUTOINCREMENT IS_GENERATEDCOLUMN");
    Predicate<String> wanted = NamePattern.compile(column);
    for (TableDescription found : tables(catalog, schema, table)) {
      for (int index = 0; index < found.columns().size(); index++) {
        if (wanted.test(found.columns().get(index).name())) {
          listing.add(describeColumn(found, index));
        }
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTablePrivileges(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    Listing listing =
        new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE");
    Predicate<String> inSchema = schemas(catalog, schema);
    Predicate<String> wanted = NamePattern.compile(table);
    try (Statement query = getConnection().createStatement();
        ResultSet grants = query.executeQuery(TABLE_PRIVILEGES)) {
      while (grants.next()) {
        if (inSchema.test(grants.getString("OWNER"))
            && wanted.test(grants.getString("TABLE_NAME"))) {
          listing.add(
              Map.of(
                  "TABLE_SCHEM",
                  grants.getString("OWNER"),
                  "TABLE_NAME",
                  grants.getString("TABLE_NAME"),
                  "GRANTOR",
                  grants.getString("GRANTOR"),
                  "GRANTEE",
                  grants.getString("GRANTEE"),
                  "PRIVILEGE",
                  grants.getString("PRIVILEGE"),
                  "IS_GRANTABLE",
                  grants.getString("GRANTABLE")));
        }
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTypeInfo() throws SQLException {
    Listing listing =
        new Listing(
            "TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE#"
                + " CASE_SENSITIVE? SEARCHABLE# UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE?"
                + " AUTO_INCREMENT? LOCAL_TYPE_NAME MINIMUM_SCALE# MAXIMUM_SCALE# SQL_DATA_TYPE#"
                + " SQL_DATETIME_SUB# NUM_PREC_RADIX#");
    for (SqlType type : WIDEST_TYPES_BY_CODE) {
      listing.add(describeType(JdbcType.of(type)));
    }
    return listing.toResultSet();
  }

  @Override
  List<TableDefinition> definitions() throws SQLException {
    return SqlExceptions.call(session::tableDefinitions);
  }

  /** The matching tables, by schema and name. */
  private List<TableDescription> tables(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    Predicate<String> inSchema = schemas(catalog, schema);
    Predicate<String> wanted = NamePattern.compile(table);
    return SqlExceptions.call(
            () -> session.tables(name -> inSchema.test(name.schema()) && wanted.test(name.name())))
        .stream()
        .sorted(
            Comparator.comparing(
                TableDescription::name,
                Comparator.comparing(ObjectName::schema).thenComparing(ObjectName::name)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** There are no catalogs. The empty schema stands for those whose names need no qualifier. */
  @Override
  Predicate<String> schemas(@Nullable String catalog, @Nullable String schema) throws SQLException {
    if (catalog != null && !catalog.isEmpty()) {
      return _ -> false;
    }
    return "".equals(schema)
        ? List.of(SqlExceptions.call(session::currentSchema), Schemas.PUBLIC, Schemas.SYSTEM)
            ::contains
        : NamePattern.compile(schema);
  }

  private static String tableType(TableDescription.Kind kind) {
    return kind.name().replace('_', ' ');
  }

  private static Map<String, Object> describeColumn(TableDescription table, int index) {
    ColumnDefinition column = table.columns().get(index);
    JdbcType type = JdbcType.of(column.type());
    Map<String, Object> row = new HashMap<>();
    row.put("TABLE_SCHEM", table.name().schema());
    row.put("TABLE_NAME", table.name().name());
    row.put("REMARKS", column.comment());
    row.put("COLUMN_NAME", column.name());
    row.put("ORDINAL_POSITION", index + 1);
    row.put("DATA_TYPE", type.code());
    row.put("TYPE_NAME", type.name());
    row.put("COLUMN_SIZE", type.precision());
    if (column.type() instanceof SqlType.ScaledNumber || isTimestamp(type) || type.scale() > 0) {
      row.put("DECIMAL_DIGITS", type.scale());
    }
    if (type.isText()) {
      row.put("CHAR_OCTET_LENGTH", mostBytes(column.type(), type.precision()));
    }
    row.put("NUM_PREC_RADIX", 10);
    row.put("NULLABLE", column.nullable() ? columnNullable : columnNoNulls);
    column.defaultText().ifPresent(text -> row.put("COLUMN_DEF", text));
    row.put("IS_NULLABLE", column.nullable() ? "YES" : "NO");
    row.put("IS_AUTOINCREMENT", column.identitySequence().isPresent() ? "YES" : "NO");
    row.put("IS_GENERATEDCOLUMN", column.isVirtual() ? "YES" : "NO");
    return row;
  }

  private static Map<String, Object> describeType(JdbcType type) {
    boolean decimal = type.code() == Types.NUMERIC;
    Map<String, Object> row = new HashMap<>();
    row.put("TYPE_NAME", type.name());
    row.put("DATA_TYPE", type.code());
    row.put("PRECISION", type.precision());
    if (type.isText() || isTimestamp(type)) {
      row.put("LITERAL_PREFIX", type.isText() ? "'" : "TIMESTAMP '");
      row.put("LITERAL_SUFFIX", "'");
    }
    if (decimal || List.of(Types.CHAR, Types.VARCHAR, Types.VARBINARY).contains(type.code())) {
      row.put("CREATE_PARAMS", decimal ? "precision,scale" : "length");
    }
    row.put("NULLABLE", typeNullable);
    row.put("CASE_SENSITIVE", type.isText());
    row.put("SEARCHABLE", typeSearchable);
    row.put("UNSIGNED_ATTRIBUTE", false);
    row.put("FIXED_PREC_SCALE", decimal);
    row.put("AUTO_INCREMENT", decimal);
    row.put("MINIMUM_SCALE", decimal ? TypeLimits.MIN_SCALE : 0);
    row.put("MAXIMUM_SCALE", decimal ? TypeLimits.MAX_SCALE : type.scale());
    row.put("NUM_PREC_RADIX", 10);
    return row;
  }

  private static boolean isTimestamp(JdbcType type) {
    return type.code() == Types.TIMESTAMP || type.code() == Types.TIMESTAMP_WITH_TIMEZONE;
  }

  private static int mostBytes(SqlType text, int length) {
    SqlType.LengthUnit unit =
        text instanceof SqlType.Char padded ? padded.unit() : ((SqlType.Varchar) text).unit();
    return unit == SqlType.LengthUnit.BYTE
        ? length
        : Math.min(length * Utf8.MAX_BYTES, SqlType.Varchar.MAX_LENGTH);
  }
}
