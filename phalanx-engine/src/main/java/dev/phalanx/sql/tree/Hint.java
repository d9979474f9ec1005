package dev.phalanx.sql.tree;

import java.util.List;

/**
 * One hint of a hint comment. Nothing has checked that it exists or that its arguments make sense.
 *
 * @param name in upper case
 * @param arguments in upper case unless quoted, without the quotes; {@code t@sel$1} and {@code
 *     @sel$1} are one argument each, and so is a nested list with its parentheses
 * @param text the hint as it was written
 */
public record Hint(String name, List<String> arguments, String text) {}
