package dev.phalanx.server.flight.metadata;

import com.google.protobuf.Message;
import dev.phalanx.server.arrow.ArrowTypes;
import dev.phalanx.server.flight.protocol.Messages;
import dev.phalanx.server.flight.session.ClientSession;
import dev.phalanx.session.TableDescription;
import dev.phalanx.storage.source.ColumnDefinition;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.flight.sql.FlightSqlProducer.Schemas;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetCatalogs;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetCrossReference;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetDbSchemas;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetExportedKeys;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetImportedKeys;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetPrimaryKeys;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetSqlInfo;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetTableTypes;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetTables;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetXdbcTypeInfo;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Answers the metadata commands from the JDBC driver's, on which Flight SQL modelled them. */
public final class Listings {
  private static final String TABLES = "TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE";
  private static final String PRIMARY_KEYS =
      "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ PK_NAME";
  private static final String FOREIGN_KEYS =
      "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME"
          + " FKCOLUMN_NAME KEY_SEQ FK_NAME PK_NAME UPDATE_RULE DELETE_RULE";
  private static final String TYPES =
      "TYPE_NAME DATA_TYPE PRECISION LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE"
          + " CASE_SENSITIVE SEARCHABLE UNSIGNED_ATTRIBUTE FIXED_PREC_SCALE AUTO_INCREMENT"
          + " LOCAL_TYPE_NAME MINIMUM_SCALE MAXIMUM_SCALE DATA_TYPE SQL_DATETIME_SUB NUM_PREC_RADIX";

  private final ClientSession session;
  private final DatabaseMetaData metaData;

  public Listings(ClientSession session) throws SQLException {
    this.session = session;
    metaData = session.connection().getMetaData();
  }

  public static Schema schemaOf(Message command) {
    return switch (command) {
      case CommandGetCatalogs _ -> Schemas.GET_CATALOGS_SCHEMA;
      case CommandGetDbSchemas _ -> Schemas.GET_SCHEMAS_SCHEMA;
      case CommandGetTables tables ->
          tables.getIncludeSchema()
              ? Schemas.GET_TABLES_SCHEMA
              : Schemas.GET_TABLES_SCHEMA_NO_SCHEMA;
      case CommandGetTableTypes _ -> Schemas.GET_TABLE_TYPES_SCHEMA;
      case CommandGetPrimaryKeys _ -> Schemas.GET_PRIMARY_KEYS_SCHEMA;
      case CommandGetImportedKeys _, CommandGetExportedKeys _, CommandGetCrossReference _ ->
          Schemas.GET_CROSS_REFERENCE_SCHEMA;
      case CommandGetXdbcTypeInfo _ -> Schemas.GET_TYPE_INFO_SCHEMA;
      case CommandGetSqlInfo _ -> Schemas.GET_SQL_INFO_SCHEMA;
      default -> throw Messages.misplaced(command);
    };
  }

  public Listing answer(Message command) throws SQLException {
    return new Listing(schemaOf(command), rows(command));
  }

  private List<List<@Nullable Object>> rows(Message command) throws SQLException {
    return switch (command) {
      case CommandGetCatalogs _ -> read(metaData.getCatalogs(), "TABLE_CAT");
      case CommandGetDbSchemas schemas ->
          read(
              metaData.getSchemas(
                  optional(schemas, "catalog"), optional(schemas, "db_schema_filter_pattern")),
              "TABLE_CATALOG TABLE_SCHEM");
      case CommandGetTables tables -> tables(tables);
      case CommandGetTableTypes _ -> read(metaData.getTableTypes(), "TABLE_TYPE");
      case CommandGetPrimaryKeys keys ->
          read(
              metaData.getPrimaryKeys(
                  optional(keys, "catalog"), optional(keys, "db_schema"), keys.getTable()),
              PRIMARY_KEYS);
      case CommandGetImportedKeys keys ->
          read(
              metaData.getImportedKeys(
                  optional(keys, "catalog"), optional(keys, "db_schema"), keys.getTable()),
              FOREIGN_KEYS);
      case CommandGetExportedKeys keys ->
          read(
              metaData.getExportedKeys(
                  optional(keys, "catalog"), optional(keys, "db_schema"), keys.getTable()),
              FOREIGN_KEYS);
      case CommandGetCrossReference keys ->
          read(
              metaData.getCrossReference(
                  optional(keys, "pk_catalog"),
                  optional(keys, "pk_db_schema"),
                  keys.getPkTable(),
                  optional(keys, "fk_catalog"),
                  optional(keys, "fk_db_schema"),
                  keys.getFkTable()),
              FOREIGN_KEYS);
      case CommandGetXdbcTypeInfo types -> types(types);
      case CommandGetSqlInfo info -> ServerInfo.rows(metaData, info.getInfoList());
      default -> throw Messages.misplaced(command);
    };
  }

  private List<List<@Nullable Object>> tables(CommandGetTables command) throws SQLException {
    List<List<@Nullable Object>> rows =
        read(
            metaData.getTables(
                optional(command, "catalog"),
                optional(command, "db_schema_filter_pattern"),
                optional(command, "table_name_filter_pattern"),
                command.getTableTypesCount() == 0
                    ? null
                    : command.getTableTypesList().toArray(String[]::new)),
            TABLES);
    rows.sort(Comparator.comparing(row -> row.get(1) + "\0" + row.get(2)));
    if (command.getIncludeSchema()) {
      Map<List<?>, List<ColumnDefinition>> columns = new HashMap<>();
      for (TableDescription table : session.engine().tables()) {
        columns.put(List.of(table.name().schema(), table.name().name()), table.columns());
      }
      for (List<@Nullable Object> row : rows) {
        row.add(
            ArrowTypes.ofTable(
                    columns.getOrDefault(row.subList(1, 3), List.of()), session.encoding())
                .serializeAsMessage());
      }
    }
    return rows;
  }

  private List<List<@Nullable Object>> types(CommandGetXdbcTypeInfo command) throws SQLException {
    List<List<@Nullable Object>> rows = read(metaData.getTypeInfo(), TYPES);
    rows.removeIf(row ->
        command.hasDataType()
            && row.get(1) instanceof Number code
            && code.intValue() != command.getDataType());
    int createParameters = List.of(TYPES.split(" ")).indexOf("CREATE_PARAMS");
    for (List<@Nullable Object> row : rows) {
      if (row.get(createParameters) instanceof String names) {
        row.set(createParameters, List.of(names.split(",")));
      }
    }
    return rows;
  }

  private static List<List<@Nullable Object>> read(ResultSet result, String labels)
      throws SQLException {
    try (result) {
      List<List<@Nullable Object>> rows = new ArrayList<>();
      while (result.next()) {
        List<@Nullable Object> row = new ArrayList<>();
        for (String label : labels.split(" ", -1)) {
          row.add(result.getObject(label));
        }
        rows.add(row);
      }
      return rows;
    }
  }

  /** A filter that is absent lets all through, unlike one that is empty. */
  private static @Nullable String optional(Message command, String name) {
    var field = command.getDescriptorForType().findFieldByName(name);
    return command.hasField(field) ? (String) command.getField(field) : null;
  }
}
