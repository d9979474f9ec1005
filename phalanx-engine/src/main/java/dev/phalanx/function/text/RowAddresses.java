package dev.phalanx.function.text;

import dev.phalanx.data.Text;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.RowAddress;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.FailureRule;

/** The conversions of ROWIDs, which are held as text. */
public final class RowAddresses {
  private static final ErrorCode INVALID_ROWID = new ErrorCode(1410);

  private RowAddresses() {}

  @Builtin(name = "ROWIDTOCHAR")
  public static void toText(Text address, Text result) {
    result.clear();
    result.append(address);
  }

  @Builtin(name = "CHARTOROWID", fails = FailureRule.BY_VALUE)
  public static void fromText(Text text, Text result) {
    if (!RowAddress.isWellFormed(text.toString())) {
      throw INVALID_ROWID.error(
          "invalid ROWID " + Utf8.quoted(text) + "; give the 18 characters that a query returned");
    }
    toText(text, result);
  }
}
