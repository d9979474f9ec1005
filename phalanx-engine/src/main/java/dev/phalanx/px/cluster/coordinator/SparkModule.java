package dev.phalanx.px.cluster.coordinator;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.px.cluster.Cluster;
import dev.phalanx.px.cluster.ClusterProvider;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the provider of clusters. If a program has not put it on the class path, it is loaded from
 * beside the engine's jar, with Spark, by a loader of its own. Spark's many libraries then meet
 * none of the program's, and cost nothing until a cluster is named. The first thread to ask loads
 * it, while others wait on the class's monitor.
 */
final class SparkModule {
  private static final ErrorCode NOT_INSTALLED = new ErrorCode(439);
  private static final String JAR = "phalanx-spark.jar";
  private static final ClassLoader ENGINE = SparkModule.class.getClassLoader();

  /** A JVM can have only one Spark. */
  private static @Nullable ClusterProvider provider;

  /** Sees the JDK, the engine, and its own jars. */
  private static final class Apart extends URLClassLoader {
    Apart(List<URL> path) {
      super("phalanx-spark", path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      boolean isEngine = name.startsWith("dev.phalanx.") && !name.startsWith("dev.phalanx.spark.");
      return isEngine ? ENGINE.loadClass(name) : super.findClass(name);
    }
  }

  private SparkModule() {}

  static Cluster connect(String master) {
    try {
      return provider().connect(master);
    } catch (NoClassDefFoundError missing) {
      throw notInstalled(
          "the class path has phalanx-spark but not "
              + missing.getMessage()
              + "; add Spark's jars");
    }
  }

  private static synchronized ClusterProvider provider() {
    if (provider == null) {
      provider = find(ENGINE).orElseGet(() -> find(new Apart(path())).orElseThrow());
    }
    return provider;
  }

  private static Optional<ClusterProvider> find(ClassLoader loader) {
    return ServiceLoader.load(ClusterProvider.class, loader).findFirst();
  }

  /** The settings of logging are Spark's own, if it has any, and else silence. */
  private static List<URL> path() {
    Path jar = moduleJar();
    Path home =
        Optional.ofNullable(System.getenv("SPARK_HOME"))
            .map(Path::of)
            .orElse(jar.resolveSibling("spark"));
    try (Stream<Path> libraries = Files.list(home.resolve("jars"))) {
      List<URI> path = new ArrayList<>();
      path.add(home.resolve("conf").toUri());
      path.add(URI.create("jar:" + jar.toUri() + "!/dev/phalanx/spark/quiet/"));
      path.add(jar.toUri());
      libraries.sorted().forEach(library -> path.add(library.toUri()));
      List<URL> urls = new ArrayList<>();
      for (URI entry : path) {
        urls.add(entry.toURL());
      }
      return urls;
    } catch (IOException _) {
      throw notInstalled(
          "there is no Spark in " + home + "; set SPARK_HOME to the one that the cluster runs");
    }
  }

  /** It is beside the engine in an installation, and in its own module's output in a checkout. */
  private static Path moduleJar() {
    try {
      Path engine =
          Path.of(SparkModule.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Stream.of(
              engine.resolveSibling(JAR),
              engine.resolveSibling("../../phalanx-spark/target/" + JAR))
          .map(Path::normalize)
          .filter(Files::exists)
          .findFirst()
          .orElseThrow(() ->
              notInstalled(
                  JAR
                      + " is neither on the class path nor beside "
                      + engine
                      + "; ./mvnw -DskipTests package builds it"));
    } catch (URISyntaxException | IllegalArgumentException | FileSystemNotFoundException _) {
      throw notInstalled("phalanx-spark is not on the class path");
    }
  }

  private static DatabaseException notInstalled(String reason) {
    return NOT_INSTALLED.error("feature not enabled: clusters, as " + reason);
  }
}
