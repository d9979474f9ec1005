package dev.phalanx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementSplitterTest {
  @Test
  void endsStatementsAtSemicolonsSlashesAndTheEnd() {
    assertEquals(List.of("a", "b\n c", "d / 2", "e"), texts("a;;b\n c;\n/\nd / 2\n / \ne"));
  }

  @Test
  void ignoresTerminatorsInsideQuotes() {
    for (String quoted :
        List.of(
            "'a;''b'",
            "\"a;'\"",
            "'a\n/\n\nb;'",
            "q'[it's; ]]'",
            "Q'!';!'",
            "nq'<';>'",
            "seq'[;'",
            "'--'",
            "'/*'")) {
      assertEquals(List.of("x " + quoted, "y"), texts("x " + quoted + "; y;"));
    }
  }

  @Test
  void keepsCommentsOnlyInsideAStatement() {
    assertEquals(
        List.of("select /*+ a; */ 1 -- it's;\n2"),
        texts(
            "\uFEFF-- one;\n/* two;\n/\n' */ select /*+ a; */ 1 -- it's;\n2; -- three\n/*/ ; */"));
  }

  @Test
  void passesOverRemarksAndKeepsStoredCodeWhole() {
    String procedure = "create or replace procedure p is begin null; delete from t; end;";
    assertEquals(
        List.of(procedure, "select\nrem from t"),
        texts(
            "REM it's so\nSET DEFINE OFF;\nset feedback 1 echo off\n"
                + procedure
                + "\n/\nprompt a;\nselect\nrem from t;"));
  }

  @Test
  void passesOnWhatIsNeverClosed() {
    assertEquals(List.of("a", "b 'c; d;"), texts("a; b 'c; d;"));
    assertEquals(new ScriptStatement("/*", 2, 3), split("a;\n  /* b;\nc;").getLast());
  }

  @Test
  void takesExitWithoutATerminatorOnlyBetweenStatements() {
    assertEquals(List.of("select\nexit", "EXIT", "a"), texts("select\nexit\n;\nEXIT\na"));
  }

  @Test
  void endsABlockOnlyAtASlash() {
    assertEquals(
        List.of("declare v number;\nbegin a; b;\nend;", "beginner", "BEGIN c; END;"),
        texts("declare v number;\nbegin a; b;\nend;\n/\nbeginner;\nBEGIN c; END;"));
  }

  @Test
  void endsExecuteWithItsLineOnceItsParenthesesClose() {
    assertEquals(
        List.of("exec a('(')", "execute b(1,\n2)", "exec c", "d"),
        texts("exec a('(')\nexecute b(1,\n2)\nexec c;\nd"));
  }

  @Test
  void pointsErrorsAtTheScript() {
    ScriptStatement second = split("-- note\n\na; /* b */ c\nd;").getLast();
    assertEquals("bad at line 3, column 13", second.relocate("bad at line 1, column 2"));
    assertEquals("bad at line 4, column 2", second.relocate("bad at line 2, column 2"));
  }

  private static List<String> texts(String script) {
    return split(script).stream().map(ScriptStatement::sql).toList();
  }

  private static List<ScriptStatement> split(String script) {
    StatementSplitter splitter = new StatementSplitter();
    List<ScriptStatement> statements = new ArrayList<>();
    script.lines().forEach(line -> statements.addAll(splitter.add(line)));
    statements.addAll(splitter.finish());
    return statements;
  }
}
