package dev.phalanx.planner.bind;

import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.logical.BoundStatement;

/** The rows that a statement writes, before its hints have been read. */
record BoundWrite(QueryBlock top, BoundQuery rows, BoundStatement.Write write) {}
