package dev.phalanx.plan;

import dev.phalanx.data.Field;
import java.util.List;

/**
 * What every plan node has.
 *
 * @param id unique in its plan; counters and shared state are found by it
 * @param access the predicate that finds rows, as the plan display shows it, or empty. That of a
 *     full scan is its start-up filter
 * @param filter the predicate that drops rows, likewise
 */
public record Header(int id, List<Field> output, Estimate estimate, String access, String filter) {}
