package dev.phalanx.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Instant;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The prompt. Only this class knows JLine, so that scripts do not wait for it to load. */
final class InteractiveShell {
  private static final String GREETING =
      "Phalanx. End a statement with ';'. Ctrl-C cancels it; EXIT or Ctrl-D commits and leaves.";

  private InteractiveShell() {}

  static void run(Shell shell) throws IOException {
    // Asking the terminal about grapheme clusters would delay the prompt and swallow early input.
    try (Terminal terminal =
        TerminalBuilder.builder().system(true).provider("ffm").graphemeCluster(false).build()) {
      terminal.handle(Terminal.Signal.INT, _ -> shell.cancel());
      terminal.writer().println(GREETING);
      LineReader reader = lineReader(terminal);
      while (!shell.hasExited()) {
        try {
          shell.runScript(null, new BufferedReader(new StringReader(reader.readLine("SQL> "))));
        } catch (UserInterruptException _) {
          // Ctrl-C at the prompt discards what was typed.
        } catch (EndOfFileException _) {
          return;
        }
      }
    }
  }

  private static LineReader lineReader(Terminal terminal) {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser(new WholeStatements())
        .history(new HistoryWithoutPasswords())
        .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P %N  ")
        .variable(LineReader.LINE_OFFSET, 1)
        .variable(
            LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".phalanx_history"))
        // In SQL, '!' and backslashes are just text, and a pasted tab is just white space.
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .option(LineReader.Option.INSERT_TAB, true)
        .variable(LineReader.DISABLE_COMPLETION, true)
        .build();
  }

  /** The history goes to a file, which is no place for a password. */
  private static final class HistoryWithoutPasswords extends DefaultHistory {
    @Override
    public void add(Instant time, String statement) {
      if (!statement.matches("(?is).*\\bidentified\\s+by\\b.*")) {
        super.add(time, statement);
      }
    }
  }

  /** Keeps the editor open until the statement ends, so that history holds it in one piece. */
  private static final class WholeStatements implements Parser {
    private final Parser words = new DefaultParser().escapeChars(null).quoteChars(new char[0]);

    @Override
    public ParsedLine parse(String text, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE) {
        StatementSplitter splitter = new StatementSplitter();
        text.lines().forEach(splitter::add);
        if (!splitter.isIdle()) {
          throw new EOFError(-1, -1, "the statement has no end yet");
        }
      }
      return words.parse(text, cursor, context);
    }

    @Override
    public boolean isEscapeChar(char character) {
      return false;
    }
  }
}
