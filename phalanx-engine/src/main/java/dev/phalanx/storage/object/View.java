package dev.phalanx.storage.object;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.ObjectName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A stored query.
 *
 * @param text with its stars expanded, unless it could not be bound when it was created
 * @param columns empty if neither a list nor binding has given their names
 * @param comments by column, and under the empty name that of the view itself
 */
public record View(
    ObjectName name,
    String text,
    List<String> columns,
    Restriction restriction,
    SearchPath path,
    Map<String, String> comments)
    implements SchemaObject {
  private static final String COLUMN = "column.";
  private static final String COMMENT = "comment.";

  /** What may be written through the view. The names are part of the file format. */
  public enum Restriction {
    NONE,
    READ_ONLY,
    CHECK_OPTION
  }

  static View read(ObjectName name, CatalogObject stored) {
    List<String> columns = new ArrayList<>();
    while (stored.property(COLUMN + columns.size()).isPresent()) {
      columns.add(stored.required(COLUMN + columns.size()));
    }
    Map<String, String> comments = new HashMap<>();
    stored
        .properties()
        .forEach((property, value) -> {
          if (property.startsWith(COMMENT)) {
            comments.put(property.substring(COMMENT.length()), value);
          }
        });
    return new View(
        name,
        stored.required("text"),
        List.copyOf(columns),
        Restriction.valueOf(stored.required("restriction")),
        new SearchPath(name.schema(), Boolean.parseBoolean(stored.required("sees_default"))),
        Map.copyOf(comments));
  }

  @Override
  public Kind kind() {
    return Kind.VIEW;
  }

  @Override
  public Map<String, String> properties() {
    Map<String, String> properties = new HashMap<>();
    properties.put("text", text);
    properties.put("restriction", restriction.name());
    properties.put("sees_default", Boolean.toString(path.seesDefault()));
    for (int index = 0; index < columns.size(); index++) {
      properties.put(COLUMN + index, columns.get(index));
    }
    comments.forEach((column, comment) -> properties.put(COMMENT + column, comment));
    return properties;
  }

  /** The comment on a column or, for the empty name, on the view; empty if there is none. */
  public String comment(String column) {
    return comments.getOrDefault(column, "");
  }

  public View withComment(String column, String comment) {
    Map<String, String> changed = new HashMap<>(comments);
    changed.put(column, comment);
    return new View(name, text, columns, restriction, path, changed);
  }

  public View defined(String newText, List<String> newColumns) {
    return new View(name, newText, newColumns, restriction, path, comments);
  }
}
