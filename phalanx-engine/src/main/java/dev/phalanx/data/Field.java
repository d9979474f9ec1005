package dev.phalanx.data;

import java.util.List;

/** A column of a row stream: what it holds, and how. */
public record Field(SqlType type, Representation representation) {
  public static List<Representation> representations(List<Field> fields) {
    return fields.stream().map(Field::representation).toList();
  }
}
