package dev.phalanx.function;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.data.SqlType;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds what is generated from the registry. With {@code -Dregenerate=true}, rewrites it. */
class FunctionReferenceTest {
  private static final Path MODULE = Path.of(Files.exists(Path.of("src")) ? "." : "phalanx-engine");
  private static final Path SOURCES = MODULE.resolve("src/main/java");
  private static final int LINE_LENGTH = 90;

  /** A built-in up to its name. The group is its Javadoc, if it has one. */
  private static final String DECLARATION =
      "(?s)(?:/\\*\\*((?:(?!\\*/).)*+)\\*/\\s*)?@Builtin\\((?:(?!public static).)*+public static \\w+ ";

  @Test
  void theReferenceListsEveryFunction() throws IOException {
    Map<String, Set<String>> forms = new TreeMap<>();
    Map<String, Set<String>> notes = new TreeMap<>();
    for (BuiltinMethod definition : Registry.all()) {
      for (String name : definition.declared().name()) {
        if (Functions.isCallable(name)) {
          Matcher source = declarationOf(definition);
          forms
              .computeIfAbsent(name, _ -> new TreeSet<>())
              .add(signature(definition, source.group(2)));
          notes.computeIfAbsent(name, _ -> new TreeSet<>()).add(note(source.group(1)));
        }
      }
    }
    StringBuilder table = new StringBuilder();
    forms.forEach((name, signatures) ->
        table.append(
            "| `%s` | %s | %s |\n"
                .formatted(
                    name,
                    String.join("<br>", signatures),
                    String.join(" ", notes.get(name)).strip())));
    hold(
        MODULE.resolve("../docs/functions.md"),
        "| Function | Arguments and result | Notes |\n|---|---|---|\n",
        "\n## ",
        table.toString());
  }

  @Test
  void theIndexListsEveryName() throws IOException {
    Map<String, Set<String>> names = new TreeMap<>();
    for (BuiltinMethod definition : Registry.all()) {
      String owner =
          definition
              .method()
              .getDeclaringClass()
              .getName()
              .substring(Registry.class.getPackageName().length() + 1);
      names
          .computeIfAbsent(owner, _ -> new TreeSet<>())
          .addAll(List.of(definition.declared().name()));
    }
    StringBuilder table = new StringBuilder();
    for (String owner : Registry.CLASSES) {
      StringBuilder line = new StringBuilder(owner + ":");
      for (String name : names.get(owner)) {
        if (line.length() + name.length() > LINE_LENGTH) {
          table.append("      ").append(line).append(" ;\n");
          line = new StringBuilder(owner + ":");
        }
        line.append(' ').append(name);
      }
      table.append("      ").append(line).append(" ;\n");
    }
    hold(
        SOURCES.resolve("dev/phalanx/function/FunctionIndex.java"),
        "\"\"\"\n",
        "      \"\"\";",
        table.toString());
  }

  private static void hold(Path file, String before, String after, String generated)
      throws IOException {
    String text = Files.readString(file);
    int start = text.indexOf(before) + before.length();
    int end = text.indexOf(after, start);
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(file, text.substring(0, start) + generated + text.substring(end));
    } else {
      assertEquals(
          generated, text.substring(start, end), file + " is stale; run with -Dregenerate=true");
    }
  }

  private static Matcher declarationOf(BuiltinMethod definition) throws IOException {
    Method method = definition.method();
    String source =
        Files.readString(
            SOURCES.resolve(method.getDeclaringClass().getName().replace('.', '/') + ".java"));
    Matcher found =
        Pattern.compile(DECLARATION + method.getName() + "\\(([^{]*)\\{").matcher(source);
    List<String> types =
        Arrays.stream(method.getParameterTypes()).map(Class::getSimpleName).toList();
    while (found.find()) {
      if (words(found.group(2), 0).equals(types)) {
        return found;
      }
    }
    throw new AssertionError("no source for " + method);
  }

  /** The types (0) or the names (1) in a list of parameters. */
  private static List<String> words(String parameters, int which) {
    return Pattern.compile("(\\w+(?:\\[\\])?) (\\w+)\\s*[,)]")
        .matcher(parameters)
        .results()
        .map(each -> each.group(which + 1))
        .toList();
  }

  private static String signature(BuiltinMethod definition, String parameters) {
    List<String> names = words(parameters, 1);
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (int index = 0; index < definition.parameters().size(); index++) {
      String argument = names.get(index) + " " + typeName(definition.parameters().get(index));
      String otherwise =
          index < definition.required()
              ? null
              : definition.defaults().get(index - definition.required());
      arguments.add(
          otherwise == null
              ? argument
              : argument + " = " + (otherwise.isEmpty() ? "NULL" : otherwise));
    }
    return "`" + arguments + "` → " + typeName(definition.result());
  }

  private static String typeName(SqlType.Family family) {
    return family.name().toLowerCase(Locale.ROOT);
  }

  private static String note(String javadoc) {
    return javadoc == null
        ? ""
        : javadoc.replaceAll("\\s*\n\\s*\\*?", "").replaceAll("\\{@\\w+ ([^}]*)}", "`$1`").strip();
  }
}
