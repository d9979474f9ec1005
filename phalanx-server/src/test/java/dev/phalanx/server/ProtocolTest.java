package dev.phalanx.server;

import static dev.phalanx.server.Sql.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.arrow.flight.Action;
import org.apache.arrow.flight.CancelFlightInfoRequest;
import org.apache.arrow.flight.CancelStatus;
import org.apache.arrow.flight.CloseSessionRequest;
import org.apache.arrow.flight.FlightInfo;
import org.apache.arrow.flight.FlightRuntimeException;
import org.apache.arrow.flight.FlightStatusCode;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.flight.GetSessionOptionsRequest;
import org.apache.arrow.flight.SessionOptionValueFactory;
import org.apache.arrow.flight.SetSessionOptionsRequest;
import org.apache.arrow.flight.sql.FlightSqlClient;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionEndSavepointRequest;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions.TableExistsOption;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementIngest.TableDefinitionOptions.TableNotExistOption;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The parts of Flight SQL that Arrow's JDBC driver does not use, and ADBC does. */
@ExtendWith(SharedServer.class)
@ResourceLock(SharedServer.LOCK)
class ProtocolTest {
  private final ServerProcess server;

  ProtocolTest(ServerProcess server) {
    this.server = server;
  }

  @Test
  void transactionsAndSavepoints() throws Exception {
    try (FlightSession own = FlightSession.open(server);
        FlightSession other = FlightSession.open(server)) {
      FlightSqlClient client = own.client();
      own.update("CREATE TABLE steps (n NUMBER)");
      var transaction = client.beginTransaction(own.token());
      assertFails("ORA-01453", () -> client.beginTransaction(own.token()));
      client.executeUpdate("INSERT INTO steps VALUES (1)", transaction, own.token());
      var savepoint = client.beginSavepoint(transaction, "s", own.token());
      client.executeUpdate("INSERT INTO steps VALUES (20)", transaction, own.token());
      // The Java client's own rollback of a savepoint asks for a release.
      var rollback =
          ActionEndSavepointRequest.newBuilder()
              .setSavepointId(ByteString.copyFrom(savepoint.getSavepointId()))
              .setAction(ActionEndSavepointRequest.EndSavepoint.END_SAVEPOINT_ROLLBACK)
              .build();
      assertFalse(
          own.flight()
              .doAction(new Action("EndSavepoint", Any.pack(rollback).toByteArray()), own.token())
              .hasNext());
      assertEquals("", other.query("SELECT n FROM steps"));
      assertFails("ORA-24756", () -> other.client().commit(transaction, other.token()));
      client.commit(transaction, own.token());
      assertFails(
          "ORA-24756", () -> client.executeUpdate("DELETE steps", transaction, own.token()));
      var undone = client.beginTransaction(own.token());
      client.executeUpdate("DELETE steps", undone, own.token());
      client.rollback(undone, own.token());
      own.update("INSERT INTO steps VALUES (300)");
      assertEquals("301", other.query("SELECT SUM(n) FROM steps"));
    }
  }

  @Test
  void aQueryKeepsToItsClientsPaceAndCanBeCancelledByItsInfo() throws Exception {
    try (FlightSession own = FlightSession.open(server)) {
      own.update(Sql.DIGITS);
      FlightInfo info = own.client().execute(Sql.FLOOD, own.token());
      FlightStream stream = own.stream(info);
      assertTrue(stream.next());
      String progress =
          "SELECT MAX(output_rows) FROM v$sql_plan_monitor WHERE status = 'EXECUTING' AND plan_line_id = 0";
      AtomicReference<String> last = new AtomicReference<>("");
      ServerProcess.await(
          "the query to stand still",
          () -> {
            String now = own.query(progress);
            return now.equals(last.getAndSet(now));
          });
      assertTrue(Long.parseLong(last.get()) < 10_000_000, last::get);
      assertEquals(
          CancelStatus.CANCELLING,
          own.client()
              .cancelFlightInfo(new CancelFlightInfoRequest(info), own.token())
              .getStatus());
      assertFails(
          "ORA-01013",
          () -> {
            while (stream.next()) {
              assertTrue(stream.getRoot().getRowCount() > 0);
            }
          });
      FlightSession.abandon(stream);
    }
  }

  @Test
  void errorsHaveAStatusAndTrailers() throws Exception {
    try (FlightSession own = FlightSession.open(server)) {
      var status =
          assertThrows(FlightRuntimeException.class, () -> own.query("SELECT * FROM absent"))
              .status();
      assertEquals(FlightStatusCode.NOT_FOUND, status.code());
      assertEquals(
          "942 42000",
          status.metadata().get("vendor-code") + " " + status.metadata().get("sqlstate"));
    }
  }

  @Test
  void sessionOptionsAndTypeInfo() throws Exception {
    try (FlightSession own = FlightSession.open(server)) {
      var text = SessionOptionValueFactory.makeSessionOptionValue("text");
      var request =
          new SetSessionOptionsRequest(
              Map.of("numbers", text, "colour", text, "parallel_degree_policy", text));
      assertEquals(
          Set.of("colour", "parallel_degree_policy"),
          own.client().setSessionOptions(request, own.token()).getErrors().keySet());
      assertEquals(
          text,
          own.client()
              .getSessionOptions(new GetSessionOptionsRequest(), own.token())
              .getSessionOptions()
              .get("numbers"));
      assertTrue(
          own.read(own.client().getXdbcTypeInfo(java.sql.Types.VARCHAR, own.token()))
              .startsWith("VARCHAR2\t12\t32767\t'\t'\t[\"length\"]"));
      own.client().closeSession(new CloseSessionRequest(), own.token());
      assertFails("ORA-01012", () -> own.query("SELECT * FROM dual"));
    }
  }

  @Test
  void ingestionCreatesAppendsAndReplaces() throws Exception {
    try (FlightSession own = FlightSession.open(server)) {
      assertEquals(2, ingest(own, TableExistsOption.TABLE_EXISTS_OPTION_FAIL, 0));
      assertFails("ORA-00955", () -> ingest(own, TableExistsOption.TABLE_EXISTS_OPTION_FAIL, 0));
      ingest(own, TableExistsOption.TABLE_EXISTS_OPTION_APPEND, 1);
      assertFails(
          "9999", () -> ingest(own, TableExistsOption.TABLE_EXISTS_OPTION_REPLACE, 5_000_000));
      String summary =
          "SELECT COUNT(*), TO_CHAR(MAX(\"a day\"), 'YYYY-MM-DD'), SUM(id) FROM ingested";
      assertEquals("4\t1970-01-02\t6", own.query(summary));
      ingest(own, TableExistsOption.TABLE_EXISTS_OPTION_REPLACE, 31);
      assertEquals("2\t1970-02-01\t3", own.query(summary));
      assertEquals(
          "INGESTED",
          own.query("SELECT table_name FROM user_tables WHERE table_name LIKE 'INGEST%'"));

      own.update("CREATE USER loader IDENTIFIED BY secret");
      try (FlightSession loader = FlightSession.open(server, "loader", "secret")) {
        loader.update("ALTER SESSION SET current_schema = phalanx");
        assertFails(
            "ORA-01031", () -> ingest(loader, TableExistsOption.TABLE_EXISTS_OPTION_APPEND, 0));
        own.update("GRANT INSERT ON ingested TO loader");
        assertEquals(2, ingest(loader, TableExistsOption.TABLE_EXISTS_OPTION_APPEND, 0));
        own.update("GRANT CREATE ANY TABLE, INSERT ANY TABLE, DROP ANY TABLE TO loader");
        assertFails(
            "ALTER", () -> ingest(loader, TableExistsOption.TABLE_EXISTS_OPTION_REPLACE, 0));
        assertEquals("4", own.query("SELECT COUNT(*) FROM ingested"));
        loader.client().closeSession(new CloseSessionRequest(), loader.token());
      }
      own.update("DROP USER loader");
    }
  }

  private static long ingest(FlightSession own, TableExistsOption ifExists, int day) {
    IntVector ids = new IntVector("id", own.allocator());
    DateDayVector days = new DateDayVector("a day", own.allocator());
    try (VectorSchemaRoot rows = VectorSchemaRoot.of(ids, days)) {
      ids.setSafe(0, 1);
      ids.setSafe(1, 2);
      days.setSafe(0, day);
      rows.setRowCount(2);
      var options =
          TableDefinitionOptions.newBuilder()
              .setIfNotExist(TableNotExistOption.TABLE_NOT_EXIST_OPTION_CREATE)
              .setIfExists(ifExists)
              .build();
      return own.client()
          .executeIngest(
              rows,
              new FlightSqlClient.ExecuteIngestOptions("ingested", options, null, null, null),
              own.token());
    }
  }
}
