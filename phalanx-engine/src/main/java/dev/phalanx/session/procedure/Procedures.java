package dev.phalanx.session.procedure;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.sql.tree.QualifiedName;
import java.util.List;
import java.util.stream.Collectors;

/** Every built-in procedure. */
public final class Procedures {
  private static final ErrorCode NOT_DECLARED = new ErrorCode(6550);

  private static final List<Procedure> ALL =
      List.of(SqlDiagnostics.CREATE_SQL_PATCH, SqlDiagnostics.DROP_SQL_PATCH);

  private Procedures() {}

  /** The name may begin with the packages' owner, SYS. */
  public static Procedure named(QualifiedName name) {
    String wanted = name.toString();
    for (Procedure procedure : ALL) {
      if (wanted.equals(procedure.name()) || wanted.equals("SYS." + procedure.name())) {
        return procedure;
      }
    }
    String known = ALL.stream().map(Procedure::name).collect(Collectors.joining(", "));
    throw NOT_DECLARED.error(
        "there is no procedure " + name + " (there are " + known + ")", name.position());
  }
}
