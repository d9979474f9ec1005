package dev.phalanx.storage.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A table's partitions, in order. Immutable.
 *
 * <p>Rows lie in leaves: the subpartitions if there are any, and else the partitions. A leaf has a
 * number, which counts from 0 in this order, and a label, which its segments bear and which stays
 * when other partitions come and go. A partition's place in the {@link Division} is its position,
 * except that intervals without a partition have places too.
 */
public final class Partitioning {
  private static final String MADE_UP = "SYS_P";

  private final List<Integer> columnIds;
  private final List<Partition> partitions;
  private final Optional<Subpartitioning> subpartitioning;
  private final Division division;
  private final int declared;
  private final int[] places;
  private final Map<Long, Integer> positions = new HashMap<>();

  public Partitioning(
      Division.Method method,
      List<Integer> columnIds,
      List<Partition> partitions,
      Optional<Interval> interval,
      Optional<Subpartitioning> subpartitioning) {
    this.columnIds = List.copyOf(columnIds);
    this.partitions = List.copyOf(partitions);
    this.subpartitioning = subpartitioning;
    List<List<Object>> values =
        partitions.stream().filter(each -> !each.isOfInterval()).map(Partition::values).toList();
    declared = values.size();
    division =
        switch (method) {
          case RANGE -> new Division.Ranges(values, interval);
          case LIST -> lists(values);
          case HASH -> new Division.Hashes(declared);
        };
    places = new int[partitions.size()];
    for (int position = 0; position < places.length; position++) {
      long id = partitions.get(position).id();
      positions.put(id, position);
      places[position] = position < declared ? position : (int) (declared - id - 1);
    }
  }

  /** Names for partitions that were given none, and that none of those others has. */
  public static Iterator<String> newNames(Collection<String> taken) {
    Set<String> used = Set.copyOf(taken);
    return Stream.iterate(used.size() + 1, number -> number + 1)
        .map(number -> MADE_UP + number)
        .filter(name -> !used.contains(name))
        .iterator();
  }

  public Division.Method method() {
    return division.method();
  }

  public List<Partition> partitions() {
    return partitions;
  }

  public Optional<Interval> interval() {
    return division instanceof Division.Ranges ranges ? ranges.interval() : Optional.empty();
  }

  public Optional<Subpartitioning> subpartitioning() {
    return subpartitioning;
  }

  public List<Level> levels() {
    return subpartitioning.isPresent() ? List.of(Level.values()) : List.of(Level.PARTITION);
  }

  public List<Integer> columnIds(Level level) {
    return level == Level.PARTITION ? columnIds : subpartitioning.orElseThrow().columnIds();
  }

  public Division division(Level level) {
    return level == Level.PARTITION ? division : new Division.Hashes(width());
  }

  public boolean isKey(int columnId) {
    return levels().stream().anyMatch(level -> columnIds(level).contains(columnId));
  }

  /** The leaves of each partition. */
  public int width() {
    return subpartitioning.isPresent() ? subpartitioning.get().count() : 1;
  }

  public int leafCount() {
    return partitions.size() * width();
  }

  public int placeOf(int leaf, Level level) {
    return level == Level.PARTITION ? places[leaf / width()] : leaf % width();
  }

  /** The leaves in a place, of which there may be none. */
  public BitSet leavesAt(int place, Level level) {
    if (level == Level.PARTITION) {
      int position = Arrays.binarySearch(places, place);
      return position < 0 ? new BitSet() : leavesOf(position, position + 1);
    }
    BitSet leaves = new BitSet();
    for (int leaf = place; leaf < leafCount(); leaf += width()) {
      leaves.set(leaf);
    }
    return leaves;
  }

  /** The leaves of the partitions from one position up to, and without, another. */
  public BitSet leavesOf(int from, int to) {
    BitSet leaves = new BitSet();
    leaves.set(from * width(), Math.max(from, to) * width());
    return leaves;
  }

  public BitSet allLeaves() {
    return leavesOf(0, partitions.size());
  }

  public long labelOf(int leaf) {
    return label(partitions.get(leaf / width()).id(), leaf % width());
  }

  /** Also of an interval that has no partition yet. */
  public long labelAt(int place, int subpartition) {
    return label(
        place < declared ? partitions.get(place).id() : declared - place - 1L, subpartition);
  }

  /** The label of the same subpartition, in the partition with the id that the function gives. */
  public static long relabel(long label, LongUnaryOperator newId) {
    return label(newId.applyAsLong(idOf(label)), Math.floorMod(label, Subpartitioning.MAX_COUNT));
  }

  public int leafOf(long label) {
    return Objects.requireNonNull(positions.get(idOf(label))) * width()
        + Math.floorMod(label, Subpartitioning.MAX_COUNT);
  }

  /** The leaves of the partition or subpartition of that name; none if there is no such. */
  public BitSet leavesNamed(String name, Level level) {
    BitSet leaves = new BitSet();
    for (int leaf = 0; leaf < leafCount(); leaf++) {
      leaves.set(leaf, nameOf(leaf, level).equals(name));
    }
    return leaves;
  }

  /** Whether a partition or a subpartition has the name. */
  public boolean hasPart(String name) {
    return levels().stream().anyMatch(level -> !leavesNamed(name, level).isEmpty());
  }

  public String nameOf(int leaf, Level level) {
    Partition partition = partitions.get(leaf / width());
    return level == Level.PARTITION
        ? partition.name()
        : subpartitioning.orElseThrow().nameOf(partition, leaf % width());
  }

  public Partitioning with(List<Partition> changed) {
    return with(changed, interval());
  }

  public Partitioning with(List<Partition> changed, Optional<Interval> interval) {
    return new Partitioning(method(), columnIds, changed, interval, subpartitioning);
  }

  /**
   * With a partition for each interval that has one of these labels. It is this if all have one.
   */
  public Partitioning including(LongStream labels) {
    long[] missing =
        labels
            .map(Partitioning::idOf)
            .filter(id -> !positions.containsKey(id))
            .distinct()
            .sorted()
            .toArray();
    if (missing.length == 0) {
      return this;
    }
    List<Partition> all = new ArrayList<>(partitions);
    Iterator<String> names = newNames(partitions.stream().map(Partition::name).toList());
    for (int index = missing.length - 1; index >= 0; index--) {
      List<Object> bound =
          ((Division.Ranges) division).boundOf((int) (declared - missing[index] - 1));
      all.add(new Partition(missing[index], names.next(), bound, List.of()));
    }
    all.subList(declared, all.size()).sort(Comparator.comparingLong(Partition::id).reversed());
    return with(all);
  }

  private static long label(long id, int subpartition) {
    return id * Subpartitioning.MAX_COUNT + subpartition;
  }

  private static long idOf(long label) {
    return Math.floorDiv(label, Subpartitioning.MAX_COUNT);
  }

  private static Division lists(List<List<Object>> values) {
    Map<Object, Integer> listed = new HashMap<>();
    for (int place = 0; place < values.size(); place++) {
      for (Object value : values.get(place)) {
        listed.put(value, place);
      }
    }
    return new Division.Lists(listed, values.indexOf(List.of()));
  }
}
