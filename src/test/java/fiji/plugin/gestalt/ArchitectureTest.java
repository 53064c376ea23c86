package fiji.plugin.gestalt;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "fiji.plugin.gestalt.";

  /** From the bottom up. A package may use those before it. */
  private static final List<String> PACKAGES =
      List.of(
          "stats",
          "geometry",
          "image",
          "match",
          "gradient",
          "blob",
          "hierarchy",
          "measure",
          "graph",
          "segment",
          "track",
          "crx",
          "curve",
          "curve.positon",
          "curve.network",
          "classify",
          "pattern",
          "ops",
          "imagej",
          "imagej.file.text",
          "imagej.file.tiff",
          "imagej.file",
          "tile",
          "command.adapter",
          "batch",
          "explorer",
          "command",
          "cli");

  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  @Test
  void importsPointDown() {
    for (JavaClass type : CLASSES) {
      int own = level(type);
      assertTrue(
          own >= 0 || type.isEquivalentTo(Internal.class),
          type.getPackageName() + " has no place in the order");
      type.getDirectDependenciesFromSelf()
          .forEach(use -> assertTrue(level(use.getTargetClass()) <= own, use.getDescription()));
    }
  }

  @Test
  void opsAndBelowKnowNothingOfImageJ() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            ROOT + "imagej..",
            ROOT + "tile",
            ROOT + "batch",
            ROOT + "explorer",
            ROOT + "command..",
            ROOT + "cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ij..", "org.scijava..", "java.awt..", "javax.swing..")
        .check(CLASSES);
  }

  @Test
  void onlyTheCommandLineNeedsWhatThePluginJarLacks() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "net.imagej.patcher..")
        .check(CLASSES);
  }

  @Test
  void thereIsNoStaticState() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  private static int level(JavaClass type) {
    String name = type.getPackageName();
    return name.startsWith(ROOT) ? PACKAGES.indexOf(name.substring(ROOT.length())) : -1;
  }

  @Test
  void noTwoClassesShareAName() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src"))) {
      Map<String, List<Path>> byName =
          files
              .filter(
                  file -> file.toString().endsWith(".java") && !file.endsWith("package-info.java"))
              .collect(Collectors.groupingBy(file -> file.getFileName().toString()));
      assertEquals(List.of(), byName.values().stream().filter(same -> same.size() > 1).toList());
    }
  }

  /** Both are compiled together, so the compiler does not hold this. */
  @Test
  void theEvaluationNeedsNoTest() {
    JavaClasses all = new ClassFileImporter().importPath("target/test-classes");
    List<JavaClass> evaluation = all.stream().filter(type -> isIn("evaluation", type)).toList();
    assertFalse(evaluation.isEmpty());
    evaluation.stream()
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .forEach(
            use ->
                assertFalse(
                    isIn("test", use.getTargetClass())
                        || use.getTargetClass().getName().startsWith("org.junit"),
                    use.getDescription()));
  }

  private static boolean isIn(String sources, JavaClass type) {
    return type.getName().startsWith(ROOT)
        && Files.exists(
            Path.of(
                "src",
                sources,
                "java",
                type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java"));
  }
}
