package dev.phalanx.sql;

import dev.phalanx.runtime.DeepStack;
import dev.phalanx.sql.grammar.SqlParser;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * The generated parser, made to stop at the first mistake and at the first limit that is passed.
 */
final class StrictParser extends SqlParser {
  private final StatementSize size = new StatementSize();

  /** A parse tree, and whether working on it needs a {@link DeepStack}. */
  record Parsed<T>(T tree, boolean isDeep) {}

  private StrictParser(List<Token> tokens, PredictionMode mode) {
    super(new CommonTokenStream(new ListTokenSource(tokens)));
    removeErrorListeners();
    setErrorHandler(new BailErrorStrategy());
    getInterpreter().setPredictionMode(mode);
  }

  /**
   * SLL prediction is cached, but ignores the rules that led to a decision and so may choose
   * wrongly where a keyword serves as a name. Only full LL prediction proves a statement wrong.
   */
  static <T> Parsed<T> parse(List<Token> tokens, Function<SqlParser, T> rule) {
    try {
      return new StrictParser(tokens, PredictionMode.SLL).apply(rule);
    } catch (ParseCancellationException _) {
      return parseWithFullContext(tokens, rule);
    }
  }

  private static <T> Parsed<T> parseWithFullContext(
      List<Token> tokens, Function<SqlParser, T> rule) {
    try {
      return new StrictParser(tokens, PredictionMode.LL).apply(rule);
    } catch (ParseCancellationException stopped) {
      RecognitionException failure =
          (RecognitionException) Objects.requireNonNull(stopped.getCause());
      throw new SyntaxError(failure, tokens).toException();
    }
  }

  private <T> Parsed<T> apply(Function<SqlParser, T> rule) {
    T tree = rule.apply(this);
    return new Parsed<>(tree, size.isDeep());
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    size.enter(rule, getCurrentToken());
    super.enterRule(context, state, rule);
  }

  @Override
  public void exitRule() {
    ParserRuleContext rule = getContext();
    super.exitRule();
    size.exit(rule);
  }
}
