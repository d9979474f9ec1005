package dev.phalanx.session.procedure;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.QualifiedName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every built-in procedure. */
public final class Procedures {
  private static final ErrorCode NOT_DECLARED = new ErrorCode(6550);

  private static final List<Procedure> ALL =
      Stream.concat(
              Stream.of(
                  ApplicationInfo.SET_ACTION,
                  ApplicationInfo.SET_CLIENT_INFO,
                  ApplicationInfo.SET_IDENTIFIER,
                  ApplicationInfo.SET_MODULE,
                  Backups.CREATE_BACKUP,
                  Metadata.SET_TRANSFORM_PARAM,
                  RandomSeeds.SEED,
                  DbmsStats.GATHER_INDEX_STATS,
                  DbmsStats.GATHER_SCHEMA_STATS,
                  DbmsStats.GATHER_TABLE_STATS,
                  SqlDiagnostics.CREATE_SQL_PATCH,
                  SqlDiagnostics.DROP_SQL_PATCH),
              DbmsOutput.ALL.stream())
          .toList();

  private static final List<PackageConstant> CONSTANTS =
      Stream.concat(Stream.of(Metadata.SESSION_TRANSFORM), DbmsStats.CONSTANTS.stream()).toList();

  private Procedures() {}

  public static List<Procedure> all() {
    return ALL;
  }

  /** The value of a package's constant. */
  public static Optional<Expression> constant(QualifiedName name) {
    return CONSTANTS.stream()
        .filter(constant -> matches(name, constant.name()))
        .findFirst()
        .map(
            constant -> new Expression.Literal(constant.value(), constant.type(), name.position()));
  }

  /** The name may begin with the packages' owner, SYS. */
  public static Procedure named(QualifiedName name) {
    for (Procedure procedure : ALL) {
      if (matches(name, procedure.name())) {
        return procedure;
      }
    }
    String written = name.qualifier().isEmpty() ? "" : name.qualifier().getLast();
    Map<String, List<String>> packages =
        ALL.stream()
            .map(Procedure::name)
            .sorted()
            .collect(
                Collectors.groupingBy(
                    full -> full.substring(0, full.indexOf('.')),
                    TreeMap::new,
                    Collectors.toList()));
    String known =
        packages.containsKey(written)
            ? "there are " + String.join(", ", packages.get(written))
            : "the packages are " + String.join(", ", packages.keySet());
    throw NOT_DECLARED.error("there is no procedure " + name + " (" + known + ")", name.position());
  }

  private static boolean matches(QualifiedName written, String name) {
    return written.toString().equals(name) || written.toString().equals("SYS." + name);
  }
}
