package dev.phalanx.sql;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.sql.builder.Tokens;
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

/** The generated parser, made to stop at the first mistake and before the stack runs out. */
final class StrictParser extends SqlParser {
  /** The most expressions, queries and FROM items that may lie one inside another. */
  static final int MAX_NESTING = 255;

  private static final ErrorCode NESTED_TOO_DEEPLY = new ErrorCode(1473);

  private int nesting;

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
  static <T> T parse(List<Token> tokens, Function<SqlParser, T> rule) {
    try {
      return rule.apply(new StrictParser(tokens, PredictionMode.SLL));
    } catch (ParseCancellationException _) {
      return parseWithFullContext(tokens, rule);
    }
  }

  private static <T> T parseWithFullContext(List<Token> tokens, Function<SqlParser, T> rule) {
    try {
      return rule.apply(new StrictParser(tokens, PredictionMode.LL));
    } catch (ParseCancellationException stopped) {
      RecognitionException failure =
          (RecognitionException) Objects.requireNonNull(stopped.getCause());
      throw new SyntaxError(failure, tokens).toException();
    }
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (nests(rule) && ++nesting > MAX_NESTING) {
      throw NESTED_TOO_DEEPLY.error(
          "expressions and queries nest more than "
              + MAX_NESTING
              + " deep (move some to a WITH clause)",
          Tokens.position(getCurrentToken()));
    }
    super.enterRule(context, state, rule);
  }

  @Override
  public void exitRule() {
    if (nests(getContext().getRuleIndex())) {
      nesting--;
    }
    super.exitRule();
  }

  /** Every recursion in the grammar passes through one of these rules. */
  private static boolean nests(int rule) {
    return rule == RULE_expression || rule == RULE_query || rule == RULE_joinedTable;
  }
}
