package dev.phalanx.harness;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A test script. A statement ends with a semicolon at the end of a line. */
record SqlFile(String name, Set<Directive> options, List<Step> steps) {
  static SqlFile parse(String name, List<String> lines) {
    SqlFile file = new SqlFile(name, EnumSet.noneOf(Directive.class), new ArrayList<>());
    List<String> statement = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (statement.isEmpty() && line.matches("--\\S.*")) {
        file.addDirective(line, number);
      } else if (!statement.isEmpty() || !(line.isBlank() || line.startsWith("--"))) {
        statement.add(line);
        if (line.endsWith(";") && !line.startsWith("--")) {
          String sql = String.join("\n", statement);
          int start = number - statement.size() + 1;
          file.steps.add(
              new Step(start, sql.substring(0, sql.length() - 1), new EnumMap<>(Directive.class)));
          statement.clear();
        } else if (line.matches("--[=!~].*")) {
          throw file.malformed(number, "the statement above lacks its semicolon");
        }
      }
    }
    if (!statement.isEmpty()) {
      throw file.malformed(lines.size(), "the last statement lacks its semicolon");
    }
    return file;
  }

  private void addDirective(String line, int number) {
    String[] parts = line.substring(2).split(" ", 2);
    Directive directive =
        Directive.spelled(parts[0]).orElseThrow(() -> malformed(number, "unknown directive"));
    if (directive.concernsWholeFile() != steps.isEmpty()) {
      throw malformed(number, "misplaced directive");
    }
    if (steps.isEmpty()) {
      options.add(directive);
      return;
    }
    steps
        .getLast()
        .directives()
        .computeIfAbsent(directive, _ -> new ArrayList<>())
        .add(parts.length > 1 ? parts[1] : "");
  }

  private IllegalArgumentException malformed(int line, String fault) {
    return new IllegalArgumentException(name + ":" + line + ": " + fault);
  }
}
