/** What the database says about itself, split by subject into a chain of abstract classes. */
@NullMarked
package dev.phalanx.jdbc.metadata;

import org.jspecify.annotations.NullMarked;
