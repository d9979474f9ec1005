package dev.phalanx.jdbc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JDBC's portable syntax for a call, which the driver turns into the database's own. */
final class CallEscape {
  private static final Pattern CALL =
      Pattern.compile("(?is)(\\s*)\\{\\s*(\\?\\s*=\\s*)?call\\s(.*)}\\s*");

  private CallEscape() {}

  /** Gives any other statement back as it is. */
  static String translate(String sql) {
    Matcher call = CALL.matcher(sql);
    if (!call.matches()) {
      return sql;
    }
    return call.group(1)
        + (call.group(2) == null ? "BEGIN " : "BEGIN ? := ")
        + call.group(3)
        + "; END;";
  }
}
