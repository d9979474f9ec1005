package dev.phalanx.plan;

/**
 * What the optimizer expects of a plan line, over all servers.
 *
 * @param seconds the time of the line and everything below it, at the plan's degree
 */
public record Estimate(double rows, double bytes, double seconds) {}
