package dev.phalanx.storage.catalog;

/** A named condition, as SQL, that no row of its table makes false. Statements enforce it. */
public record CheckConstraint(String name, String condition) {}
