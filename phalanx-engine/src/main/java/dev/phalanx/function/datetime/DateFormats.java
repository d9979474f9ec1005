package dev.phalanx.function.datetime;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.Call;
import dev.phalanx.function.FailureRule;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.LastCompiled;
import dev.phalanx.function.RangeRule;
import dev.phalanx.function.Scratch;
import dev.phalanx.function.TypeRule;
import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Conversions between dates and text, by a given format model or by the session's. */
public final class DateFormats {
  /** Room for the text of a date in any sensible format of a session. */
  public static final int TEXT_LENGTH = 255;

  private DateFormats() {}

  /** The last model of one call site. */
  public static final class Models extends LastCompiled<DateModel> {
    private int precision = SqlType.Timestamp.MAX_PRECISION;

    @Override
    protected DateModel compile(String text) {
      return DateModel.of(text, precision);
    }
  }

  /** The session's model for one call site, which converts either DATEs or TIMESTAMPs. */
  public static final class SessionModel implements Scratch {
    private final DateReader reader = new DateReader();
    private @Nullable Settings settings;
    private DateModel model = DateModel.of("", 0);
    private boolean acceptsIso;

    public void write(
        long micros,
        int precision,
        Parameter<String> format,
        StatementContext context,
        Text result) {
      DateWriter.write(micros, model(format, precision, context), result);
    }

    /** ISO 8601 is read too, unless the model gives such a text another meaning. */
    public long read(Text text, Parameter<String> format, StatementContext context) {
      DateModel current = model(format, SqlType.Timestamp.MAX_PRECISION, context);
      return acceptsIso && reader.isIso(text)
          ? reader.readIso(text)
          : reader.read(text, current, context.startMicros());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost more than a row.
    private DateModel model(Parameter<String> format, int precision, StatementContext context) {
      if (settings != context.settings()) {
        model = DateModel.of(context.settings().get(format), precision);
        acceptsIso = !model.misreadsIso();
        settings = context.settings();
      }
      return model;
    }
  }

  @Builtin(
      name = "TO_CHAR",
      type = TypeRule.FORMATTED,
      range = RangeRule.FORMATTED_TIME,
      fails = FailureRule.DATE_MODEL)
  public static void toChar(long time, Text model, Models models, Text result) {
    DateWriter.write(time, models.of(model), result);
  }

  /** TO_CHAR for the precision of its argument, which is the number of digits that FF writes. */
  public static Implementation atPrecision(Call call) {
    Implementation general = call.general();
    return call.parameters().getFirst() instanceof SqlType.Timestamp(int precision)
        ? new Implementation(
            Call.method(DateFormats.class, "toCharAt"),
            general.arguments(),
            List.of(precision),
            general.result(),
            general.canFail())
        : general;
  }

  public static void toCharAt(long time, Text model, int precision, Models models, Text result) {
    models.precision = precision;
    toChar(time, model, models, result);
  }

  /** Raises the error that writing by this model would. */
  public static void check(String model) {
    new Models().compile(model);
  }

  @Builtin(name = "TO_DATE", fails = FailureRule.BY_VALUE)
  public static long toDate(Text text, StatementContext context, SessionModel model) {
    return Gregorian.wholeSeconds(model.read(text, Parameters.NLS_DATE_FORMAT, context));
  }

  @Builtin(name = "TO_DATE", fails = FailureRule.BY_VALUE)
  public static long toDate(
      Text text, Text model, StatementContext context, Models models, DateReader reader) {
    return Gregorian.wholeSeconds(toTimestamp(text, model, context, models, reader));
  }

  @Builtin(name = "TO_TIMESTAMP", type = TypeRule.TIMESTAMP, fails = FailureRule.BY_VALUE)
  public static long toTimestamp(Text text, StatementContext context, SessionModel model) {
    return model.read(text, Parameters.NLS_TIMESTAMP_FORMAT, context);
  }

  @Builtin(name = "TO_TIMESTAMP", type = TypeRule.TIMESTAMP, fails = FailureRule.BY_VALUE)
  public static long toTimestamp(
      Text text, Text model, StatementContext context, Models models, DateReader reader) {
    return reader.read(text, models.of(model), context.startMicros());
  }
}
