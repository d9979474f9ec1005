package dev.phalanx.server.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.phalanx.jdbc.RemoteUser;
import dev.phalanx.server.console.logon.Logon;
import dev.phalanx.server.console.logon.Logons;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Logons, tabs and their statements, from their start to each of their ends. */
class SessionsTest {
  private static Site site;
  private Visitor owner;

  @BeforeAll
  static void start() throws SQLException {
    site = new Site();
    site.createUser("ann");
    site.execute("grant select on t to ann");
  }

  @AfterAll
  static void stop() throws SQLException {
    site.close();
  }

  @BeforeEach
  void logOn() throws Exception {
    owner = site.logOn(Site.OWNER);
  }

  @AfterEach
  void endLogons() {
    site.pass(Duration.ofDays(2));
  }

  @Test
  void eachTabHasItsOwnSettingsAndTransaction() throws Exception {
    Visitor.OpenTab first = owner.openTab();
    Visitor.OpenTab second = owner.openTab();
    String setting = "select value from v$parameter where name = 'parallel_min_percent'";
    first.run("alter session set parallel_min_percent = 7");
    assertEquals(List.of("7", "0"), List.of(first.value(setting), second.value(setting)));

    first.run("create table u as select * from t");
    JsonNode news = first.run("delete from u where n > 10");
    assertEquals(1990, news.at("/end/outcome/rowCount").asInt());
    assertTrue(news.get("inTransaction").asBoolean());
    assertEquals("2000", second.value("select count(*) from u"));
    assertFalse(first.run("commit").get("inTransaction").asBoolean());
    assertEquals("10", second.value("select count(*) from u"));
  }

  @Test
  void aRepeatedRequestRunsNothingTwice() throws Exception {
    Visitor.OpenTab tab = owner.openTab();
    tab.run("insert into t values (0)");
    assertEquals(200, tab.repeat("insert into t values (0)").statusCode());
    assertEquals("2001", tab.value("select count(*) from t"));
  }

  @Test
  void resultsAreBoundedInRowsAndInSize() throws Exception {
    Visitor.OpenTab tab = owner.openTab();
    JsonNode many = tab.run("select a.n from t a, t b").at("/end/outcome/table");
    assertEquals(10_000, many.get("rows").size());
    assertTrue(many.get("truncated").asBoolean());
    JsonNode wide = tab.run("select rpad(n, 32000, 'x') from t").at("/end/outcome/table");
    assertEquals(263, wide.get("rows").size());
    assertTrue(wide.get("truncated").asBoolean());
    assertEquals(0, site.running());
  }

  @Test
  void watchingLeavesNoTrace() throws Exception {
    JsonNode execution = owner.openTab().run("select count(*) from t").get("execution");
    String traces =
        "select (select count(*) from v$sql_monitor) || ' ' || (select count(*) from v$sql) from dual";
    String before = site.value(traces);
    owner.overview();
    owner.activity();
    owner.call("tables", Map.of());
    owner.call("report", Map.of("execution", execution, "type", "JSON"));
    assertEquals(before, site.value(traces));
    assertEquals("select count(*) from t", owner.activity().at("/recent/0/text").asText());
  }

  @Test
  void aStatementThatWaitsForALockIsListedAndCanBeCancelled() throws Exception {
    Visitor.OpenTab holder = owner.openTab();
    assertTrue(holder.run("lock table t in exclusive mode").get("inTransaction").asBoolean());
    Visitor.OpenTab waiter = owner.openTab();
    waiter.start("delete from t");
    Site.await(
        "the wait", () -> owner.overview().at("/sessions/0/state").asText().equals("BLOCKED"));
    JsonNode blocked = owner.overview().at("/sessions/0");
    assertEquals(
        holder.value("select sys_context('userenv', 'sid') from dual"),
        blocked.get("blocker").asText());
    assertEquals("delete from t", blocked.get("text").asText());
    owner.call("cancel", victim(blocked));
    assertCancelled(waiter);
  }

  @Test
  void aUserCannotPutViewsInPlaceOfThoseThatADbaWatches() throws Exception {
    Visitor.OpenTab anns = site.logOn("ann").openTab();
    List<String> views = List.of("v$session", "v$sql_monitor", "v$pgastat");
    site.execute("grant create any view to ann");
    for (String view : views) {
      anns.run("create view phalanx." + view + " as select 1 planted from dual");
    }
    assertEquals("1", site.value("select planted from v$session"));
    anns.start(Site.ENDLESS.replace(" t ", " phalanx.t "));
    Site.await("the statement", () -> owner.activity().get("running").size() == 1);
    assertEquals("ANN", owner.overview().at("/sessions/0/user").asText());
    owner.call("cancel", victim(owner.activity().at("/running/0")));
    assertCancelled(anns);
    for (String view : views) {
      site.execute("drop view " + view);
    }
  }

  @Test
  void aLogonTooManyEndsTheUsersLeastUsed() throws Exception {
    RemoteUser ann = site.database.access().authenticate("ann", Site.PASSWORD);
    RemoteUser other = site.database.access().authenticate(Site.OWNER, Site.PASSWORD);
    Logons logons = new Logons(site.database, new AtomicLong()::incrementAndGet);
    Logon others = logons.open(other);
    Logon used = logons.open(ann);
    Logon unused = logons.open(ann);
    Predicate<Logon> isOpen = logon -> logons.find(logon.cookie(), logon.key()).isPresent();
    assertTrue(isOpen.test(used));

    for (int count = 2; count <= Logons.MAX_PER_USER; count++) {
      logons.open(ann);
    }

    assertEquals(List.of(others, used), Stream.of(others, used, unused).filter(isOpen).toList());
  }

  @Test
  void onlyADbaSeesAndCancelsTheWorkOfOthers() throws Exception {
    site.createUser("bob");
    Visitor ann = site.logOn("ann");
    Visitor bob = site.logOn("bob");
    Visitor.OpenTab anns = ann.openTab();
    anns.run("alter session set current_schema = phalanx");
    anns.start(Site.ENDLESS);
    Site.await("the statement", () -> ann.activity().get("running").size() == 1);
    Map<String, Object> victim = victim(owner.activity().at("/running/0"));
    Map<String, Object> report = Map.of("execution", victim.get("execution"), "type", "JSON");

    assertEquals(List.of(), bob.activity().findValuesAsText("sqlId"));
    assertEquals(List.of(), bob.overview().findValuesAsText("sqlId"));
    assertEquals(404, bob.post("report", report).statusCode());
    assertEquals(404, bob.post("cancel", victim).statusCode());
    assertEquals(410, bob.post("tab/cancel", Map.of("tab", anns.name, "number", 2)).statusCode());
    assertEquals(1, site.running());

    assertTrue(owner.call("report", report).get("report").asText().contains("from t a, t b"));
    owner.call("cancel", victim);
    assertCancelled(anns);
  }

  @Test
  void anAbandonedTabIsStoppedAndRolledBack() throws Exception {
    Visitor.OpenTab kept = owner.openTab();
    Visitor.OpenTab abandoned = owner.openTab();
    abandoned.run("insert into t values (0)");
    abandoned.start(Site.ENDLESS);
    Site.await("the statement", () -> site.running() == 1);
    assertEquals(409, abandoned.send("commit").statusCode());
    for (int minute = 0; minute < 4; minute++) {
      owner.call("overview", Map.of("tab", kept.name));
      site.pass(Duration.ofMinutes(1));
    }
    Site.await("the clean-up", () -> site.running() + site.count("v$lock") == 0);
    assertEquals(410, abandoned.send("commit").statusCode());
    assertEquals("2000", kept.value("select count(*) from t"));
  }

  @Test
  void aKilledTabSaysSoAndAKilledWatcherComesBack() throws Exception {
    Visitor.OpenTab tab = owner.openTab();
    tab.run("insert into t values (0)");
    for (String module : List.of("Console", "Console (monitor)")) {
      String address =
          site.value("select sid || ',' || serial# from v$session where module = '" + module + "'");
      site.execute("alter system kill session '" + address + "'");
    }
    assertEquals(410, tab.send("commit").statusCode());
    assertEquals("2000", owner.openTab().value("select count(*) from t"));
  }

  @Test
  void aSilentLogonGivesUpItsSessionsAndThenEnds() throws Exception {
    owner.openTab().run("select 1 from dual");
    site.pass(Duration.ofMinutes(59));
    assertEquals(0, site.count("v$session where module like 'Console%'"));
    assertEquals(200, owner.status());
    site.pass(Duration.ofMinutes(61));
    assertEquals(401, owner.status());
  }

  @Test
  void aBusyLogonEndsAfterADay() throws Exception {
    for (int halfHour = 0; halfHour <= 48; halfHour++) {
      assertEquals(200, owner.status());
      site.pass(Duration.ofMinutes(30));
    }
    assertEquals(401, owner.status());
  }

  @Test
  void loggingOffAndLockingTheAccountEndALogon() throws Exception {
    site.createUser("cay");
    Visitor other = site.logOn("cay");
    owner.openTab().run("delete from t");
    owner.call("logoff", Map.of());
    assertEquals(List.of(401, 200), List.of(owner.status(), other.status()));
    assertEquals(List.of(0, 2000), List.of(site.tabs(), site.count("t")));
    site.execute("alter user cay account lock");
    assertEquals(401, other.status());
  }

  private static Map<String, Object> victim(JsonNode listed) {
    return Map.of(
        "sid",
        listed.get("sid"),
        "execution",
        Map.of("sqlId", listed.get("sqlId"), "executionId", listed.get("executionId").asLong()));
  }

  private static void assertCancelled(Visitor.OpenTab tab) throws Exception {
    String error = tab.finish().at("/end/outcome/error").asText();
    assertTrue(error.startsWith("ORA-01013"), error);
  }
}
