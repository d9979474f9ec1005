package dev.phalanx.px.cluster.order;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.storage.segment.SegmentResolver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns plans and the like into bytes, and back in another JVM that has the same classes. It is
 * Java's serialization, extended to every record and to the classes that have {@link Images}, so
 * that no plan node needs to know that it can travel. What is one object before is one afterwards.
 */
public final class Shipping {
  private static final ErrorCode NO_SUCH_CLASS = new ErrorCode(29540);

  private Shipping() {}

  /** A record that does not call itself serializable. */
  private record Parts(Class<?> type, @Nullable Object[] values) implements Serializable {}

  public static byte[] pack(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream output = new Packer(bytes)) {
      output.writeObject(value);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  /** For a value that holds no segment. */
  public static <T> T unpack(byte[] bytes, Class<T> type) {
    return unpack(bytes, type, Optional.empty());
  }

  public static <T> T unpack(byte[] bytes, Class<T> type, Optional<SegmentResolver> segments) {
    try (ObjectInputStream input = new Unpacker(bytes, segments)) {
      return type.cast(input.readObject());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (ClassNotFoundException missing) {
      throw NO_SUCH_CLASS.error(
          "class " + missing.getMessage() + " does not exist here; add its jar to spark.jars",
          missing);
    }
  }

  private static final class Packer extends ObjectOutputStream {
    Packer(OutputStream bytes) throws IOException {
      super(bytes);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) throws IOException {
      Object image = Images.of(value);
      if (image instanceof Serializable || !(image instanceof Record)) {
        return image;
      }
      List<Method> accessors = RecordShape.OF.get(image.getClass()).accessors();
      @Nullable Object[] values = new Object[accessors.size()];
      try {
        for (int index = 0; index < values.length; index++) {
          values[index] = accessors.get(index).invoke(image);
        }
      } catch (ReflectiveOperationException failure) {
        throw new IOException(failure);
      }
      return new Parts(image.getClass(), values);
    }
  }

  private static final class Unpacker extends ObjectInputStream {
    private final Optional<SegmentResolver> segments;

    Unpacker(byte[] bytes, Optional<SegmentResolver> segments) throws IOException {
      super(new ByteArrayInputStream(bytes));
      this.segments = segments;
      enableResolveObject(true);
    }

    @Override
    protected Object resolveObject(Object value) throws IOException {
      if (!(value instanceof Parts parts)) {
        return value;
      }
      try {
        Object image = RecordShape.OF.get(parts.type()).constructor().newInstance(parts.values());
        return Images.restore(image, segments);
      } catch (ReflectiveOperationException failure) {
        throw new IOException(failure);
      }
    }
  }

  /** How to take one kind of record apart, and put it together. */
  private record RecordShape(List<Method> accessors, Constructor<?> constructor) {
    static final ClassValue<RecordShape> OF =
        new ClassValue<>() {
          @Override
          protected RecordShape computeValue(Class<?> type) {
            List<Method> accessors =
                Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            try {
              var constructor =
                  type.getDeclaredConstructor(
                      accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
              constructor.setAccessible(true);
              return new RecordShape(accessors, constructor);
            } catch (NoSuchMethodException impossible) {
              throw new IllegalStateException(impossible);
            }
          }
        };
  }
}
