package dev.phalanx.planner.hint;

/** An item of a block's FROM clause or, with an empty name, the block as a whole. */
public record Alias(QueryBlock block, String name) {
  /** What outlines call the rows that no FROM clause names, such as those a rewrite makes up. */
  public static final String UNNAMED = "ROWS$";

  public boolean isWholeBlock() {
    return name.isEmpty();
  }

  @Override
  public String toString() {
    return isWholeBlock() ? block.name() : name + "@" + block.name();
  }
}
