package fiji.plugin.gestalt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import fiji.plugin.gestalt.ops.PatternsOptions;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the list of supported types in the manual to the code. */
class PublicApiTest {
  private static final String ROOT = "fiji.plugin.gestalt.";
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  private static Set<String> supported() throws IOException {
    String page = Files.readString(Path.of("docs", "api.md"));
    Set<String> names = new TreeSet<>();
    for (String row :
        page.substring(page.indexOf("## Supported types"))
            .lines()
            .filter(line -> line.startsWith("| `"))
            .toList()) {
      List<String> cells =
          Pattern.compile("`([\\w.]+)`").matcher(row).results().map(cell -> cell.group(1)).toList();
      cells.stream().skip(1).forEach(type -> names.add(ROOT + cells.get(0) + "." + type));
    }
    return names;
  }

  private static boolean isSupported(JavaClass type, Set<String> names) {
    return isOffered(type.getModifiers())
        && !type.isAnnotatedWith(Internal.class)
        && type.getEnclosingClass()
            .map(outer -> isSupported(outer, names))
            .orElse(names.contains(type.getName()));
  }

  private static boolean isOffered(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }

  @Test
  void theListNamesPublicTypesAndAllOfThoseInOps() throws IOException {
    Set<String> names = supported();
    names.forEach(name -> assertTrue(isSupported(CLASSES.get(name), names), name));
    assertEquals(
        List.of(),
        CLASSES.stream()
            .filter(
                type ->
                    type.getPackageName().equals(ROOT + "ops")
                        && type.isTopLevelClass()
                        && isOffered(type.getModifiers())
                        && !names.contains(type.getName()))
            .toList());
  }

  @Test
  void supportedSignaturesExposeNothingElse() throws IOException {
    Set<String> names = supported();
    List<String> leaks = new ArrayList<>();
    BiConsumer<String, Set<JavaClass>> check =
        (where, types) ->
            types.stream()
                .map(JavaClass::getBaseComponentType)
                .filter(type -> type.getName().startsWith(ROOT) && !isSupported(type, names))
                .forEach(type -> leaks.add(where + " exposes " + type.getSimpleName()));
    for (JavaClass type : CLASSES.stream().filter(own -> isSupported(own, names)).toList()) {
      Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
          .forEach(parent -> check.accept(type.getName(), parent.getAllInvolvedRawTypes()));
      type.getMembers().stream()
          .filter(
              member -> isOffered(member.getModifiers()) && !member.isAnnotatedWith(Internal.class))
          .forEach(member -> check.accept(member.getFullName(), member.getAllInvolvedRawTypes()));
    }
    assertEquals("", leaks.stream().sorted().collect(Collectors.joining("\n")));
  }

  @Test
  void eachWithMethodSetsItsOwnOptionAndNoOther() throws ReflectiveOperationException, IOException {
    List<Record> defaults = new ArrayList<>(List.of(PatternsOptions.DEFAULTS.chance()));
    for (String name : supported()) {
      Class<?> type = Class.forName(name);
      if (name.endsWith("Options")
          || Stream.of(type.getFields()).anyMatch(field -> field.getName().equals("DEFAULTS"))) {
        defaults.add((Record) type.getField("DEFAULTS").get(null));
      }
    }
    for (Record options : defaults) {
      RecordComponent[] parts = options.getClass().getRecordComponents();
      for (RecordComponent part : parts) {
        String with =
            "with" + Character.toUpperCase(part.getName().charAt(0)) + part.getName().substring(1);
        Object value = another(part.getAccessor().invoke(options));
        Object changed = options.getClass().getMethod(with, part.getType()).invoke(options, value);
        for (RecordComponent other : parts) {
          assertEquals(
              other == part ? value : other.getAccessor().invoke(options),
              other.getAccessor().invoke(changed),
              part + " and " + other);
        }
      }
    }
  }

  /** A valid value that differs, for the types that several options of a record may share. */
  private static Object another(Object value) {
    if (value instanceof Integer number) {
      return number + 2;
    } else if (value instanceof Double number) {
      return number.isInfinite() ? 9.0 : number + 1;
    }
    return value instanceof Boolean flag ? (Object) !flag : value;
  }
}
