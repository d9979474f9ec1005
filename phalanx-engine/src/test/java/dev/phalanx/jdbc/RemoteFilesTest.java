package dev.phalanx.jdbc;

import static dev.phalanx.jdbc.Clients.assertFails;
import static dev.phalanx.jdbc.Clients.run;
import static dev.phalanx.jdbc.Clients.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Ann may read the folder "open", beside which are "open2", "closed" and the database. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class RemoteFilesTest {
  private static final int DENIED = 29289;

  private Path root;
  private Connection owner;
  private RemoteUser user;
  private Connection ann;

  @BeforeAll
  void create(@TempDir Path scratch) throws SQLException, IOException {
    root = scratch.toRealPath();
    for (String folder : List.of("open", "open2", "closed", "open/sub")) {
      Files.writeString(Files.createDirectory(root.resolve(folder)).resolve("f.csv"), "n\n1\n");
    }
    Path links = Files.createDirectory(root.resolve("open/links"));
    Files.createSymbolicLink(links.resolve("folder"), root.resolve("closed"));
    Files.createSymbolicLink(links.resolve("file.csv"), root.resolve("closed/f.csv"));
    Files.createSymbolicLink(links.resolve("dangling.csv"), root.resolve("closed/absent.csv"));
    Files.createSymbolicLink(links.resolve("inside.csv"), root.resolve("open/f.csv"));
    owner = DriverManager.getConnection("jdbc:phalanx:" + root.resolve("db"));
    run(
        owner,
        "create table t (n number)",
        "create user ann identified by secret",
        "grant all on t to ann");
    user = RemoteAccess.through(owner).authenticate("ann", "secret");
  }

  @BeforeEach
  void grant() throws SQLException {
    run(
        owner,
        "create directory d as " + path("closed/../open"),
        "grant read on directory d to ann");
    ann = user.connect(Map.of());
  }

  @AfterEach
  void drop() throws SQLException {
    ann.close();
    run(owner, "drop directory d");
  }

  @AfterAll
  void close() throws SQLException {
    owner.close();
  }

  @Test
  void filesUnderAGrantedDirectoryAreRead() throws SQLException {
    for (String name :
        List.of(
            "open/f.csv",
            "open/sub/../f.csv",
            "open/s*/*.csv",
            "open/sub",
            "open/links/inside.csv")) {
      assertEquals("1\n", text(ann, read(name)), name);
    }
    assertEquals(
        "ANN READ D\n",
        text(
            ann,
            "select grantee || ' ' || privilege || ' ' || table_name from dba_tab_privs where type = 'DIRECTORY'"));
  }

  @Test
  void everyWayOutIsRefusedInTheSameWords() {
    Set<String> refusals = new HashSet<>();
    for (String name :
        List.of(
            "closed/f.csv",
            "closed/absent.csv",
            "absent/f.csv",
            "open2/f.csv",
            "open/../closed/f.csv",
            "open/absent/../../closed/f.csv",
            "closed/../open/f.csv",
            "absent/../open/f.csv",
            "open/links/file.csv",
            "open/links/dangling.csv",
            "open/links/folder/f.csv",
            "open/links/folder/../open/f.csv",
            "open/links/*.csv",
            "open/links/dang*.csv",
            "open/links/fil*.csv/x",
            "open/links/*/f.csv",
            "open/s*/../../closed/f.csv",
            "{open,closed}/f.csv",
            "*/f.csv")) {
      refusals.add(assertFails(DENIED, () -> text(ann, read(name))));
    }
    assertEquals(1, refusals.size(), refusals.toString());
    assertFails(DENIED, () -> run(ann, "copy t from " + path("closed/f.csv")));
    assertFails(DENIED, () -> run(ann, "explain plan for " + read("closed/f.csv")));
    assertFails(DENIED, () -> text(ann, "select * from read_csv(" + path("closed/f.csv") + ")"));
  }

  @Test
  void writingTakesItsOwnGrant() throws SQLException, IOException {
    assertFails(DENIED, () -> run(ann, write("open/new.txt")));
    run(owner, "grant write on directory d to public");
    run(ann, write("open/new.txt"));
    assertTrue(Files.exists(root.resolve("open/new.txt")));
    for (String name :
        List.of(
            "open/../closed/f.csv",
            "open/links/file.csv",
            "open/links/dangling.csv",
            "open/links/folder/absent.csv")) {
      assertFails(DENIED, () -> run(ann, write(name)));
    }
    assertEquals("n\n1\n", Files.readString(root.resolve("closed/f.csv")));
    assertFalse(Files.exists(root.resolve("closed/absent.csv")));

    run(owner, "grant read_only to ann");
    assertFails(1031, () -> run(ann, write("open/new.txt")));
    run(owner, "revoke read_only from ann");
  }

  @Test
  void viewsTablesAndPreparedStatementsReadWithTheReadersRights() throws SQLException {
    run(
        owner,
        "create view hidden as " + read("closed/f.csv"),
        "create table outside (n varchar2(9)) organization external (type oracle_loader default directory d location ('f.csv'))",
        "grant select on hidden to ann",
        "grant select on outside to ann");
    assertEquals("1\n", text(owner, "select * from hidden"));
    assertTrue(assertFails(4063, () -> text(ann, "select * from hidden")).contains("ORA-29289"));
    assertEquals("1\n", text(ann, "select count(*) from outside"));
    try (PreparedStatement prepared = ann.prepareStatement(read("open/f.csv"))) {
      prepared.executeQuery().close();
      run(owner, "revoke all on directory d from ann");
      assertFails(DENIED, prepared::executeQuery);
    }
    assertFails(DENIED, () -> text(ann, "select count(*) from outside"));
    run(owner, "drop view hidden", "drop table outside");
  }

  @Test
  void theDatabasesOwnFilesAreNeverReached() throws SQLException {
    run(owner, "create or replace directory d as " + path(""), "grant write on directory d to ann");
    assertEquals("1\n", text(ann, read("closed/f.csv")));
    assertFails(DENIED, () -> text(ann, read("db/phalanx.manifest")));
    assertFails(DENIED, () -> text(ann, read("d*/*")));
    assertFails(DENIED, () -> run(ann, write("db/init.ora")));

    assertFails(DENIED, () -> run(ann, write("open/phalanx.manifest")));
    assertFails(DENIED, () -> text(ann, read("open2/session_1_1.trc")));
  }

  @Test
  void aDbaTooKeepsToDirectories() throws SQLException {
    String backup = "call dbms_backup.create_backup(%s)";
    run(owner, "grant write on directory d to ann");
    assertFails(1031, () -> run(ann, backup.replace("%s", path("open/backup"))));
    run(owner, "revoke all on directory d from ann", "grant dba to ann");
    try {
      assertEquals("1\n", text(ann, read("open/f.csv")));
      assertFails(DENIED, () -> text(ann, read("closed/f.csv")));
      assertFails(DENIED, () -> run(ann, backup.replace("%s", path("closed/backup"))));
      assertFails(DENIED, () -> run(ann, "alter system set diagnostic_dest = " + path("closed")));
      assertFails(
          DENIED,
          () -> user.connect(Map.of("temp_directories", root.resolve("closed").toString())));
      run(ann, backup.replace("%s", path("open/backup")));
      assertTrue(Files.exists(root.resolve("open/backup/phalanx.manifest")));
      for (String name : List.of("open/backup/phalanx.manifest", "open/backup", "open/b*/*")) {
        assertFails(DENIED, () -> text(ann, read(name)));
      }
      assertFails(DENIED, () -> run(ann, write("open/backup/init.ora")));
    } finally {
      run(owner, "revoke dba from ann");
    }
  }

  @Test
  void onlyADbaGivesDirectories() throws SQLException {
    assertFails(1031, () -> run(ann, "create directory mine as " + path("closed")));
    assertFails(1031, () -> run(ann, "grant write on directory d to ann"));
    assertFails(
        1031, () -> user.connect(Map.of("temp_directories", root.resolve("absent").toString())));
    assertFails(22930, () -> run(owner, "grant read on directory absent to ann"));
    assertFails(22928, () -> run(owner, "grant execute on directory d to ann"));
    assertFails(1917, () -> run(owner, "grant read on directory d to nobody"));
    assertFails(1927, () -> run(owner, "revoke write on directory d from ann"));

    run(owner, "drop directory d", "create directory d as " + path("open"));
    assertFails(DENIED, () -> text(ann, read("open/f.csv")));
  }

  private String path(String name) {
    return "'" + root + "/" + name + "'";
  }

  private String read(String name) {
    return "select * from " + path(name);
  }

  private String write(String name) {
    return "copy (select 2 n from dual) to " + path(name) + " (format csv)";
  }
}
