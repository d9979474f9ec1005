/**
 * Measures a statement's critical path: the time that it would take with a core for each server.
 */
@NullMarked
package dev.phalanx.px.path;

import org.jspecify.annotations.NullMarked;
