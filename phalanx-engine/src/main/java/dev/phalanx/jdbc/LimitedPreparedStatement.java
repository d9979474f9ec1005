package dev.phalanx.jdbc;

import dev.phalanx.jdbc.mapping.Errors;
import java.io.InputStream;
import java.io.Reader;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;

/** Refuses kinds of value that no column can hold. */
abstract sealed class LimitedPreparedStatement extends PhalanxStatement implements PreparedStatement
    permits PhalanxPreparedStatement {
  LimitedPreparedStatement(PhalanxConnection connection) {
    super(connection);
  }

  @Override
  public final void setBinaryStream(int index, InputStream value) throws SQLException {
    throw Errors.unsupported("binary values");
  }

  @Override
  public final void setBinaryStream(int index, InputStream value, int length) throws SQLException {
    throw Errors.unsupported("binary values");
  }

  @Override
  public final void setBinaryStream(int index, InputStream value, long length) throws SQLException {
    throw Errors.unsupported("binary values");
  }

  @Override
  public final void setAsciiStream(int index, InputStream value) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setAsciiStream(int index, InputStream value, int length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setAsciiStream(int index, InputStream value, long length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setCharacterStream(int index, Reader value) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setCharacterStream(int index, Reader value, int length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setCharacterStream(int index, Reader value, long length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setNCharacterStream(int index, Reader value) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setNCharacterStream(int index, Reader value, long length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }

  @Override
  public final void setBlob(int index, Blob value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setBlob(int index, InputStream value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setBlob(int index, InputStream value, long length) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setClob(int index, Clob value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setClob(int index, Reader value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setClob(int index, Reader value, long length) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setNClob(int index, NClob value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setNClob(int index, Reader value) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setNClob(int index, Reader value, long length) throws SQLException {
    throw Errors.unsupported("LOBs");
  }

  @Override
  public final void setRef(int index, Ref value) throws SQLException {
    throw Errors.unsupported("REF values");
  }

  @Override
  public final void setArray(int index, Array value) throws SQLException {
    throw Errors.unsupported("arrays");
  }

  @Override
  public final void setURL(int index, URL value) throws SQLException {
    throw Errors.unsupported("DATALINK values");
  }

  @Override
  public final void setRowId(int index, RowId value) throws SQLException {
    throw Errors.unsupported("ROWID values");
  }

  @Override
  public final void setSQLXML(int index, SQLXML value) throws SQLException {
    throw Errors.unsupported("XML values");
  }

  @Deprecated
  @Override
  public final void setUnicodeStream(int index, InputStream value, int length) throws SQLException {
    throw Errors.unsupported("streamed parameters");
  }
}
