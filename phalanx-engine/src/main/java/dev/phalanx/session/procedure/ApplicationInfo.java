package dev.phalanx.session.procedure;

import dev.phalanx.runtime.activity.SessionLabel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The procedures by which an application labels its session. */
final class ApplicationInfo {
  private static final Map<String, SessionLabel> LABEL_OF_PARAMETER =
      Map.of(
          "MODULE_NAME", SessionLabel.MODULE,
          "ACTION_NAME", SessionLabel.ACTION,
          "CLIENT_INFO", SessionLabel.CLIENT_INFO,
          "CLIENT_ID", SessionLabel.CLIENT_IDENTIFIER);

  static final Procedure SET_MODULE =
      setter("DBMS_APPLICATION_INFO.SET_MODULE", List.of("MODULE_NAME", "ACTION_NAME"));
  static final Procedure SET_ACTION =
      setter("DBMS_APPLICATION_INFO.SET_ACTION", List.of("ACTION_NAME"));
  static final Procedure SET_CLIENT_INFO =
      setter("DBMS_APPLICATION_INFO.SET_CLIENT_INFO", List.of("CLIENT_INFO"));
  static final Procedure SET_IDENTIFIER =
      setter("DBMS_SESSION.SET_IDENTIFIER", List.of("CLIENT_ID"));

  private ApplicationInfo() {}

  private static Procedure setter(String name, List<String> parameters) {
    return new Procedure(
        name,
        parameters,
        /* isFunction= */ false,
        (session, _, arguments) -> {
          for (String parameter : parameters) {
            SessionLabel label = Objects.requireNonNull(LABEL_OF_PARAMETER.get(parameter));
            session.entry().setLabel(label, arguments.text(parameter).orElse(null));
          }
          return Optional.empty();
        });
  }
}
