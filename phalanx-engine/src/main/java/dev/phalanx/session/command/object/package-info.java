/** The DDL of schemas, views, synonyms, sequences and comments. */
@NullMarked
package dev.phalanx.session.command.object;

import org.jspecify.annotations.NullMarked;
