package dev.phalanx.files.external;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tokens of ORACLE_LOADER's access parameters, and a position among them. */
final class LoaderText {
  private static final ErrorCode INVALID_PARAMETERS = new ErrorCode(30656);
  private static final Pattern TOKEN =
      Pattern.compile(
          "--[^\n]*+|(?i:0?x)?(?:'[^']*+')++|(?i:0?x)?(?:\"[^\"]*+\")++|[\\p{L}\\p{N}_$#]++|!=|\\S");

  private final List<String> tokens = new ArrayList<>();
  private int at;

  LoaderText(String text) {
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      if (!token.group().startsWith("--")) {
        tokens.add(token.group());
      }
    }
  }

  static DatabaseException invalid(String problem) {
    return INVALID_PARAMETERS.error("invalid access parameters: " + problem);
  }

  static DatabaseException unimplemented(String feature, String cure) {
    return ErrorCode.UNIMPLEMENTED.error(
        "unimplemented feature: " + feature + " in access parameters; " + cure);
  }

  boolean isAtEnd() {
    return at == tokens.size();
  }

  boolean isAt(String token) {
    return !isAtEnd() && tokens.get(at).equalsIgnoreCase(token);
  }

  boolean isAtString() {
    return !isAtEnd() && tokens.get(at).matches("(?is)(0?x)?['\"].+");
  }

  /** Passes over the first of the phrases that comes next, and returns whether one does. */
  boolean accept(String... phrases) {
    for (String phrase : phrases) {
      List<String> words = List.of(phrase.split(" "));
      if (at + words.size() <= tokens.size()
          && IntStream.range(0, words.size())
              .allMatch(index -> words.get(index).equalsIgnoreCase(tokens.get(at + index)))) {
        at += words.size();
        return true;
      }
    }
    return false;
  }

  void expect(String phrase) {
    if (!accept(phrase)) {
      throw unexpected(phrase);
    }
  }

  /** The content of a string, which may be written in hexadecimal. */
  String string() {
    if (!isAtString()) {
      throw unexpected("a string in quotes");
    }
    String token = tokens.get(at++);
    String quote = token.substring(token.length() - 1);
    String content =
        token.substring(token.indexOf(quote) + 1, token.length() - 1).replace(quote + quote, quote);
    if (token.startsWith(quote)) {
      return content;
    }
    try {
      return new String(HexFormat.of().parseHex(content), StandardCharsets.ISO_8859_1);
    } catch (IllegalArgumentException _) {
      throw invalid(token + " is not hexadecimal");
    }
  }

  /** A word in upper case, or what stands in quotes. */
  String name() {
    if (isAtString()) {
      return string();
    }
    if (isAtEnd() || !Character.isLetter(tokens.get(at).charAt(0))) {
      throw unexpected("a name");
    }
    return tokens.get(at++).toUpperCase(Locale.ROOT);
  }

  /** A name with perhaps a directory before it, and perhaps an extension. */
  String fileName() {
    String name = name();
    while (accept(":", ".")) {
      name = name();
    }
    return name;
  }

  /** A number, a word or a string. */
  String value() {
    boolean isNumber = !isAtEnd() && !isAtString() && Character.isDigit(tokens.get(at).charAt(0));
    return isNumber ? Integer.toString(number()) : name();
  }

  int number() {
    if (isAtEnd() || !tokens.get(at).matches("[0-9]{1,9}")) {
      throw unexpected("a number");
    }
    return Integer.parseInt(tokens.get(at++));
  }

  DatabaseException unexpected(String expectation) {
    String before = String.join(" ", tokens.subList(Math.max(0, at - 3), at));
    return invalid(
        "expected "
            + expectation
            + (at > 0 ? " after " + before : "")
            + ", but found "
            + (isAtEnd() ? "their end" : tokens.get(at)));
  }
}
