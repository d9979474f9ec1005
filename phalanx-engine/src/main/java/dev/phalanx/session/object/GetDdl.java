package dev.phalanx.session.object;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.Sequences;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** DBMS_METADATA.GET_DDL, of a type, a name and perhaps a schema, as one statement sees them. */
public record GetDdl(
    Snapshot snapshot,
    Clearance clearance,
    Sequences sequences,
    String schema,
    DdlStyle style,
    int argumentCount)
    implements ScalarFunction {
  public static final String NAME = "DBMS_METADATA.GET_DDL";

  private static final ErrorCode INVALID_TYPE = new ErrorCode(31600);
  private static final ErrorCode NOT_FOUND = new ErrorCode(31603);
  private static final List<String> TYPES =
      List.of("TABLE", "INDEX", "VIEW", "SEQUENCE", "SYNONYM");
  private static final Method IN_SCHEMA = Methods.of(GetDdl.class, "inSchema");
  private static final Method IN_CURRENT_SCHEMA = Methods.of(GetDdl.class, "inCurrentSchema");

  public static void inCurrentSchema(Text type, Text name, GetDdl function, Text result) {
    inSchema(type, name, Text.of(function.schema), function, result);
  }

  public static void inSchema(Text type, Text name, Text owner, GetDdl function, Text result) {
    String schema = owner.length() == 0 ? function.schema : owner.toString();
    String ddl = function.of(type.toString(), new ObjectName(schema, name.toString()));
    result.clear();
    result.append(function.style.finish(ddl));
  }

  private String of(String type, ObjectName name) {
    if (!TYPES.contains(type)) {
      throw INVALID_TYPE.error(
          "invalid input value %s for parameter OBJECT_TYPE in function GET_DDL; give one of %s"
              .formatted(type, String.join(", ", TYPES)));
    }
    DdlText text = new DdlText(snapshot, sequences, style);
    Lookup found = Lookup.of(snapshot, name).seenWith(clearance);
    Optional<String> ddl =
        switch (type) {
          case "TABLE" ->
              found.table().map(text::of).or(() -> found.as(ExternalTable.class).map(text::of));
          case "INDEX" ->
              snapshot
                  .tableOfIndex(name)
                  .map(Table::definition)
                  .filter(table -> clearance.sees(Securable.of(table)))
                  .flatMap(table ->
                      table
                          .keys()
                          .index(name.name())
                          .map(index -> new KeyDdl(snapshot, style).index(table, index)));
          default ->
              found.object().filter(object -> object.kind().name().equals(type)).map(text::of);
        };
    return ddl.orElseThrow(() ->
        NOT_FOUND.error(
            "object \"%s\" of type %s not found in schema \"%s\"; give names as the dictionary has them, mostly in upper case"
                .formatted(name.name(), type, name.schema())));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<SqlType> parameters() {
    return Collections.nCopies(argumentCount, SqlType.VARCHAR2);
  }

  @Override
  public SqlType result() {
    return SqlType.CLOB;
  }

  @Override
  public Volatility volatility() {
    return Volatility.STATEMENT;
  }

  @Override
  public boolean canFail() {
    return true;
  }

  @Override
  public boolean propagatesNull() {
    return false;
  }

  @Override
  public Implementation specialize(List<Representation> arguments) {
    return new Implementation(
        argumentCount == 2 ? IN_CURRENT_SCHEMA : IN_SCHEMA,
        arguments.stream()
            .map(argument -> Representation.widest(SqlType.VARCHAR2, argument.nullable()))
            .toList(),
        List.of(this),
        Representation.widest(SqlType.CLOB, false),
        true);
  }
}
