package dev.phalanx.planner.physical.distribution;

import dev.phalanx.planner.hint.Hinted;
import dev.phalanx.planner.order.Distribution;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import java.util.Optional;

/** Chooses among the possible distributions of a join: the hinted one, or else the cheapest. */
final class DistributionChooser {
  private final Rules rules;
  private final int degree;
  private final long broadcastLimit;

  DistributionChooser(Rules rules, int degree, long broadcastLimit) {
    this.rules = rules;
    this.degree = degree;
    this.broadcastLimit = broadcastLimit;
  }

  Distribution choose(JoinRequest join) {
    return hinted(join).orElseGet(() -> cheapest(join));
  }

  /** Whether each server reads a build side itself that would otherwise be broadcast. */
  boolean replicates(JoinRequest join) {
    if (Obstacles.toReplication(join).isPresent()) {
      return false;
    }
    Optional<Hinted<Boolean>> hint = join.hints().replicate();
    if (hint.isPresent()) {
      return hint.get().value();
    }
    TableSource source = join.build().plainScan().orElseThrow().source();
    return hinted(join).isEmpty()
        && !join.build().isSerial()
        && source instanceof Table
        && source.maximumRows() <= rules.replicatedRows();
  }

  Optional<Distribution> hinted(JoinRequest join) {
    return join.hints()
        .distribution()
        .map(Hinted::value)
        .filter(distribution -> Obstacles.to(distribution, join, rules).isEmpty());
  }

  private Distribution cheapest(JoinRequest join) {
    if (join.hints().replicate().isPresent() && replicates(join)) {
      return Distribution.BROADCAST_BUILD;
    }
    if (join.isSerial()) {
      return Distribution.NO_QUEUE;
    }
    if (!join.hasKeys()) {
      return Distribution.BROADCAST_BUILD;
    }
    return rules.adaptation() == Rules.Adaptation.BY_BYTES ? byProof(join) : byEstimates(join);
  }

  /** Oracle's rule. Its servers each keep a copy of what is broadcast. */
  private Distribution byEstimates(JoinRequest join) {
    double copies = join.build().plan().shape().bytes() * degree;
    return copies < join.probe().plan().shape().bytes()
        ? Distribution.BROADCAST_BUILD
        : Distribution.HASH;
  }

  /** Leaves the choice to the run, unless counted rows tell how it would come out. */
  private Distribution byProof(JoinRequest join) {
    if (join.hasHintedSize()) {
      return Distribution.ADAPTIVE;
    }
    Shape build = join.build().plan().shape();
    if ((double) build.maximumRows() * build.bytesPerRow() < (double) broadcastLimit) {
      return Distribution.BROADCAST_BUILD;
    }
    return join.build().isWholeTable() && !join.mayBeFiltered()
        ? Distribution.HASH
        : Distribution.ADAPTIVE;
  }
}
