package dev.phalanx.planner.degree;

import java.util.List;

/**
 * A number of servers, 1 for none, and what the plan display says about it.
 *
 * @param isOfObjects whether it is the degree of some tables rather than of the whole statement
 */
public record DegreeChoice(int servers, List<String> notes, boolean isOfObjects) {
  static final DegreeChoice SERIAL = new DegreeChoice(1, List.of(), false);

  DegreeChoice ofObjects() {
    return new DegreeChoice(servers, notes, true);
  }
}
