package dev.phalanx.function.datetime;

import dev.phalanx.data.Text;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.LastCompiled;
import dev.phalanx.function.Scratch;
import dev.phalanx.function.TypeRule;
import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import org.jspecify.annotations.Nullable;

/** Conversions between dates and text, by a given format model or by the session's. */
public final class DateFormats {
  private DateFormats() {}

  /** The last model of one call site. */
  public static final class Models extends LastCompiled<DateModel> {
    @Override
    protected DateModel compile(String text) {
      return DateModel.of(text);
    }
  }

  /** The session's model for one call site, which converts either DATEs or TIMESTAMPs. */
  public static final class SessionModel implements Scratch {
    private final DateReader reader = new DateReader();
    private @Nullable Settings settings;
    private DateModel model = DateModel.of("");
    private boolean acceptsIso;

    public void write(
        long micros, Parameter<String> format, StatementContext context, Text result) {
      DateWriter.write(micros, model(format, context), result);
    }

    /** ISO 8601 is read too, unless the model gives such a text another meaning. */
    public long read(Text text, Parameter<String> format, StatementContext context) {
      DateModel current = model(format, context);
      return acceptsIso && reader.isIso(text)
          ? reader.readIso(text)
          : reader.read(text, current, context.startMicros());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost more than a row.
    private DateModel model(Parameter<String> format, StatementContext context) {
      if (settings != context.settings()) {
        model = DateModel.of(context.settings().get(format));
        acceptsIso = !model.misreadsIso();
        settings = context.settings();
      }
      return model;
    }
  }

  @Builtin(name = "TO_CHAR", type = TypeRule.FORMATTED, canFail = true)
  public static void toChar(long time, Text model, Models models, Text result) {
    DateWriter.write(time, models.of(model), result);
  }

  @Builtin(name = "TO_DATE", canFail = true)
  public static long toDate(Text text, StatementContext context, SessionModel model) {
    return Gregorian.wholeSeconds(model.read(text, Parameters.NLS_DATE_FORMAT, context));
  }

  @Builtin(name = "TO_DATE", canFail = true)
  public static long toDate(
      Text text, Text model, StatementContext context, Models models, DateReader reader) {
    return Gregorian.wholeSeconds(toTimestamp(text, model, context, models, reader));
  }

  @Builtin(name = "TO_TIMESTAMP", type = TypeRule.TIMESTAMP, canFail = true)
  public static long toTimestamp(Text text, StatementContext context, SessionModel model) {
    return model.read(text, Parameters.NLS_TIMESTAMP_FORMAT, context);
  }

  @Builtin(name = "TO_TIMESTAMP", type = TypeRule.TIMESTAMP, canFail = true)
  public static long toTimestamp(
      Text text, Text model, StatementContext context, Models models, DateReader reader) {
    return reader.read(text, models.of(model), context.startMicros());
  }
}
