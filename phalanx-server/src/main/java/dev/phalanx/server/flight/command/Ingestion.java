package dev.phalanx.server.flight.command;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.server.arrow.ArrowTypes;
import dev.phalanx.server.flight.protocol.ParameterRows;
import dev.phalanx.server.flight.session.Call;
import dev.phalanx.session.Session;
import dev.phalanx.storage.account.Clearance;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions.TableExistsOption;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions.TableNotExistOption;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;

/** Loads an upload into a table, which it may create or replace. A failure changes no table. */
public record Ingestion(Call call, CommandStatementIngest command, FlightStream upload) {

  public long run() throws SQLException {
    call.session().checkServing();
    if (!command.getCatalog().isEmpty() || command.getOptionsCount() > 0) {
      throw ErrorCode.UNIMPLEMENTED.error("ingestion takes no catalog and no options");
    }
    TableDefinitionOptions options = command.getTableDefinitionOptions();
    String table = qualified(command.getTable());
    if (!exists(table)) {
      if (options.getIfNotExist() != TableNotExistOption.TABLE_NOT_EXIST_OPTION_CREATE) {
        throw ErrorCode.NO_SUCH_TABLE.error("table " + table + " does not exist");
      }
      return fillNew(table, () -> {});
    }
    if (options.getIfExists() == TableExistsOption.TABLE_EXISTS_OPTION_APPEND) {
      return insert(table);
    }
    if (options.getIfExists() != TableExistsOption.TABLE_EXISTS_OPTION_REPLACE) {
      throw ErrorCode.NAME_IN_USE.error(
          "name " + table + " is already used; append to the table, or replace it");
    }
    // The old table goes only when all the new rows have come.
    String draft = qualified("INGEST_" + UUID.randomUUID());
    long rows =
        fillNew(
            draft,
            () -> {
              // This changes nothing, but needs the privilege that the renaming will.
              engine().execute("ALTER TABLE " + draft + " NOPARALLEL");
              engine().execute("DROP TABLE " + table);
            });
    engine().execute("ALTER TABLE " + draft + " RENAME TO " + quoted(command.getTable()));
    return rows;
  }

  private boolean exists(String table) {
    try {
      engine().describe(engine().prepare("SELECT * FROM " + table), List.of());
      return true;
    } catch (DatabaseException failure) {
      if (failure.code().equals(ErrorCode.NO_SUCH_TABLE)) {
        return false;
      }
      if (failure.code().equals(Clearance.INSUFFICIENT_PRIVILEGES)) {
        // The user may have INSERT without SELECT.
        return true;
      }
      throw failure;
    }
  }

  private long fillNew(String table, Runnable whenFilled) throws SQLException {
    String columns =
        fields().stream()
            .map(field -> quoted(field.getName()) + " " + typeOf(field))
            .collect(Collectors.joining(", "));
    engine()
        .execute(
            (command.getTemporary()
                    ? "CREATE GLOBAL TEMPORARY TABLE %s (%s) ON COMMIT PRESERVE ROWS"
                    : "CREATE TABLE %s (%s)")
                .formatted(table, columns));
    try {
      long rows = insert(table);
      whenFilled.run();
      return rows;
    } catch (SQLException | RuntimeException failure) {
      engine().execute("DROP TABLE " + table);
      throw failure;
    }
  }

  private long insert(String table) throws SQLException {
    String sql =
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(
                table,
                fields().stream()
                    .map(field -> quoted(field.getName()))
                    .collect(Collectors.joining(", ")),
                String.join(", ", Collections.nCopies(fields().size(), "?")));
    List<SqlType> types =
        engine()
            .describe(engine().prepare(sql), Collections.nCopies(fields().size(), null))
            .parameters();
    ParameterRows rows = new ParameterRows(upload, types);
    return Batches.run(
        call, sql, rows.next(Batches.CHUNK_BYTES), () -> rows.next(Batches.CHUNK_BYTES));
  }

  private SqlType typeOf(Field field) {
    DictionaryEncoding coding = field.getDictionary();
    ArrowType type =
        coding == null
            ? field.getType()
            : upload.getDictionaryProvider().lookup(coding.getId()).getVectorType();
    return ArrowTypes.columnType(type)
        .orElseThrow(() ->
            ErrorCode.INCONSISTENT_TYPES.error(
                "inconsistent datatypes: SQL has no type for the Arrow field " + field));
  }

  private List<Field> fields() {
    return upload.getSchema().getFields();
  }

  private Session engine() {
    return call.session().engine();
  }

  private String qualified(String table) {
    return (command.getSchema().isEmpty() ? "" : quoted(command.getSchema()) + ".") + quoted(table);
  }

  /** A name that SQL can write without quotes means what it means there. */
  private static String quoted(String name) {
    if (name.contains("\"")) {
      throw ErrorCode.INVALID_IDENTIFIER.error(
          "invalid identifier " + name + ": a name cannot hold a double quote");
    }
    return '"' + (name.matches("[A-Za-z][\\w$#]*") ? name.toUpperCase(Locale.ROOT) : name) + '"';
  }
}
