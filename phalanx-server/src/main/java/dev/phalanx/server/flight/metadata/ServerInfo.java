package dev.phalanx.server.flight.metadata;

import dev.phalanx.server.flight.session.Handles;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.flight.sql.impl.FlightSql;
import org.apache.arrow.flight.sql.impl.FlightSql.SqlInfo;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.jspecify.annotations.Nullable;

/** What the server and its dialect can do. A value's class is the one that drivers cast it to. */
final class ServerInfo {
  private final DatabaseMetaData about;
  private final Map<SqlInfo, Object> facts = new EnumMap<>(SqlInfo.class);

  private ServerInfo(DatabaseMetaData about) throws SQLException {
    this.about = about;
    addServer();
    addNames();
    addGrammar();
    addTransactions();
    addLimits();
  }

  /** The facts with these numbers, or all if none is named. */
  static List<List<@Nullable Object>> rows(DatabaseMetaData about, List<Integer> wanted)
      throws SQLException {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    new ServerInfo(about)
        .facts.forEach((name, value) -> {
          if (wanted.isEmpty() || wanted.contains(name.getNumber())) {
            rows.add(List.of(name.getNumber(), value));
          }
        });
    return rows;
  }

  private void addServer() throws SQLException {
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_NAME, about.getDatabaseProductName());
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_VERSION, about.getDatabaseProductVersion());
    facts.put(
        SqlInfo.FLIGHT_SQL_SERVER_ARROW_VERSION,
        String.valueOf(VectorSchemaRoot.class.getPackage().getImplementationVersion()));
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_READ_ONLY, false);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_SQL, true);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_SUBSTRAIT, false);
    facts.put(
        SqlInfo.FLIGHT_SQL_SERVER_TRANSACTION,
        FlightSql.SqlSupportedTransaction.SQL_SUPPORTED_TRANSACTION_SAVEPOINT_VALUE);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_CANCEL, true);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_BULK_INGESTION, true);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_INGEST_TRANSACTIONS_SUPPORTED, true);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_STATEMENT_TIMEOUT, 0);
    facts.put(SqlInfo.FLIGHT_SQL_SERVER_TRANSACTION_TIMEOUT, 0);
  }

  private void addNames() throws SQLException {
    facts.put(SqlInfo.SQL_DDL_CATALOG, false);
    facts.put(SqlInfo.SQL_DDL_SCHEMA, true);
    facts.put(SqlInfo.SQL_DDL_TABLE, true);
    facts.put(
        SqlInfo.SQL_IDENTIFIER_CASE,
        FlightSql.SqlSupportedCaseSensitivity.SQL_CASE_SENSITIVITY_UPPERCASE_VALUE);
    facts.put(SqlInfo.SQL_IDENTIFIER_QUOTE_CHAR, about.getIdentifierQuoteString());
    facts.put(SqlInfo.SQL_SEARCH_STRING_ESCAPE, about.getSearchStringEscape());
    facts.put(SqlInfo.SQL_EXTRA_NAME_CHARACTERS, about.getExtraNameCharacters());
    facts.put(SqlInfo.SQL_SCHEMA_TERM, about.getSchemaTerm());
    facts.put(SqlInfo.SQL_CATALOG_TERM, about.getCatalogTerm());
    facts.put(SqlInfo.SQL_PROCEDURE_TERM, about.getProcedureTerm());
    facts.put(SqlInfo.SQL_CATALOG_AT_START, about.isCatalogAtStart());
    facts.put(SqlInfo.SQL_KEYWORDS, words(about.getSQLKeywords()));
    facts.put(SqlInfo.SQL_NUMERIC_FUNCTIONS, words(about.getNumericFunctions()));
    facts.put(SqlInfo.SQL_STRING_FUNCTIONS, words(about.getStringFunctions()));
    facts.put(SqlInfo.SQL_SYSTEM_FUNCTIONS, words(about.getSystemFunctions()));
    facts.put(SqlInfo.SQL_DATETIME_FUNCTIONS, words(about.getTimeDateFunctions()));
    facts.put(SqlInfo.SQL_CATALOGS_SUPPORTED_ACTIONS, 0);
    facts.put(
        SqlInfo.SQL_SCHEMAS_SUPPORTED_ACTIONS,
        bits(
            about.supportsSchemasInProcedureCalls(),
            about.supportsSchemasInIndexDefinitions(),
            about.supportsSchemasInPrivilegeDefinitions()));
  }

  private void addGrammar() throws SQLException {
    facts.put(SqlInfo.SQL_ALL_TABLES_ARE_SELECTABLE, about.allTablesAreSelectable());
    facts.put(SqlInfo.SQL_NULL_ORDERING, FlightSql.SqlNullOrdering.SQL_NULLS_SORTED_HIGH_VALUE);
    facts.put(SqlInfo.SQL_NULL_PLUS_NULL_IS_NULL, about.nullPlusNonNullIsNull());
    facts.put(SqlInfo.SQL_SUPPORTS_CONVERT, Map.of());
    facts.put(SqlInfo.SQL_SUPPORTS_COLUMN_ALIASING, about.supportsColumnAliasing());
    facts.put(SqlInfo.SQL_SUPPORTS_TABLE_CORRELATION_NAMES, about.supportsTableCorrelationNames());
    facts.put(
        SqlInfo.SQL_SUPPORTS_DIFFERENT_TABLE_CORRELATION_NAMES,
        about.supportsDifferentTableCorrelationNames());
    facts.put(SqlInfo.SQL_SUPPORTS_EXPRESSIONS_IN_ORDER_BY, about.supportsExpressionsInOrderBy());
    facts.put(SqlInfo.SQL_SUPPORTS_ORDER_BY_UNRELATED, about.supportsOrderByUnrelated());
    facts.put(SqlInfo.SQL_SUPPORTS_LIKE_ESCAPE_CLAUSE, about.supportsLikeEscapeClause());
    facts.put(SqlInfo.SQL_SUPPORTS_NON_NULLABLE_COLUMNS, about.supportsNonNullableColumns());
    facts.put(
        SqlInfo.SQL_SUPPORTS_INTEGRITY_ENHANCEMENT_FACILITY,
        about.supportsIntegrityEnhancementFacility());
    facts.put(SqlInfo.SQL_SELECT_FOR_UPDATE_SUPPORTED, about.supportsSelectForUpdate());
    facts.put(SqlInfo.SQL_STORED_PROCEDURES_SUPPORTED, about.supportsStoredProcedures());
    facts.put(
        SqlInfo.SQL_STORED_FUNCTIONS_USING_CALL_SYNTAX_SUPPORTED,
        about.supportsStoredFunctionsUsingCallSyntax());
    facts.put(SqlInfo.SQL_CORRELATED_SUBQUERIES_SUPPORTED, about.supportsCorrelatedSubqueries());
    facts.put(SqlInfo.SQL_NAMED_PARAMETERS_SUPPORTED, false);
    facts.put(SqlInfo.SQL_LOCATORS_UPDATE_COPY, false);
    facts.put(SqlInfo.SQL_SUPPORTED_POSITIONED_COMMANDS, 0);
    facts.put(
        SqlInfo.SQL_SUPPORTED_RESULT_SET_TYPES,
        1 << FlightSql.SqlSupportedResultSetType.SQL_RESULT_SET_TYPE_FORWARD_ONLY_VALUE);
    facts.put(
        SqlInfo.SQL_SUPPORTED_GROUP_BY,
        bits(about.supportsGroupByUnrelated(), about.supportsGroupByBeyondSelect()));
    facts.put(SqlInfo.SQL_SUPPORTED_UNIONS, bits(about.supportsUnion(), about.supportsUnionAll()));
    facts.put(
        SqlInfo.SQL_OUTER_JOINS_SUPPORT_LEVEL,
        bits(
            !about.supportsOuterJoins(),
            about.supportsLimitedOuterJoins(),
            about.supportsFullOuterJoins()));
    facts.put(
        SqlInfo.SQL_SUPPORTED_GRAMMAR,
        bits(
            about.supportsMinimumSQLGrammar(),
            about.supportsCoreSQLGrammar(),
            about.supportsExtendedSQLGrammar()));
    facts.put(
        SqlInfo.SQL_ANSI92_SUPPORTED_LEVEL,
        bits(
            about.supportsANSI92EntryLevelSQL(),
            about.supportsANSI92IntermediateSQL(),
            about.supportsANSI92FullSQL()));
    facts.put(
        SqlInfo.SQL_SUPPORTED_SUBQUERIES,
        bits(
            about.supportsSubqueriesInComparisons(),
            about.supportsSubqueriesInExists(),
            about.supportsSubqueriesInIns(),
            about.supportsSubqueriesInQuantifieds()));
  }

  private void addTransactions() throws SQLException {
    int readCommitted = FlightSql.SqlTransactionIsolationLevel.SQL_TRANSACTION_READ_COMMITTED_VALUE;
    facts.put(SqlInfo.SQL_TRANSACTIONS_SUPPORTED, true);
    facts.put(SqlInfo.SQL_SAVEPOINTS_SUPPORTED, true);
    facts.put(SqlInfo.SQL_BATCH_UPDATES_SUPPORTED, true);
    facts.put(SqlInfo.SQL_DEFAULT_TRANSACTION_ISOLATION, (long) readCommitted);
    facts.put(SqlInfo.SQL_SUPPORTED_TRANSACTIONS_ISOLATION_LEVELS, 1 << readCommitted);
    facts.put(
        SqlInfo.SQL_DATA_DEFINITION_CAUSES_TRANSACTION_COMMIT,
        about.dataDefinitionCausesTransactionCommit());
    facts.put(
        SqlInfo.SQL_DATA_DEFINITIONS_IN_TRANSACTIONS_IGNORED,
        about.dataDefinitionIgnoredInTransactions());
  }

  private void addLimits() throws SQLException {
    facts.put(SqlInfo.SQL_MAX_ROW_SIZE_INCLUDES_BLOBS, about.doesMaxRowSizeIncludeBlobs());
    limit(SqlInfo.SQL_MAX_BINARY_LITERAL_LENGTH, about.getMaxBinaryLiteralLength());
    limit(SqlInfo.SQL_MAX_CHAR_LITERAL_LENGTH, about.getMaxCharLiteralLength());
    limit(SqlInfo.SQL_MAX_COLUMN_NAME_LENGTH, about.getMaxColumnNameLength());
    limit(SqlInfo.SQL_MAX_COLUMNS_IN_GROUP_BY, about.getMaxColumnsInGroupBy());
    limit(SqlInfo.SQL_MAX_COLUMNS_IN_INDEX, about.getMaxColumnsInIndex());
    limit(SqlInfo.SQL_MAX_COLUMNS_IN_ORDER_BY, about.getMaxColumnsInOrderBy());
    limit(SqlInfo.SQL_MAX_COLUMNS_IN_SELECT, about.getMaxColumnsInSelect());
    limit(SqlInfo.SQL_MAX_COLUMNS_IN_TABLE, about.getMaxColumnsInTable());
    limit(SqlInfo.SQL_MAX_CONNECTIONS, about.getMaxConnections());
    limit(SqlInfo.SQL_MAX_CURSOR_NAME_LENGTH, about.getMaxCursorNameLength());
    limit(SqlInfo.SQL_MAX_INDEX_LENGTH, about.getMaxIndexLength());
    limit(SqlInfo.SQL_DB_SCHEMA_NAME_LENGTH, about.getMaxSchemaNameLength());
    limit(SqlInfo.SQL_MAX_PROCEDURE_NAME_LENGTH, about.getMaxProcedureNameLength());
    limit(SqlInfo.SQL_MAX_CATALOG_NAME_LENGTH, about.getMaxCatalogNameLength());
    limit(SqlInfo.SQL_MAX_ROW_SIZE, about.getMaxRowSize());
    limit(SqlInfo.SQL_MAX_STATEMENT_LENGTH, about.getMaxStatementLength());
    limit(SqlInfo.SQL_MAX_STATEMENTS, Handles.MAX_COUNT);
    limit(SqlInfo.SQL_MAX_TABLE_NAME_LENGTH, about.getMaxTableNameLength());
    limit(SqlInfo.SQL_MAX_TABLES_IN_SELECT, about.getMaxTablesInSelect());
    limit(SqlInfo.SQL_MAX_USERNAME_LENGTH, about.getMaxUserNameLength());
  }

  private void limit(SqlInfo name, long value) {
    facts.put(name, value);
  }

  /** A mask, from its lowest bit on. */
  private static int bits(boolean... flags) {
    int mask = 0;
    for (int index = 0; index < flags.length; index++) {
      mask |= flags[index] ? 1 << index : 0;
    }
    return mask;
  }

  private static List<String> words(String separated) {
    return separated.isBlank() ? List.of() : List.of(separated.split(", *"));
  }
}
