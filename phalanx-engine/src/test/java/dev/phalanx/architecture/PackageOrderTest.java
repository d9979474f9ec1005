package dev.phalanx.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.phalanx.data.Batch;
import java.net.URL;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each package uses only those before it, so the engine can be read in this order. */
final class PackageOrderTest {
  private static final List<String> ORDER =
      List.of(
          "data",
          "runtime",
          "memory",
          "function",
          "storage",
          "files",
          "sql",
          "plan",
          "codegen",
          "planner",
          "operator",
          "px",
          "monitor",
          "session",
          "jdbc");

  private static final URL MAIN = Batch.class.getProtectionDomain().getCodeSource().getLocation();
  private static final JavaClasses ENGINE = new ClassFileImporter().importUrl(MAIN);

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(patterns(ORDER)).check(ENGINE);
  }

  @Test
  void noPackageUsesALaterOne() {
    for (int later = 1; later < ORDER.size(); later++) {
      noClasses()
          .that()
          .resideInAnyPackage(patterns(ORDER.subList(0, later)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(patterns(List.of(ORDER.get(later))))
          .check(ENGINE);
    }
  }

  @Test
  void onlyTheSessionUsesThePlanner() {
    noClasses()
        .that()
        .resideOutsideOfPackages(patterns(List.of("planner", "session")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(patterns(List.of("planner")))
        .check(ENGINE);
  }

  private static String[] patterns(List<String> names) {
    return names.stream().map(name -> "dev.phalanx." + name + "..").toArray(String[]::new);
  }
}
