package dev.phalanx.storage;

import dev.phalanx.data.Representation;

/**
 * What a source knows of a column.
 *
 * @param representation the narrowest one that is proven to hold every value
 * @param distinct an estimate of the number of different values other than NULL
 * @param nullFraction an estimate of the share of NULLs
 * @param averageBytes an estimate of a value's size
 */
public record ColumnStatistics(
    Representation representation, double distinct, double nullFraction, double averageBytes) {}
