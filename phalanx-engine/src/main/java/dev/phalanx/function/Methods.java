package dev.phalanx.function;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Finds the static methods that generated code calls, by their names, which are unique. */
public final class Methods {
  private static final ClassValue<Map<String, Method>> DECLARED =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> owner) {
          Map<String, Method> methods = new HashMap<>();
          for (Method method : owner.getDeclaredMethods()) {
            if (!Modifier.isPrivate(method.getModifiers())) {
              methods.put(method.getName(), method);
            }
          }
          return methods;
        }
      };

  private Methods() {}

  public static Method of(Class<?> owner, String name) {
    return Objects.requireNonNull(DECLARED.get(owner).get(name), name);
  }
}
