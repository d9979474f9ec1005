package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.Unsigned;
import dev.phalanx.data.Values;
import dev.phalanx.function.cast.ToDatetime;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Reads dates and timestamps: ISO 8601 directly, and other spellings by one format, which is the
 * file's if it has one and else the session's. No other is tried, so 01/02/2024 is never guessed.
 */
final class DatetimeConverter implements FieldConverter {
  private final SqlType type;
  private final boolean isDate;
  private final long unit;
  private final Parameter<String> format;
  private final StatementContext context;
  private final DateFormats.SessionModel model = new DateFormats.SessionModel();
  private final Text text = new Text();
  private final boolean readsIso;

  DatetimeConverter(SqlType type, CsvOptions options, StatementContext statement) {
    this.type = type;
    isDate = type instanceof SqlType.Date;
    int precision = type instanceof SqlType.Timestamp(int digits) ? digits : 0;
    unit = Unsigned.powerOfTen(Math.max(0, SqlType.Timestamp.MAX_PRECISION - precision));
    format = isDate ? Parameters.NLS_DATE_FORMAT : Parameters.NLS_TIMESTAMP_FORMAT;
    Optional<String> given =
        isDate ? options.dateFormat() : options.timestampFormat().or(options::dateFormat);
    Settings settings =
        given.map(value -> statement.settings().with(format, value)).orElse(statement.settings());
    context = statement.with(settings);
    readsIso = precision <= SqlType.Timestamp.MAX_PRECISION && formatLeavesIsoAlone();
  }

  @Override
  public void convert(FieldCursor fields, Column into) {
    long[] values = ((LongColumn) into).values();
    while (fields.next(into)) {
      long micros =
          readsIso
              ? IsoDatetime.parse(fields.bytes(), fields.start(), fields.end())
              : IsoDatetime.INVALID;
      if (micros == IsoDatetime.INVALID) {
        micros = readByFormat(fields.view(text));
        model.requireExact(type);
      }
      if (micros % Values.MICROS_PER_SECOND != 0) {
        micros = isDate ? ToDatetime.truncate(micros, unit) : ToDatetime.round(micros, unit);
      }
      values[fields.row()] = micros;
    }
  }

  /** A format such as YYYY-DD-MM gives another meaning to text that looks like ISO 8601. */
  private boolean formatLeavesIsoAlone() {
    LocalDate sample = LocalDate.of(2001, 2, 3);
    try {
      return model.read(Text.of(sample.toString()), format, context)
          == Values.toMicros(sample.atStartOfDay());
    } catch (DatabaseException _) {
      return false;
    }
  }

  private long readByFormat(Text value) {
    try {
      return model.read(value, format, context);
    } catch (DatabaseException failure) {
      String option =
          isDate ? "DATEFORMAT 'DD/MM/YYYY'" : "TIMESTAMPFORMAT 'DD/MM/YYYY HH24:MI:SS'";
      throw failure
          .code()
          .error(failure.reason() + "; if the file has another format, name it, as in " + option);
    }
  }
}
