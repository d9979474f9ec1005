package dev.phalanx.session.result;

import dev.phalanx.data.SqlType;

/** A column of a query's result. */
public record ResultColumn(String name, SqlType type) {}
