package dev.phalanx.cli;

import java.util.regex.Pattern;

/** One statement without its terminator, and where in its script it starts, counting from 1. */
record ScriptStatement(String sql, int line, int column) {
  private static final Pattern POSITION =
      Pattern.compile("\\bat line (\\d{1,9}), column (\\d{1,9})\\b");

  /** The database's message, with positions that count from the start of the script. */
  String relocate(String message) {
    return POSITION
        .matcher(message)
        .replaceAll(position -> {
          int innerLine = Integer.parseInt(position.group(1));
          int innerColumn = Integer.parseInt(position.group(2));
          return "at line "
              + (line + innerLine - 1)
              + ", column "
              + (innerLine == 1 ? column + innerColumn - 1 : innerColumn);
        });
  }
}
