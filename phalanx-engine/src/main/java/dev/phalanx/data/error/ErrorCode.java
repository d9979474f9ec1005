package dev.phalanx.data.error;

/**
 * An Oracle error number. Those raised in many places are here; the others are constants of the
 * class that raises them.
 */
public record ErrorCode(int number) {
  public static final ErrorCode INTERNAL = new ErrorCode(600);
  public static final ErrorCode INVALID_IDENTIFIER = new ErrorCode(904);
  public static final ErrorCode MISSING_KEYWORD = new ErrorCode(905);
  public static final ErrorCode MISPLACED_CLAUSE = new ErrorCode(907);
  public static final ErrorCode WRONG_ARGUMENT_COUNT = new ErrorCode(909);
  public static final ErrorCode INVALID_OPTION = new ErrorCode(922);
  public static final ErrorCode INCONSISTENT_TYPES = new ErrorCode(932);
  public static final ErrorCode NO_SUCH_TABLE = new ErrorCode(942);
  public static final ErrorCode NAME_IN_USE = new ErrorCode(955);
  public static final ErrorCode NOT_ALL_BOUND = new ErrorCode(1008);
  public static final ErrorCode CANCELLED = new ErrorCode(1013);
  public static final ErrorCode NULL_NOT_ALLOWED = new ErrorCode(1400);
  public static final ErrorCode NUMERIC_OVERFLOW = new ErrorCode(1426);
  public static final ErrorCode ARGUMENT_OUT_OF_RANGE = new ErrorCode(1428);
  public static final ErrorCode PRECISION_EXCEEDED = new ErrorCode(1438);
  public static final ErrorCode DIVISION_BY_ZERO = new ErrorCode(1476);
  public static final ErrorCode INVALID_NUMBER = new ErrorCode(1722);
  public static final ErrorCode NOT_WRITABLE = new ErrorCode(1732);
  public static final ErrorCode DIFFERENT_TYPES = new ErrorCode(1790);
  public static final ErrorCode UNIMPLEMENTED = new ErrorCode(3001);
  public static final ErrorCode OUT_OF_MEMORY = new ErrorCode(4036);
  public static final ErrorCode WRONG_ARGUMENTS = new ErrorCode(6553);
  public static final ErrorCode SERVER_ERROR = new ErrorCode(12801);
  public static final ErrorCode VALUE_TOO_LARGE = new ErrorCode(12899);
  public static final ErrorCode DISTINCT_NOT_ALLOWED = new ErrorCode(30482);

  /** An error to throw. The reason names the cause and, where there is one, the cure. */
  public DatabaseException error(String reason) {
    return new DatabaseException(this, reason, null, /* hasTrace= */ true);
  }

  public DatabaseException error(String reason, Throwable cause) {
    return new DatabaseException(this, reason, cause, /* hasTrace= */ true);
  }

  /** An error without a stack trace, for the everyday ways in which a statement is stopped. */
  public DatabaseException signal(String reason) {
    return new DatabaseException(this, reason, null, /* hasTrace= */ false);
  }

  /** An error that points into the statement's text. */
  public DatabaseException error(String reason, Position position) {
    return error(reason + " at " + position);
  }

  @Override
  public String toString() {
    String digits = Integer.toString(number);
    return "ORA-" + "0".repeat(Math.max(0, 5 - digits.length())) + digits;
  }
}
