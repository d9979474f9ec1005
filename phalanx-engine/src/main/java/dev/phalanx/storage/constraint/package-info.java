/** What keys demand of a table's rows, of changes to them, and of other tables' definitions. */
@NullMarked
package dev.phalanx.storage.constraint;

import org.jspecify.annotations.NullMarked;
