package dev.phalanx.monitor.view;

import static dev.phalanx.monitor.view.ViewColumn.flag;
import static dev.phalanx.monitor.view.ViewColumn.number;
import static dev.phalanx.monitor.view.ViewColumn.text;

import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import java.util.List;

/** The parameter registry, with the values of the session or of the system. */
final class ParameterViews {
  private static final List<ViewColumn<Row<?>>> COLUMNS =
      List.of(
          number("NUM", row -> 1 + Parameters.all().indexOf(row.parameter())),
          text("NAME", 80, row -> row.parameter().name()),
          number("TYPE", row -> row.parameter().type().code()),
          text("VALUE", 4000, Row::value),
          text("DISPLAY_VALUE", 4000, Row::displayValue),
          text("DEFAULT_VALUE", 255, Row::defaultValue),
          flag("ISDEFAULT", row -> !row.isSet()),
          flag("ISSES_MODIFIABLE", row -> row.parameter().scope() == Parameter.Scope.SESSION),
          text("ISSYS_MODIFIABLE", 9, _ -> "IMMEDIATE"),
          text("ISMODIFIED", 10, Row::modification),
          text("DESCRIPTION", 255, row -> row.parameter().description()));

  static final SystemView<Row<?>> PARAMETER =
      new SystemView<>(
          "PARAMETER",
          context -> rows(context.systemSettings(), context.sessionSettings()),
          COLUMNS);

  static final SystemView<Row<?>> SYSTEM_PARAMETER =
      new SystemView<>(
          "SYSTEM_PARAMETER",
          context -> rows(context.systemSettings(), Settings.DEFAULTS),
          COLUMNS);

  record Row<T>(Parameter<T> parameter, Settings system, Settings session) {
    boolean isSet() {
      return session.isSet(parameter) || system.isSet(parameter);
    }

    String value() {
      return parameter.type().format(current());
    }

    String displayValue() {
      return parameter.type().display(current());
    }

    String defaultValue() {
      return parameter.type().format(parameter.defaultValue());
    }

    String modification() {
      if (session.isSet(parameter)) {
        return "MODIFIED";
      }
      return system.isSet(parameter) ? "SYSTEM_MOD" : "FALSE";
    }

    private T current() {
      return system.overriddenBy(session).get(parameter);
    }
  }

  private ParameterViews() {}

  private static List<Row<?>> rows(Settings system, Settings session) {
    return Parameters.all().stream()
        .<Row<?>>map(parameter -> new Row<>(parameter, system, session))
        .filter(row -> row.isSet() || !row.parameter().isHidden())
        .toList();
  }
}
