package dev.phalanx.storage;

/**
 * A scan wants only rows whose value is not NULL and lies in this closed range. The column is Fixed
 * or Coded, and the bounds are longs of that representation.
 */
public record ColumnBound(int column, long min, long max) {}
