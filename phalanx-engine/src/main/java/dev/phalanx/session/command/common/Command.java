package dev.phalanx.session.command.common;

import dev.phalanx.session.result.Result;

/** Carries out one kind of statement. If it throws, it has had no effect. */
public interface Command {
  Result execute(Invocation invocation);
}
