package dev.phalanx.server.flight.protocol;

/** What this server adds to Flight SQL. Other clients may ignore all of it. */
public final class Extensions {
  /** An action without a body, which stops whatever the caller's session is running. */
  public static final String CANCEL_SESSION = "PhalanxCancel";

  /**
   * In the metadata of a result's schema: a query's warnings, one on each line. Those of another
   * statement are the application metadata of its FlightInfo.
   */
  public static final String WARNINGS = "PHALANX:WARNINGS";

  /** In the trailers of an error: Oracle's number. */
  public static final String ERROR_CODE = "vendor-code";

  /** In the trailers of an error. */
  public static final String SQL_STATE = "sqlstate";

  private Extensions() {}

  /** How an error's message ends, for drivers that pass nothing else on. */
  public static String stateSuffix(String state) {
    return " [SQLSTATE " + state + "]";
  }
}
