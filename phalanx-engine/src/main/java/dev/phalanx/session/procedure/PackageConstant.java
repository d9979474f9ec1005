package dev.phalanx.session.procedure;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.Values;
import org.jspecify.annotations.Nullable;

/** A name that a block can pass as an argument. Its value is boxed as {@link Values} describes. */
record PackageConstant(String name, @Nullable Object value, SqlType type) {}
