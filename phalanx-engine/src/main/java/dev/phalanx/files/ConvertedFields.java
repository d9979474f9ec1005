package dev.phalanx.files;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import dev.phalanx.function.SessionNls;
import dev.phalanx.function.Spare;
import dev.phalanx.function.cast.ToRaw;
import dev.phalanx.function.cast.ToZoned;
import dev.phalanx.function.datetime.DateFormats;
import dev.phalanx.function.interval.Intervals;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.ColumnDefinition;
import java.util.function.BiConsumer;

/** The converters of the types that are read by their CAST from text. */
final class ConvertedFields {
  private ConvertedFields() {}

  static FieldConverter intervals(SqlType type) {
    Spare spare = new Spare();
    return decimals((text, result) -> Intervals.fromText(text, type, spare, result));
  }

  static FieldConverter zonedTimes(SqlType type, CsvOptions options, StatementContext statement) {
    StatementContext context =
        statement.with(
            options
                .timestampFormat()
                .map(
                    format -> statement.settings().with(Parameters.NLS_TIMESTAMP_TZ_FORMAT, format))
                .orElse(statement.settings()));
    DateFormats.SessionModel model = new DateFormats.SessionModel();
    SessionNls session = new SessionNls();
    return decimals(
        (text, result) -> ToZoned.fromText(text, type, context, model, session, result));
  }

  static FieldConverter raws(ColumnDefinition column) {
    ToRaw.Target target = new ToRaw.Target(((SqlType.Raw) column.type()).length(), column.name());
    Text text = new Text();
    Text raw = new Text();
    return (fields, into) -> {
      while (fields.next(into)) {
        ToRaw.fromHexadecimal(fields.view(text), target, raw);
        ((TextColumn) into).set(fields.row(), raw);
      }
    };
  }

  private static FieldConverter decimals(BiConsumer<Text, Decimal> conversion) {
    Text text = new Text();
    Decimal value = new Decimal();
    return (fields, into) -> {
      while (fields.next(into)) {
        conversion.accept(fields.view(text), value);
        ((DecimalColumn) into).set(fields.row(), value);
      }
    };
  }
}
