package dev.phalanx.server.flight.session;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.parameter.ParameterType;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.server.arrow.Encoding;
import dev.phalanx.session.Session;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.arrow.flight.impl.Flight.GetSessionOptionsResult;
import org.apache.arrow.flight.impl.Flight.SessionOptionValue;
import org.apache.arrow.flight.impl.Flight.SetSessionOptionsRequest;
import org.apache.arrow.flight.impl.Flight.SetSessionOptionsResult;
import org.apache.arrow.flight.impl.Flight.SetSessionOptionsResult.ErrorValue;

/** What a client may set as it logs on or later: a few options of the server, and any parameter. */
public final class SessionOptions {
  private static final ErrorCode INVALID_OPTION = new ErrorCode(2248);
  private static final Set<String> OWN =
      Set.of("autocommit", "catalog", "numbers", "schema", "zones");

  private enum Truth {
    TRUE,
    FALSE
  }

  private SessionOptions() {}

  public static boolean isOption(String name) {
    return OWN.contains(name) || Parameters.named(name).isPresent();
  }

  public static void set(ClientSession session, String name, String value) throws SQLException {
    Encoding encoding = session.encoding();
    switch (name) {
      case "autocommit" ->
          session.transactions().setAutocommit(choice(name, value, Truth.class) == Truth.TRUE);
      case "numbers" ->
          session.setEncoding(
              new Encoding(choice(name, value, Encoding.Numbers.class), encoding.zones()));
      case "zones" ->
          session.setEncoding(
              new Encoding(encoding.numbers(), choice(name, value, Encoding.Zones.class)));
      case "schema" -> {
        Session engine = session.engine();
        engine.setCurrentSchema(
            engine.schemas().contains(value) ? value : value.toUpperCase(Locale.ROOT));
      }
      case "catalog" -> {
        if (!value.isEmpty()) {
          throw INVALID_OPTION.error("there are no catalogs; set a schema");
        }
      }
      default ->
          session
              .engine()
              .execute(
                  "ALTER SESSION SET \"%s\" = '%s'"
                      .formatted(
                          Parameters.named(name).orElseThrow().name(), value.replace("'", "''")));
    }
  }

  public static SetSessionOptionsResult set(
      ClientSession session, SetSessionOptionsRequest request) {
    SetSessionOptionsResult.Builder result = SetSessionOptionsResult.newBuilder();
    request
        .getSessionOptionsMap()
        .forEach((name, value) ->
            trySet(session, name, value)
                .ifPresent(error ->
                    result.putErrors(
                        name, SetSessionOptionsResult.Error.newBuilder().setValue(error).build())));
    return result.build();
  }

  public static GetSessionOptionsResult get(ClientSession session) {
    return GetSessionOptionsResult.newBuilder()
        .putSessionOptions(
            "autocommit",
            SessionOptionValue.newBuilder().setBoolValue(session.engine().autocommit()).build())
        .putSessionOptions("catalog", text(""))
        .putSessionOptions("schema", text(session.engine().currentSchema()))
        .putSessionOptions("numbers", text(spelling(session.encoding().numbers())))
        .putSessionOptions("zones", text(spelling(session.encoding().zones())))
        .build();
  }

  private static Optional<ErrorValue> trySet(
      ClientSession session, String name, SessionOptionValue value) {
    if (!isOption(name)) {
      return Optional.of(ErrorValue.INVALID_NAME);
    }
    try {
      set(
          session,
          name,
          value.getAllFields().values().stream().findFirst().map(String::valueOf).orElse(""));
      return Optional.empty();
    } catch (SQLException | DatabaseException _) {
      return Optional.of(ErrorValue.INVALID_VALUE);
    }
  }

  private static <E extends Enum<E>> E choice(String name, String value, Class<E> choices) {
    ParameterType<E> type = new ParameterType.Choice<>(choices);
    return type.parse(value)
        .orElseThrow(
            () -> INVALID_OPTION.error("the option " + name + " must be " + type.expectation()));
  }

  private static String spelling(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }

  private static SessionOptionValue text(String value) {
    return SessionOptionValue.newBuilder().setStringValue(value).build();
  }
}
