package dev.phalanx.operator.group;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeySignature;
import java.util.List;

/** Some words for each key that has been seen, all zero at first. For one thread. */
public final class KeyedWords {
  private final KeySignature signature;
  private final GroupTable table;
  private final long[] signatures;

  public KeyedWords(List<Representation> keyLayout, int wordsPerKey, Runner runner) {
    int maxRows = runner.batchSize();
    signature = new KeySignature(keyLayout, maxRows);
    GroupTable.Lookup lookup = new GroupTable.Lookup(signature.isExact(), 0);
    table = new GroupTable(keyLayout, wordsPerKey, lookup, maxRows, runner.memory());
    signatures = new long[maxRows];
  }

  /** Finds the number of each row's key. Keys are numbered from 0 as they arrive. */
  public void number(Batch keys, int[] numbers) {
    signature.compute(keys, signatures);
    KeySignature.scramble(signatures, keys.count());
    table.findOrAdd(keys, signatures, numbers);
  }

  /** The words of all keys, by their numbers. The array is replaced when keys are added. */
  public long[] words() {
    return table.states();
  }

  public int size() {
    return table.size();
  }

  public boolean isWithinBudget() {
    return table.isWithinBudget();
  }

  public void clear() {
    table.clear(0);
  }

  public void release() {
    table.release();
  }
}
