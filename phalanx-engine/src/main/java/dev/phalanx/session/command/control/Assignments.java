package dev.phalanx.session.command.control;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Text;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the {@code name = value} list of ALTER SESSION or ALTER SYSTEM against the registry. */
final class Assignments {
  private static final ErrorCode INVALID_SYSTEM_OPTION = new ErrorCode(2065);
  private static final ErrorCode SYSTEM_ONLY = new ErrorCode(2096);
  private static final ErrorCode INVALID_SESSION_OPTION = new ErrorCode(2248);
  private static final Set<Parameter<?>> DATETIME_FORMATS =
      Set.of(Parameters.NLS_DATE_FORMAT, Parameters.NLS_TIMESTAMP_FORMAT);

  private Assignments() {}

  /** The new values, if every one of them may be set at this level. */
  static Settings check(List<Statement.Setting> assignments, Parameter.Scope level) {
    Settings changes = Settings.DEFAULTS;
    for (Statement.Setting assignment : assignments) {
      Name name = assignment.name();
      Parameter<?> parameter =
          Parameters.named(name.text()).orElseThrow(() -> unknown(name, level));
      if (!parameter.canBeSetAt(level)) {
        throw SYSTEM_ONLY.error(
            "parameter "
                + parameter.name()
                + " is shared by all sessions; set it with ALTER SYSTEM",
            name.position());
      }
      try {
        changes = changes.with(parameter, assignment.value());
        if (DATETIME_FORMATS.contains(parameter)) {
          // Formatting any date shows whether the model can be read.
          DateFormats.toChar(0, Text.of(assignment.value()), new DateFormats.Models(), new Text());
        }
      } catch (DatabaseException invalid) {
        throw invalid.code().error(invalid.reason(), name.position());
      }
    }
    return changes;
  }

  private static DatabaseException unknown(Name name, Parameter.Scope level) {
    String valid =
        Parameters.all().stream()
            .filter(parameter -> !parameter.isHidden() && parameter.canBeSetAt(level))
            .map(Parameter::name)
            .collect(Collectors.joining(", "));
    ErrorCode code =
        level == Parameter.Scope.SESSION ? INVALID_SESSION_OPTION : INVALID_SYSTEM_OPTION;
    return code.error(
        "unknown parameter "
            + name
            + " at "
            + name.position()
            + "; ALTER "
            + level
            + " can set "
            + valid);
  }
}
