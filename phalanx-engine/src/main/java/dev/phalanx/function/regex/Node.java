package dev.phalanx.function.regex;

import java.util.List;

/** A parsed regular expression. */
sealed interface Node {
  record One(CharacterSet characters) implements Node {}

  record Sequence(List<Node> parts) implements Node {}

  record Either(Node first, Node second) implements Node {}

  record Group(int number, Node body) implements Node {}

  record Repeat(Node body, int min, int max, boolean greedy) implements Node {}

  record BackReference(int group) implements Node {}

  /** A place in the text, which takes no characters. */
  enum Anchor implements Node {
    TEXT_START,
    LINE_START,
    TEXT_END,
    /** The end of the text, or just before a newline that ends it. */
    LAST_LINE_END,
    LINE_END
  }
}
