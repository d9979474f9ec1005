package dev.phalanx.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a call leave out this and the later arguments of a {@link Builtin}. Where the default is the
 * empty text, a NULL argument arrives as that too, and does not make the result NULL.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Default {
  String value();
}
