package dev.phalanx.jdbc.metadata;

import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.runtime.activity.SessionLabel;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A connection's client information: its session's labels, by JDBC's names and Oracle's. */
public final class ClientInfo {
  static final Map<String, SessionLabel> LABELS =
      Map.of(
          "ApplicationName", SessionLabel.MODULE,
          "ClientUser", SessionLabel.CLIENT_IDENTIFIER,
          "OCSID.ACTION", SessionLabel.ACTION,
          "OCSID.CLIENTID", SessionLabel.CLIENT_IDENTIFIER,
          "OCSID.CLIENT_INFO", SessionLabel.CLIENT_INFO,
          "OCSID.MODULE", SessionLabel.MODULE);

  private ClientInfo() {}

  public static Properties of(SessionEntry session) {
    Properties properties = new Properties();
    LABELS.forEach((name, label) ->
        session.label(label).ifPresent(text -> properties.setProperty(name, text)));
    return properties;
  }

  /** Ignores a name that it does not know, as pools and tools set theirs on every driver. */
  public static void set(SessionEntry session, String name, @Nullable String value) {
    SessionLabel label = LABELS.get(name);
    if (label != null) {
      session.setLabel(label, value);
    }
  }

  /** Removes the labels that the properties do not name. */
  public static void replace(SessionEntry session, Properties properties) {
    LABELS.values().forEach(label -> session.setLabel(label, null));
    properties
        .stringPropertyNames()
        .forEach(name -> set(session, name, properties.getProperty(name)));
  }
}
