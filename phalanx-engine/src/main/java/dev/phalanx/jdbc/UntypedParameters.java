package dev.phalanx.jdbc;

import dev.phalanx.jdbc.mapping.SelfWrapper;
import java.sql.ParameterMetaData;
import java.sql.Types;

/** A statement's parameters. Each takes the type of the value that it is given. */
record UntypedParameters(int count) implements ParameterMetaData, SelfWrapper {
  @Override
  public int getParameterCount() {
    return count;
  }

  @Override
  public int getParameterMode(int index) {
    return parameterModeIn;
  }

  @Override
  public int getParameterType(int index) {
    return Types.OTHER;
  }

  @Override
  public String getParameterTypeName(int index) {
    return "ANY";
  }

  @Override
  public String getParameterClassName(int index) {
    return Object.class.getName();
  }

  @Override
  public int isNullable(int index) {
    return parameterNullableUnknown;
  }

  @Override
  public boolean isSigned(int index) {
    return true;
  }

  @Override
  public int getPrecision(int index) {
    return 0;
  }

  @Override
  public int getScale(int index) {
    return 0;
  }
}
