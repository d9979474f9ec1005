package dev.phalanx.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Cuts a script into statements, a line at a time. A statement ends at a semicolon or at a line
 * that holds only a slash, unless that is inside a literal, a quoted name or a comment. A block,
 * which has semicolons of its own, ends only at the slash. EXIT and QUIT need no terminator, and
 * nor does EXECUTE once its parentheses are closed. Comments before a statement are dropped; those
 * inside it, and so its hints, are kept.
 */
final class StatementSplitter {
  private static final Pattern EXIT = Pattern.compile("(?i)\\s*(exit|quit)\\s*");
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?i)(begin|declare|create\\s+(or\\s+replace\\s+)?((non)?editionable\\s+)?"
              + "(function|package|procedure|trigger|type))\\b");

  /** Lines that exported scripts have for SQL*Plus, and that ask nothing of the database. */
  private static final Pattern REMARK =
      Pattern.compile(
          "(?i)\\s*((rem|remark|prompt)(\\s.*)?"
              + "|set\\s+(define|scan)\\s+(on|off)\\s*;?\\s*"
              + "|set\\s+(echo|feed(back)?|head(ing)?|lines(ize)?|long|numwidth|pages(ize)?|serveroutput"
              + "|sqlblanklines|tab|term(out)?|time|timing|trimspool|verify)\\s+(on|off|\\d+)\\b[^;]*;?\\s*"
              + "|spool\\s+off\\s*;?\\s*)");

  private static final Pattern EXECUTE = Pattern.compile("(?i)exec(ute)?\\s+\\S");
  private static final String OPENING_BRACKETS = "[({<";
  private static final String CLOSING_BRACKETS = "])}>";

  private final StringBuilder pending = new StringBuilder();

  /** What ends the literal, name or comment that is open; empty if none is. */
  private String closer = "";

  private int openParentheses;
  private int lineNumber;
  private int startLine;
  private int startColumn;

  static boolean isExit(String text) {
    return EXIT.matcher(text).matches();
  }

  /** Takes the next line, without its line break, and returns the statements that end on it. */
  List<ScriptStatement> add(String line) {
    lineNumber++;
    if (closer.isEmpty() && line.strip().equals("/")) {
      return take();
    }
    if (isIdle() && isExit(line)) {
      return List.of(new ScriptStatement(line.strip(), lineNumber, 1));
    }
    if (isIdle() && REMARK.matcher(line).matches()) {
      return List.of();
    }
    List<ScriptStatement> ended = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      if (closer.isEmpty() && line.charAt(at) == ';' && !BLOCK.matcher(pending).lookingAt()) {
        ended.addAll(take());
        at++;
        continue;
      }
      boolean begins = pending.isEmpty() && closer.isEmpty() && isCode(line, at);
      if (begins || isIdle()) {
        startLine = lineNumber;
        startColumn = at + 1;
      }
      int end = closer.isEmpty() ? afterToken(line, at) : afterCloser(line, at);
      if (begins || !pending.isEmpty()) {
        pending.append(line, at, end);
      }
      at = end;
    }
    if (closer.isEmpty() && openParentheses <= 0 && EXECUTE.matcher(pending).lookingAt()) {
      ended.addAll(take());
    }
    if (!pending.isEmpty()) {
      pending.append('\n');
    }
    return ended;
  }

  /** Whether no statement and no comment is open. */
  boolean isIdle() {
    return pending.isEmpty() && closer.isEmpty();
  }

  /** At the end of the script, returns the last statement if it had no terminator. */
  List<ScriptStatement> finish() {
    if (pending.isEmpty() && !closer.isEmpty()) {
      // The comment may have swallowed statements, so the database gets to refuse it.
      pending.append("/*");
    }
    return take();
  }

  private List<ScriptStatement> take() {
    String sql = pending.toString().stripTrailing();
    pending.setLength(0);
    openParentheses = 0;
    return sql.isEmpty() ? List.of() : List.of(new ScriptStatement(sql, startLine, startColumn));
  }

  private static boolean isCode(String line, int at) {
    char first = line.charAt(at);
    boolean byteOrderMark = first == '\uFEFF';
    return !(Character.isWhitespace(first)
        || byteOrderMark
        || line.startsWith("--", at)
        || line.startsWith("/*", at));
  }

  /** Passes one token. A doubled quote needs no rule: it closes a literal and opens the next. */
  private int afterToken(String line, int at) {
    char first = line.charAt(at);
    if (line.startsWith("--", at)) {
      return line.length();
    }
    if (line.startsWith("/*", at)) {
      closer = "*/";
      return at + 2;
    }
    if (first == '\'' || first == '"') {
      closer = String.valueOf(first);
      return at + 1;
    }
    openParentheses += first == '(' ? 1 : first == ')' ? -1 : 0;
    return isWordPart(first) ? afterWord(line, at) : at + 1;
  }

  /** Passes a word, and the opening of {@code q'[...]'} if the word is its prefix. */
  private int afterWord(String line, int at) {
    int end = at;
    while (end < line.length() && isWordPart(line.charAt(end))) {
      end++;
    }
    String word = line.substring(at, end);
    boolean prefix = word.equalsIgnoreCase("q") || word.equalsIgnoreCase("nq");
    if (!prefix || !line.startsWith("'", end) || end + 1 == line.length()) {
      return end;
    }
    int delimiter = line.codePointAt(end + 1);
    int bracket = OPENING_BRACKETS.indexOf(delimiter);
    closer = Character.toString(bracket < 0 ? delimiter : CLOSING_BRACKETS.charAt(bracket)) + "'";
    return end + 1 + Character.charCount(delimiter);
  }

  private int afterCloser(String line, int at) {
    int found = line.indexOf(closer, at);
    if (found < 0) {
      return line.length();
    }
    int end = found + closer.length();
    closer = "";
    return end;
  }

  private static boolean isWordPart(char character) {
    return Character.isLetterOrDigit(character) || "_$#".indexOf(character) >= 0;
  }
}
