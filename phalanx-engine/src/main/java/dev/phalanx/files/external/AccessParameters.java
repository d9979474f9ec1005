package dev.phalanx.files.external;

import dev.phalanx.files.FileOptions;
import dev.phalanx.files.csv.CsvFormat;
import dev.phalanx.files.csv.CsvOptions;
import dev.phalanx.runtime.nls.Territory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the access parameters of ORACLE_LOADER. Clauses may come in any order. Those about logs and
 * buffers have no effect, and one that would change rows in a way that is not built is refused.
 */
final class AccessParameters {
  private static final String USE_A_VIEW = "put a view on the table";

  /** Oracle has clauses of its own for the first two, and the others are for inferred columns. */
  private static final Set<String> NOT_AS_IN_COPY =
      Set.of(
          CsvOptions.SKIP,
          CsvOptions.REJECT_LIMIT,
          CsvOptions.UNION_BY_NAME,
          CsvOptions.ALL_VARCHAR);

  private final LoaderText text;
  private final Map<String, String> options = new HashMap<>();
  private final FieldList fields;

  /** The options of COPY that are given as such. They prevail over Oracle's clauses. */
  private final Map<String, String> stated = new HashMap<>();

  private boolean skipsOneHeader;
  private boolean countsCharacters;

  private AccessParameters(LoaderText text) {
    this.text = text;
    fields = new FieldList(text, options);
    options.put(CsvOptions.HEADER, "FALSE");
    options.put(CsvOptions.IGNORE_EXTRA_FIELDS, "TRUE");
    options.put(CsvOptions.SKIP_EMPTY_ROWS, "FALSE");
    options.put(CsvOptions.ESCAPE, "");
    options.put(CsvOptions.NULL, "");
  }

  /** Without any of Oracle's clauses, the files' layout is detected, as by COPY. */
  static Loading parse(String parameters, List<String> columns) {
    return new AccessParameters(new LoaderText(parameters)).parse(columns);
  }

  private Loading parse(List<String> columns) {
    boolean isDescribed = false;
    while (!text.isAtEnd()) {
      if (readOption()) {
        continue;
      }
      isDescribed = true;
      refuseUnimplemented();
      if (!(readRecordClause() || readHeaderClause() || readFieldsClause() || skipIdleClause())) {
        throw text.unexpected("a clause such as RECORDS, SKIP or FIELDS");
      }
    }
    Loading loading = isDescribed ? described(columns) : Loading.detected(columns);
    for (Map.Entry<String, String> option : stated.entrySet()) {
      loading = loading.with(option.getKey(), option.getValue());
    }
    CsvOptions.checked(loading.options(), loading.fields());
    return loading;
  }

  private Loading described(List<String> columns) {
    boolean isEncoded =
        options.containsKey(CsvOptions.ENCODING) || stated.containsKey(CsvOptions.ENCODING);
    List<CsvOptions.FieldFormat> formats = fields.finish(columns, countsCharacters || isEncoded);
    return new Loading(new FileOptions(options), formats, skipsOneHeader);
  }

  /** Errors name COPY's options as their cures, so a table has to take those too. */
  private boolean readOption() {
    for (String option : new CsvFormat().readOptions()) {
      if (!NOT_AS_IN_COPY.contains(option) && text.accept(option)) {
        stated.put(option, text.value());
        return true;
      }
    }
    return false;
  }

  private void refuseUnimplemented() {
    if (text.accept("LOAD WHEN")) {
      throw LoaderText.unimplemented("LOAD WHEN", USE_A_VIEW);
    }
    if (text.accept("COLUMN TRANSFORMS")) {
      throw LoaderText.unimplemented("COLUMN TRANSFORMS", USE_A_VIEW);
    }
    if (text.accept("RECORDS FIXED", "RECORDS VARIABLE")) {
      throw LoaderText.unimplemented(
          "records that are not lines", "say RECORDS DELIMITED BY NEWLINE");
    }
  }

  private boolean readRecordClause() {
    if (text.accept("RECORDS DELIMITED BY")) {
      if (!text.accept("NEWLINE", "DETECTED NEWLINE")
          && !text.string().matches("(\\\\[rn]|[\r\n]){1,2}")) {
        throw LoaderText.unimplemented(
            "records that are not lines", "say RECORDS DELIMITED BY NEWLINE");
      }
    } else if (text.accept("CHARACTERSET")) {
      String name = text.name();
      if (!name.matches("(?i)(AL32)?UTF-?8|US7ASCII")) {
        options.put(CsvOptions.ENCODING, name);
      }
    } else if (text.accept("SKIP")) {
      text.accept("=");
      options.put(CsvOptions.SKIP, Integer.toString(text.number()));
    } else if (text.accept("TERRITORY")) {
      String name = text.name().replace(' ', '_');
      Arrays.stream(Territory.values())
          .filter(territory -> territory.name().equalsIgnoreCase(name))
          .forEach(
              known -> options.put(CsvOptions.DECIMAL, known.numericCharacters.substring(0, 1)));
    } else if (text.accept("STRING SIZES ARE IN CHARACTERS")) {
      countsCharacters = true;
    } else if (text.accept("PREPROCESSOR")) {
      if (!text.fileName().matches("(?i)(.*/)?(g?zcat|gunzip)(\\.\\w+)?")) {
        throw LoaderText.unimplemented(
            "PREPROCESSOR", "no program is ever run, and gzip files are read without one");
      }
    } else {
      return false;
    }
    return true;
  }

  private boolean readHeaderClause() {
    if (!text.accept("FIELD NAMES")) {
      return false;
    }
    if (text.accept("NONE")) {
      return true;
    }
    boolean isInFirst = text.accept("FIRST FILE");
    if (!isInFirst) {
      text.expect("ALL FILES");
    }
    boolean isIgnored = text.accept("IGNORE");
    options.put(CsvOptions.MATCH_BY_NAME, Boolean.toString(!isIgnored));
    options.put(CsvOptions.HEADER, "TRUE");
    skipsOneHeader = isInFirst && isIgnored;
    if (isInFirst && !isIgnored) {
      options.remove(CsvOptions.HEADER);
    }
    return true;
  }

  private boolean readFieldsClause() {
    if (text.accept("CSV")) {
      text.accept("WITH EMBEDDED", "WITHOUT EMBEDDED");
      text.accept("RECORD TERMINATORS");
      fields.noteCsv();
    } else if (text.accept("MISSING FIELD VALUES ARE NULL")) {
      options.put(CsvOptions.NULL_PADDING, "TRUE");
    } else if (text.accept("REJECT ROWS WITH ALL NULL FIELDS")) {
      options.put(CsvOptions.SKIP_EMPTY_ROWS, "TRUE");
    } else if (text.accept("DATE_FORMAT")) {
      String option = text.isAt("DATE") ? CsvOptions.DATEFORMAT : CsvOptions.TIMESTAMPFORMAT;
      options.put(option, fields.readMask());
    } else if (text.accept("NULLIF =", "NULLIF")) {
      options.put(CsvOptions.NULL, text.accept("BLANKS") ? "" : text.string());
    } else if (text.accept("ALL FIELDS OVERRIDE THESE FIELDS", "ALL FIELDS OVERRIDE")) {
      fields.noteOverride();
    } else if (text.accept("(")) {
      fields.read();
    } else {
      return text.accept("FIELDS") || fields.readDelimiting();
    }
    return true;
  }

  private boolean skipIdleClause() {
    if (text.accept("BADFILE", "LOGFILE", "DISCARDFILE", "LANGUAGE")) {
      text.fileName();
    } else if (text.accept("READSIZE", "DATE_CACHE", "DNFS_READBUFFERS")) {
      text.accept("=");
      text.number();
    } else {
      return text.accept(
          "NOBADFILE",
          "NOLOGFILE",
          "NODISCARDFILE",
          "STRING SIZES ARE IN BYTES",
          "DATA IS BIG ENDIAN",
          "DATA IS LITTLE ENDIAN",
          "BYTEORDERMARK CHECK",
          "BYTEORDERMARK NOCHECK",
          "DISABLE_DIRECTORY_LINK_CHECK",
          "IO_OPTIONS ( DIRECTIO )",
          "IO_OPTIONS ( NODIRECTIO )",
          "DNFS_ENABLE",
          "DNFS_DISABLE");
    }
    return true;
  }
}
