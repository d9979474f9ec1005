package dev.phalanx.plan;

/** An input column to order by. */
public record SortKey(int column, boolean descending, boolean nullsFirst) {}
