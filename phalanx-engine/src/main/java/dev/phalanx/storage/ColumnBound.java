package dev.phalanx.storage;

import dev.phalanx.data.Span;

/**
 * A scan wants only rows whose value is not NULL and lies in the span. The column is Fixed or
 * Coded, and the span is in longs of that representation.
 */
public record ColumnBound(int column, Span span) {}
