package dev.phalanx.data;

/**
 * A type as users see it. How its values are held is a separate, invisible choice: see {@link
 * Representation}. {@code toString} gives the SQL spelling.
 */
public sealed interface SqlType {
  SqlType NUMBER = new AnyNumber();
  SqlType INTEGER = new ScaledNumber(ScaledNumber.MAX_PRECISION, 0);
  SqlType BINARY_DOUBLE = new BinaryDouble();
  SqlType VARCHAR2 = new Varchar(Varchar.MAX_LENGTH, LengthUnit.BYTE);
  SqlType DATE = new Date();
  SqlType TIMESTAMP = new Timestamp(Timestamp.MAX_PRECISION);
  SqlType BOOLEAN = new Bool();
  SqlType NULL = new UntypedNull();

  /** Types of one family hold the same kind of value, and compare without conversion. */
  enum Family {
    NUMBER,
    DOUBLE,
    TEXT,
    DATETIME,
    BOOLEAN,
    NULL
  }

  /** What the length of a text type counts. */
  enum LengthUnit {
    BYTE,
    CHAR
  }

  Family family();

  /** NUMBER without precision or scale: 38 significant digits and a floating decimal point. */
  record AnyNumber() implements SqlType {
    @Override
    public Family family() {
      return Family.NUMBER;
    }

    @Override
    public String toString() {
      return "NUMBER";
    }
  }

  /** NUMBER(p,s). The scale may be negative, or larger than the precision. */
  record ScaledNumber(int precision, int scale) implements SqlType {
    public static final int MAX_PRECISION = 38;

    @Override
    public Family family() {
      return Family.NUMBER;
    }

    @Override
    public String toString() {
      return "NUMBER(" + precision + (scale == 0 ? "" : "," + scale) + ")";
    }
  }

  /** An IEEE 754 double. NaN equals itself and is greater than all else; -0.0 equals 0.0. */
  record BinaryDouble() implements SqlType {
    @Override
    public Family family() {
      return Family.DOUBLE;
    }

    @Override
    public String toString() {
      return "BINARY_DOUBLE";
    }
  }

  /** VARCHAR2(n): UTF-8 text, never empty, because the empty string is NULL. */
  record Varchar(int length, LengthUnit unit) implements SqlType {
    /** The most bytes in any text value. */
    public static final int MAX_LENGTH = 32_767;

    @Override
    public Family family() {
      return Family.TEXT;
    }

    @Override
    public String toString() {
      return "VARCHAR2(" + length + (unit == LengthUnit.CHAR ? " CHAR)" : ")");
    }
  }

  /** CHAR(n): text that is held padded with blanks to its length. Text literals have this type. */
  record Char(int length, LengthUnit unit) implements SqlType {
    @Override
    public Family family() {
      return Family.TEXT;
    }

    @Override
    public String toString() {
      return "CHAR(" + length + (unit == LengthUnit.CHAR ? " CHAR)" : ")");
    }
  }

  /** A day and a time, to the second. */
  record Date() implements SqlType {
    @Override
    public Family family() {
      return Family.DATETIME;
    }

    @Override
    public String toString() {
      return "DATE";
    }
  }

  /** A day and a time, with this many digits of a second. */
  record Timestamp(int precision) implements SqlType {
    public static final int MAX_PRECISION = 6;

    @Override
    public Family family() {
      return Family.DATETIME;
    }

    @Override
    public String toString() {
      return "TIMESTAMP(" + precision + ")";
    }
  }

  /** BOOLEAN, which is also the type of conditions. */
  record Bool() implements SqlType {
    @Override
    public Family family() {
      return Family.BOOLEAN;
    }

    @Override
    public String toString() {
      return "BOOLEAN";
    }
  }

  /** The type of a bare NULL, until its context gives it one. */
  record UntypedNull() implements SqlType {
    @Override
    public Family family() {
      return Family.NULL;
    }

    @Override
    public String toString() {
      return "NULL";
    }
  }
}
