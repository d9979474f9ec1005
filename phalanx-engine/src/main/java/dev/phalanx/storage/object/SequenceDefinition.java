package dev.phalanx.storage.object;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.ObjectName;
import java.math.BigInteger;
import java.util.Map;

/**
 * A sequence as it is stored.
 *
 * @param id the same through every change, and different for a later sequence of the same name
 * @param isIdentity whether it belongs to an identity column
 * @param next the first value that is not reserved. Past a bound, the sequence cycles or has ended
 */
public record SequenceDefinition(
    ObjectName name, String id, boolean isIdentity, Options options, BigInteger next)
    implements SchemaObject {
  /** A cache of zero is NOCACHE. */
  public record Options(
      BigInteger start,
      BigInteger increment,
      BigInteger minimum,
      BigInteger maximum,
      BigInteger cache,
      boolean cycles,
      boolean isOrdered) {
    public boolean ascends() {
      return increment.signum() > 0;
    }

    /** The bound that the values move away from. */
    public BigInteger origin() {
      return ascends() ? minimum : maximum;
    }

    public boolean allows(BigInteger value) {
      return value.compareTo(minimum) >= 0 && value.compareTo(maximum) <= 0;
    }
  }

  static SequenceDefinition read(ObjectName name, CatalogObject stored) {
    Options options =
        new Options(
            new BigInteger(stored.required("start")),
            new BigInteger(stored.required("increment")),
            new BigInteger(stored.required("minimum")),
            new BigInteger(stored.required("maximum")),
            new BigInteger(stored.required("cache")),
            Boolean.parseBoolean(stored.required("cycle")),
            Boolean.parseBoolean(stored.required("order")));
    return new SequenceDefinition(
        name,
        stored.required("id"),
        Boolean.parseBoolean(stored.required("identity")),
        options,
        new BigInteger(stored.required("next")));
  }

  @Override
  public Kind kind() {
    return Kind.SEQUENCE;
  }

  @Override
  public Map<String, String> properties() {
    return Map.of(
        "id", id,
        "identity", Boolean.toString(isIdentity),
        "start", options.start.toString(),
        "increment", options.increment.toString(),
        "minimum", options.minimum.toString(),
        "maximum", options.maximum.toString(),
        "cache", options.cache.toString(),
        "cycle", Boolean.toString(options.cycles),
        "order", Boolean.toString(options.isOrdered),
        "next", next.toString());
  }

  public SequenceDefinition with(Options newOptions, BigInteger newNext) {
    return new SequenceDefinition(name, id, isIdentity, newOptions, newNext);
  }

  SequenceDefinition at(BigInteger newNext) {
    return with(options, newNext);
  }
}
