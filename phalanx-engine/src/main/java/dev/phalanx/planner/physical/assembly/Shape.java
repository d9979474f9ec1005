package dev.phalanx.planner.physical.assembly;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.represent.ScalarLowering;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known of the rows that a plan node emits.
 *
 * @param attributes one for each field
 * @param maximumRows proven, unlike the profile; {@code Long.MAX_VALUE} if there is no bound
 */
public record Shape(
    List<Attribute> attributes,
    List<Field> fields,
    Profile profile,
    long maximumRows,
    Placement placement) {

  public int column(Attribute attribute) {
    int column = attributes.indexOf(attribute);
    if (column < 0) {
      throw new IllegalArgumentException(attribute + " is not among " + attributes);
    }
    return column;
  }

  public List<Integer> columns(List<Attribute> wanted) {
    List<Integer> columns = new ArrayList<>(wanted.size());
    for (Attribute attribute : wanted) {
      columns.add(column(attribute));
    }
    return columns;
  }

  public List<Field> fields(List<Attribute> wanted) {
    List<Field> selected = new ArrayList<>(wanted.size());
    for (Attribute attribute : wanted) {
      selected.add(fields.get(column(attribute)));
    }
    return selected;
  }

  public ScalarLowering lowering() {
    return new ScalarLowering(attributes, fields);
  }

  public double rows() {
    return profile.rows();
  }

  public double width() {
    double width = 0;
    for (Field field : fields) {
      width += Costs.width(field.representation());
    }
    return width;
  }

  /** The estimated size of all rows. */
  public double bytes() {
    return bytesPerRow() * rows();
  }

  public double bytesPerRow() {
    double perRow = 0;
    for (int column = 0; column < fields.size(); column++) {
      Attribute attribute = attributes.get(column);
      Representation representation = fields.get(column).representation();
      perRow += Long.BYTES;
      if (representation instanceof Representation.Bytes
          && profile.attributes().contains(attribute)) {
        perRow += profile.of(attribute).bytes();
      }
    }
    return perRow;
  }

  public Shape withColumns(List<Attribute> newAttributes, List<Field> newFields) {
    return new Shape(newAttributes, newFields, profile, maximumRows, placement);
  }

  public Shape withRows(Profile newProfile, long newMaximum) {
    return new Shape(attributes, fields, newProfile, newMaximum, placement);
  }

  public Shape at(Placement newPlacement) {
    return new Shape(attributes, fields, profile, maximumRows, newPlacement);
  }
}
