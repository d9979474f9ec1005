package dev.phalanx.data;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a loop over the rows of a batch, or a bulk copy, that the JIT should compile once and by
 * itself. Inlining it would save one call per batch, and have it compiled anew with every caller
 * each time that caller meets another type.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Kernel {}
