package dev.phalanx.function;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The {@link Builtin} methods of a list of classes. A class is read when a search for one of its
 * names gets as far as it, and a search stops at an exact match, so plain arithmetic never loads
 * the dates.
 */
final class Registry {

  /** Named as text, since a class literal would load the class. The most used come first. */
  static final List<String> CLASSES =
      List.of(
          "number.Arithmetic",
          "text.Like",
          "text.Substrings",
          "number.NumberFunctions",
          "datetime.DateArithmetic",
          "datetime.DateFunctions",
          "text.TextFunctions",
          "datetime.DateFormats",
          "number.NumberFormats",
          "number.Powers",
          "interval.IntervalArithmetic",
          "interval.Intervals",
          "datetime.Clock",
          "datetime.ZonedFunctions",
          "number.Integers",
          "number.Transcendentals",
          "regex.RegexFunctions",
          "text.ByteFunctions",
          "text.Spellings",
          "text.Collations",
          "text.CharacterSets",
          "raw.RawFunctions",
          "raw.Digests",
          "session.Environment",
          "session.RandomValues",
          "text.CharacterCodes",
          "text.RowAddresses",
          "aggregate.MomentFunctions",
          "aggregate.Sketches",
          "aggregate.Bits",
          "number.Sampling");

  private static final Map<String, Map<String, List<BuiltinMethod>>> LOADED =
      new ConcurrentHashMap<>();

  private Registry() {}

  /** The overload that the arguments are nearest to; empty if the name is unknown. */
  static Optional<BuiltinMethod> choose(String name, List<SqlType> arguments) {
    BuiltinMethod best = null;
    int least = Integer.MAX_VALUE;
    List<String> owners = FunctionIndex.ownersOf(name, CLASSES);
    for (int index = 0; index < owners.size() && least > 0; index++) {
      for (BuiltinMethod candidate : builtinsIn(owners.get(index)).getOrDefault(name, List.of())) {
        int distance = candidate.distanceFrom(arguments).orElse(Integer.MAX_VALUE);
        if (distance < least) {
          best = candidate;
          least = distance;
        }
      }
    }
    if (best == null && first(name).isPresent()) {
      throw mismatch(name, arguments);
    }
    return Optional.ofNullable(best);
  }

  /** Any overload of the name. */
  static Optional<BuiltinMethod> first(String name) {
    for (String owner : FunctionIndex.ownersOf(name, CLASSES)) {
      List<BuiltinMethod> overloads = builtinsIn(owner).get(name);
      if (overloads != null) {
        return Optional.of(overloads.getFirst());
      }
    }
    return Optional.empty();
  }

  static List<BuiltinMethod> all() {
    return CLASSES.stream()
        .flatMap(owner -> builtinsIn(owner).values().stream())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private static DatabaseException mismatch(String name, List<SqlType> arguments) {
    TreeSet<Integer> counts = new TreeSet<>();
    for (BuiltinMethod builtin : all()) {
      if (List.of(builtin.declared().name()).contains(name)) {
        IntStream.rangeClosed(builtin.required(), builtin.parameters().size()).forEach(counts::add);
      }
    }
    if (!counts.contains(arguments.size())) {
      return ErrorCode.WRONG_ARGUMENT_COUNT.error(
          "invalid number of arguments: %s takes %s, not %d"
              .formatted(name, joined(counts, " or "), arguments.size()));
    }
    return ErrorCode.INCONSISTENT_TYPES.error(
        "inconsistent datatypes: %s cannot be applied to %s"
            .formatted(name, joined(arguments, " and ")));
  }

  private static String joined(Collection<?> items, String separator) {
    return items.stream().map(Object::toString).collect(Collectors.joining(separator));
  }

  private static Map<String, List<BuiltinMethod>> builtinsIn(String owner) {
    return LOADED.computeIfAbsent(owner, Registry::load);
  }

  private static Map<String, List<BuiltinMethod>> load(String owner) {
    Map<String, List<BuiltinMethod>> byName = new HashMap<>();
    for (Method method : classNamed(owner).getDeclaredMethods()) {
      Builtin declared = method.getAnnotation(Builtin.class);
      if (declared == null) {
        continue;
      }
      BuiltinMethod builtin = BuiltinMethod.of(method, declared);
      for (String name : declared.name()) {
        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(builtin);
      }
    }
    return byName;
  }

  private static Class<?> classNamed(String owner) {
    try {
      return Class.forName(String.join(".", Registry.class.getPackageName(), owner));
    } catch (ClassNotFoundException missing) {
      throw new IllegalStateException(missing);
    }
  }
}
