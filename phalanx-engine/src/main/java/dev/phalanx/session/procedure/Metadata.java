package dev.phalanx.session.procedure;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.Arguments;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.object.DdlStyle;
import dev.phalanx.session.object.SessionObjects;
import dev.phalanx.session.state.SessionState;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The procedure of DBMS_METADATA that scripts call before GET_DDL. */
final class Metadata {
  /** Sets a part of the {@link DdlStyle}. The other parameters are accepted. */
  static final Procedure SET_TRANSFORM_PARAM =
      new Procedure(
          "DBMS_METADATA.SET_TRANSFORM_PARAM",
          List.of("TRANSFORM_HANDLE", "NAME", "VALUE", "OBJECT_TYPE"),
          /* isFunction= */ false,
          Metadata::setTransform);

  static final PackageConstant SESSION_TRANSFORM =
      new PackageConstant(
          "DBMS_METADATA.SESSION_TRANSFORM", BigDecimal.ONE.negate(), SqlType.NUMBER);

  private static final List<String> IGNORED =
      List.of(
          "PRETTY",
          "SEGMENT_ATTRIBUTES",
          "STORAGE",
          "TABLESPACE",
          "SEGMENT_CREATION",
          "REF_CONSTRAINTS",
          "CONSTRAINTS",
          "CONSTRAINTS_AS_ALTER",
          "PARTITIONING",
          "SIZE_BYTE_KEYWORD",
          "FORCE",
          "OID");

  private Metadata() {}

  private static Optional<String> setTransform(
      SessionState session, StatementContext context, Arguments arguments) {
    String name = arguments.requiredText("NAME").toUpperCase(Locale.ROOT);
    boolean value = arguments.text("VALUE").map(Boolean::parseBoolean).orElse(true);
    SessionObjects objects = session.objects();
    DdlStyle old = objects.ddlStyle();
    switch (name) {
      case "DEFAULT" -> objects.setDdlStyle(DdlStyle.DEFAULT);
      case "SQLTERMINATOR" -> objects.setDdlStyle(new DdlStyle(value, old.namesSchema()));
      case "EMIT_SCHEMA" -> objects.setDdlStyle(new DdlStyle(old.isTerminated(), value));
      default -> {
        if (!IGNORED.contains(name)) {
          throw ErrorCode.UNIMPLEMENTED.error(
              "unimplemented feature: the transform parameter " + name);
        }
      }
    }
    return Optional.empty();
  }
}
