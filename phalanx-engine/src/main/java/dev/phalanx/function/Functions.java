package dev.phalanx.function;

import dev.phalanx.data.SqlType;
import dev.phalanx.function.cast.Conversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the function, operator or conversion for given types. */
public final class Functions {
  /** One way to call a function, in the widest types, and with all its optional arguments. */
  public record Form(String name, List<SqlType> parameters, SqlType result) {
    @Override
    public String toString() {
      return parameters.stream()
          .map(type -> type.family().name())
          .collect(Collectors.joining(", ", name + "(", ")"));
    }
  }

  private Functions() {}

  /** Of all functions that users may call. This loads every one of them. */
  public static List<Form> forms() {
    List<Form> forms = new ArrayList<>();
    for (BuiltinMethod builtin : Registry.all()) {
      List<SqlType> parameters = builtin.parameters().stream().map(Functions::widest).toList();
      Stream.of(builtin.declared().name())
          .filter(Functions::isCallable)
          .forEach(name -> forms.add(new Form(name, parameters, widest(builtin.result()))));
    }
    return forms;
  }

  /**
   * The overload that fits the arguments best, under Oracle's implicit conversions.
   *
   * @param name a function's name in upper case, or an operator's symbol
   * @return empty if nothing has that name
   * @throws DatabaseException without a position, if no overload fits
   */
  public static Optional<ScalarFunction> resolve(String name, List<SqlType> argumentTypes) {
    return Registry.choose(name, argumentTypes).map(chosen -> chosen.bind(name, argumentTypes));
  }

  /** The names that users may call, in alphabetical order. This loads every function. */
  public static List<String> names() {
    return Registry.all().stream()
        .flatMap(builtin -> Stream.of(builtin.declared().name()))
        .distinct()
        .filter(Functions::isCallable)
        .sorted()
        .toList();
  }

  /** Whether users may call the name. The others stand for syntax, such as LIKE and EXTRACT. */
  public static boolean isCallable(String name) {
    return Registry.first(name).filter(found -> !found.declared().internal()).isPresent()
        && Character.isLetter(name.charAt(0));
  }

  /** Whether an argument must pass through {@link #cast} to become this parameter. */
  public static boolean needsConversion(SqlType argumentType, SqlType parameterType) {
    return argumentType.family() != parameterType.family();
  }

  /**
   * CAST, and the implicit conversions. Text that is too long is cut.
   *
   * @throws DatabaseException without a position, if the types do not convert
   */
  public static ScalarFunction cast(SqlType from, SqlType to) {
    return new Conversion(from, to, null);
  }

  /** The conversion of a value that is stored in a column. One that is too long is an error. */
  public static ScalarFunction assignment(SqlType from, SqlType to, String columnName) {
    return new Conversion(from, to, columnName);
  }

  private static SqlType widest(SqlType.Family family) {
    return family == SqlType.Family.TEXT
        ? SqlType.VARCHAR2
        : ImplicitConversion.target(SqlType.NULL, family);
  }
}
