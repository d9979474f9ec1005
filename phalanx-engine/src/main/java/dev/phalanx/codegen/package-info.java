/**
 * Expressions to loops. An expression becomes a list of steps, most of them calls of static
 * methods; the steps become one hidden class, whose loop the JIT compiles with those methods
 * inlined. This is the engine's only evaluator.
 */
@NullMarked
package dev.phalanx.codegen;

import org.jspecify.annotations.NullMarked;
