package dev.phalanx.session.object;

import dev.phalanx.storage.catalog.ObjectName;

/** How GET_DDL writes a statement: with a final semicolon, and with its object's schema. */
public record DdlStyle(boolean isTerminated, boolean namesSchema) {
  public static final DdlStyle DEFAULT =
      new DdlStyle(/* isTerminated= */ false, /* namesSchema= */ true);

  String name(ObjectName name) {
    return namesSchema ? name.quoted() : ObjectName.quoted(name.name());
  }

  String finish(String statement) {
    return isTerminated ? statement + ";" : statement;
  }
}
