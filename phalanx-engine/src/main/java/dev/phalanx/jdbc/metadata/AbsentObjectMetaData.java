package dev.phalanx.jdbc.metadata;

import dev.phalanx.jdbc.mapping.Errors;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The kinds of object that no database has. Tools ask for them anyway, and get empty lists. */
abstract class AbsentObjectMetaData extends BehaviourMetaData {
  private static final String ROW_IDENTIFIER_COLUMNS =
      "SCOPE# COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE# BUFFER_LENGTH# DECIMAL_DIGITS#"
          + " PSEUDO_COLUMN#";

  @Override
  public final String getSchemaTerm() {
    return "schema";
  }

  @Override
  public final String getCatalogTerm() {
    return "catalog";
  }

  @Override
  public final String getProcedureTerm() {
    return "procedure";
  }

  @Override
  public final String getCatalogSeparator() {
    return ".";
  }

  @Override
  public final boolean isCatalogAtStart() {
    return false;
  }

  @Override
  public final boolean allProceduresAreCallable() {
    return false;
  }

  @Override
  public final boolean supportsStoredProcedures() {
    return false;
  }

  @Override
  public final boolean supportsStoredFunctionsUsingCallSyntax() {
    return false;
  }

  @Override
  public final boolean supportsSchemasInDataManipulation() {
    return true;
  }

  @Override
  public final boolean supportsSchemasInProcedureCalls() {
    return false;
  }

  @Override
  public final boolean supportsSchemasInTableDefinitions() {
    return true;
  }

  @Override
  public final boolean supportsSchemasInIndexDefinitions() {
    return false;
  }

  @Override
  public final boolean supportsSchemasInPrivilegeDefinitions() {
    return false;
  }

  @Override
  public final boolean supportsCatalogsInDataManipulation() {
    return false;
  }

  @Override
  public final boolean supportsCatalogsInProcedureCalls() {
    return false;
  }

  @Override
  public final boolean supportsCatalogsInTableDefinitions() {
    return false;
  }

  @Override
  public final boolean supportsCatalogsInIndexDefinitions() {
    return false;
  }

  @Override
  public final boolean supportsCatalogsInPrivilegeDefinitions() {
    return false;
  }

  @Override
  public final ResultSet getCatalogs() throws SQLException {
    return new Listing("TABLE_CAT").toResultSet();
  }

  @Override
  public final ResultSet getBestRowIdentifier(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      int scope,
      boolean nullable)
      throws SQLException {
    return new Listing(ROW_IDENTIFIER_COLUMNS).toResultSet();
  }

  @Override
  public final ResultSet getVersionColumns(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return new Listing(ROW_IDENTIFIER_COLUMNS).toResultSet();
  }

  @Override
  public final ResultSet getTablePrivileges(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE")
        .toResultSet();
  }

  @Override
  public final ResultSet getColumnPrivileges(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    return new Listing(
            "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME GRANTOR GRANTEE PRIVILEGE "
                + "IS_GRANTABLE")
        .toResultSet();
  }

  @Override
  public final ResultSet getProcedures(
      @Nullable String catalog, @Nullable String schema, @Nullable String procedure)
      throws SQLException {
    return new Listing(
            "PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME RESERVED1 RESERVED2 RESERVED3 "
                + "REMARKS PROCEDURE_TYPE# SPECIFIC_NAME")
        .toResultSet();
  }

  @Override
  public final ResultSet getFunctions(
      @Nullable String catalog, @Nullable String schema, @Nullable String function)
      throws SQLException {
    return new Listing(
            "FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE# " + "SPECIFIC_NAME")
        .toResultSet();
  }

  @Override
  public final ResultSet getUDTs(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String type,
      int @Nullable [] kinds)
      throws SQLException {
    return new Listing("TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE# REMARKS BASE_TYPE#")
        .toResultSet();
  }

  @Override
  public final ResultSet getProcedureColumns(
      String catalog, String schema, String procedure, String column) throws SQLException {
    throw Errors.unsupported("stored procedures");
  }

  @Override
  public final ResultSet getFunctionColumns(
      String catalog, String schema, String function, String column) throws SQLException {
    throw Errors.unsupported("stored functions");
  }

  @Override
  public final ResultSet getSuperTypes(String catalog, String schema, String type)
      throws SQLException {
    throw Errors.unsupported("user-defined types");
  }

  @Override
  public final ResultSet getSuperTables(String catalog, String schema, String table)
      throws SQLException {
    throw Errors.unsupported("table hierarchies");
  }

  @Override
  public final ResultSet getAttributes(String catalog, String schema, String type, String attribute)
      throws SQLException {
    throw Errors.unsupported("user-defined types");
  }

  @Override
  public final ResultSet getPseudoColumns(
      String catalog, String schema, String table, String column) throws SQLException {
    throw Errors.unsupported("a list of pseudocolumns");
  }
}
