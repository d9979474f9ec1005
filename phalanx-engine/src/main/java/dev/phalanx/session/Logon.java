package dev.phalanx.session;

import java.util.Map;

/**
 * What a client presents to open a session.
 *
 * @param user as in SQL: in any case, or in double quotes. Empty for the database's owner
 * @param parameters values by name. Those that sessions share are set until the database closes
 */
public record Logon(String user, String password, Map<String, String> parameters) {
  public static final Logon OWNER = new Logon("", "", Map.of());

  @Override
  public String toString() {
    return "Logon[" + user + "]";
  }
}
