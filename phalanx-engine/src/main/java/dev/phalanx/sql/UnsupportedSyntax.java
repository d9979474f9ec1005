package dev.phalanx.sql;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.sql.builder.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/**
 * Recognises valid Oracle syntax that the grammar lacks, so that the error names the feature and
 * does not call it a mistake. It is asked only after scanning or parsing has failed.
 */
final class UnsupportedSyntax {
  private static final String ANY_TOKEN = "_";

  private static final Feature STORED_CODE =
      new Feature(
          "stored PL/SQL",
          "CREATE FUNCTION",
          "CREATE PROCEDURE",
          "CREATE PACKAGE",
          "REPLACE FUNCTION",
          "REPLACE PROCEDURE",
          "REPLACE PACKAGE",
          "DROP FUNCTION",
          "DROP PROCEDURE",
          "DROP PACKAGE",
          "EDITIONABLE FUNCTION",
          "EDITIONABLE PROCEDURE",
          "EDITIONABLE PACKAGE");

  /** Languages within a statement that have characters which SQL has not, as in {@code a%TYPE}. */
  private static final List<Feature> SUBLANGUAGES =
      List.of(
          STORED_CODE,
          new Feature(
              "PL/SQL", "WITH FUNCTION", "WITH PROCEDURE", "CREATE TRIGGER", "REPLACE TRIGGER"),
          new Feature("MODEL", "DIMENSION BY"),
          Feature.named("MATCH_RECOGNIZE ("));

  /**
   * Phrases that give a feature away, with blanks between their tokens. Longer ones come before
   * those they contain.
   */
  private static final List<Feature> FEATURES =
      List.of(
          new Feature("an update of a query", "UPDATE (", "MERGE INTO (", "INSERT INTO ("),
          new Feature("a domain index", "INDEXTYPE"),
          new Feature("ON UPDATE of a foreign key", "UPDATE CASCADE", "ON UPDATE SET"),
          new Feature("deferred checking of constraints", "SET CONSTRAINT", "SET CONSTRAINTS"),
          new Feature("a materialized view", "MATERIALIZED VIEW"),
          STORED_CODE,
          new Feature("a trigger", "TRIGGER"),
          new Feature(
              "FOR EXCHANGE (write AS SELECT * FROM that table WHERE 1 = 0)", "FOR EXCHANGE WITH"),
          new Feature("a read-only table", "READ ONLY"),
          new Feature("a recycle bin (DROP is final)", "PURGE RECYCLEBIN"),
          new Feature("an ILM policy", "ILM"),
          new Feature(
              "a user-defined type",
              "CREATE TYPE",
              "REPLACE TYPE",
              "EDITIONABLE TYPE",
              "DROP TYPE"),
          new Feature("a scalable sequence", "SCALE"),
          new Feature("PL/SQL in a WITH clause", "WITH FUNCTION _", "WITH PROCEDURE _"),
          new Feature("TABLESAMPLE (write SAMPLE)", "TABLESAMPLE _"),
          new Feature("a flashback query", "AS OF _"),
          new Feature("RETURNING", "RETURNING", "RETURNING _"));

  /** Phrases that are their feature's name, but for a final parenthesis or wildcard. */
  private static final String NAMED_FEATURES =
      """
      FOR UPDATE, EXCEPTIONS INTO, LOG ERRORS, \
      \
      ORGANIZATION INDEX,  \
      PIVOT XML, MATCH_RECOGNIZE (, \
      CURSOR (, MULTISET _, VERSIONS BETWEEN, FLASHBACK TABLE, \
      MODEL _, COLLATE _, \
      JSON, XMLTYPE, SERIALIZABLE, INVISIBLE, VALIDATE STRUCTURE, EDITIONING VIEW, \
      ANNOTATIONS, ENCRYPT, OVERLAPS, ALTER SYNONYM, SET ROLE, ALTER ROLE, CREATE TABLESPACE, \
       CREATE DIMENSION, CREATE CLUSTER\
      """;

  private record Feature(String name, List<String> phrases) {
    Feature(String name, String... phrases) {
      this(name, List.of(phrases));
    }

    static Feature named(String phrase) {
      return new Feature(phrase.replaceFirst(" [(_]$", ""), phrase);
    }
  }

  private UnsupportedSyntax() {}

  private static DatabaseException error(String feature, Position position) {
    return ErrorCode.UNIMPLEMENTED.error("unimplemented feature: " + feature, position);
  }

  /** The error for a feature whose phrase includes the token at which parsing failed. */
  static Optional<DatabaseException> around(List<Token> tokens, int offending) {
    // A table's constraint first reads as a column named CONSTRAINT, and fails one word early.
    int culprit = matches(List.of("CONSTRAINT"), tokens, offending - 1) ? offending + 1 : offending;
    List<Feature> features = new ArrayList<>(FEATURES);
    Arrays.stream(NAMED_FEATURES.split(", ")).map(Feature::named).forEach(features::add);
    // Parsing fails at the dot of a method call, as in XMLAGG(...).EXTRACT(...).
    int inCall = matches(List.of(")", "."), tokens, offending - 1) ? offending - 1 : offending;
    return find(features, tokens, culprit, culprit).or(() -> enclosingCall(tokens, inCall));
  }

  /** The error for a feature that explains a stray character after these tokens. */
  static Optional<DatabaseException> withOwnPunctuation(List<Token> tokens) {
    return find(SUBLANGUAGES, tokens, 0, tokens.size() - 1);
  }

  /** The error for the first feature whose phrase includes one of the tokens in a closed range. */
  private static Optional<DatabaseException> find(
      List<Feature> features, List<Token> tokens, int first, int last) {
    for (Feature feature : features) {
      for (String phrase : feature.phrases()) {
        List<String> words = List.of(phrase.split(" "));
        for (int start = first - words.size() + 1; start <= last; start++) {
          if (matches(words, tokens, start)) {
            return Optional.of(error(feature.name(), Tokens.position(tokens.get(start))));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** These functions have clauses among their arguments, at any of which parsing may fail. */
  private static Optional<DatabaseException> enclosingCall(List<Token> tokens, int offending) {
    int closed = 0;
    for (int index = offending - 1; index > 0; index--) {
      String text = tokens.get(index).getText();
      closed += text.equals(")") ? 1 : text.equals("(") ? -1 : 0;
      if (closed < 0) {
        closed = 0;
        Token function = tokens.get(index - 1);
        String name = function.getText().toUpperCase(Locale.ROOT);
        if (name.startsWith("XML") || name.startsWith("JSON_")) {
          return Optional.of(error(name, Tokens.position(function)));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean matches(List<String> words, List<Token> tokens, int start) {
    if (start < 0 || start + words.size() >= tokens.size()) {
      return false;
    }
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      if (!word.equals(ANY_TOKEN) && !word.equalsIgnoreCase(tokens.get(start + index).getText())) {
        return false;
      }
    }
    return true;
  }
}
