package dev.phalanx.function.regex;

import java.util.ArrayList;
import java.util.List;

/**
 * A regular expression as a program for a {@link Matcher}. Its registers hold the start and end of
 * each group, the whole match being group 0, and then where each loop's current round began.
 */
final class Regex {
  private static final int MAX_NODES = 50_000;
  private static final CharacterSet NOTHING = new CharacterSet(_ -> false);

  enum Operation {
    /** Takes one character of the set. */
    TAKE,
    /** Takes as many as it can, from {@code first} to {@code second}, and later gives them back. */
    TAKE_MANY,
    /** Goes to {@code first}, and if that fails to {@code second}. */
    SPLIT,
    JUMP,
    /** Sets register {@code first} to the position. */
    SAVE,
    /** Goes to {@code second} if the position has moved on from register {@code first}. */
    LOOP,
    BACK_REFERENCE,
    TEXT_START,
    LINE_START,
    TEXT_END,
    LAST_LINE_END,
    LINE_END,
    MATCH
  }

  record Instruction(Operation operation, int first, int second, CharacterSet characters) {
    Instruction(Operation operation, int first, int second) {
      this(operation, first, second, NOTHING);
    }
  }

  final Instruction[] program;
  final int groups;
  final boolean ignoresCase;
  private final List<Instruction> emitted = new ArrayList<>();
  private int registers;
  private int nodes;
  private boolean refersBack;

  Regex(Node root, int groups, boolean ignoresCase) {
    this.groups = groups;
    this.ignoresCase = ignoresCase;
    registers = 2 * (groups + 1);
    emit(root);
    add(Operation.MATCH, 0, 0);
    program = emitted.toArray(new Instruction[0]);
  }

  int registers() {
    return registers;
  }

  /** Whether it has back references, with which an outcome depends on more than the position. */
  boolean refersBack() {
    return refersBack;
  }

  private void emit(Node node) {
    if (++nodes > MAX_NODES) {
      throw RegexParser.tooLong();
    }
    switch (node) {
      case Node.One(CharacterSet characters) ->
          emitted.add(new Instruction(Operation.TAKE, 0, 0, characters));
      case Node.Sequence(List<Node> parts) -> parts.forEach(this::emit);
      case Node.Anchor anchor -> add(Operation.valueOf(anchor.name()), 0, 0);
      case Node.BackReference(int group) -> {
        refersBack = true;
        add(Operation.BACK_REFERENCE, group, 0);
      }
      case Node.Group(int number, Node body) -> {
        add(Operation.SAVE, 2 * number, 0);
        emit(body);
        add(Operation.SAVE, 2 * number + 1, 0);
      }
      case Node.Either(Node first, Node second) -> {
        int split = add(Operation.SPLIT, 0, 0);
        emit(first);
        int jump = add(Operation.JUMP, 0, 0);
        branch(split, true);
        emit(second);
        emitted.set(jump, new Instruction(Operation.JUMP, emitted.size(), 0));
      }
      case Node.Repeat(Node.One(CharacterSet characters), int min, int max, boolean greedy)
          when greedy ->
          emitted.add(new Instruction(Operation.TAKE_MANY, min, max, characters));
      case Node.Repeat repeat -> emitRounds(repeat);
    }
  }

  private void emitRounds(Node.Repeat repeat) {
    for (int round = 0; round < repeat.min(); round++) {
      emit(repeat.body());
    }
    if (repeat.max() == RegexParser.UNBOUNDED) {
      int split = add(Operation.SPLIT, 0, 0);
      int start = registers++;
      add(Operation.SAVE, start, 0);
      emit(repeat.body());
      add(Operation.LOOP, start, split);
      branch(split, repeat.greedy());
      return;
    }
    List<Integer> splits = new ArrayList<>();
    for (int round = repeat.min(); round < repeat.max(); round++) {
      splits.add(add(Operation.SPLIT, 0, 0));
      emit(repeat.body());
    }
    splits.forEach(split -> branch(split, repeat.greedy()));
  }

  /** Lets a split choose between the code after it and the code that is emitted next. */
  private void branch(int split, boolean entersFirst) {
    int after = emitted.size();
    emitted.set(
        split,
        new Instruction(
            Operation.SPLIT, entersFirst ? split + 1 : after, entersFirst ? after : split + 1));
  }

  private int add(Operation operation, int first, int second) {
    emitted.add(new Instruction(operation, first, second));
    return emitted.size() - 1;
  }
}
