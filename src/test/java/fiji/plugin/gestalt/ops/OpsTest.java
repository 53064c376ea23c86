package fiji.plugin.gestalt.ops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.planted.Scene;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;
import org.junit.jupiter.api.Test;

class OpsTest {
  @Test
  void everyPublishedOpNamesAMethodThatExists() throws IOException, ReflectiveOperationException {
    String index = Files.readString(Path.of("target", "classes", "ops.yaml"));
    for (String name :
        List.of(
            "gradient",
            "blobs",
            "hierarchy",
            "segment",
            "measure",
            "graphs",
            "track",
            "crx",
            "curves",
            "classify",
            "patterns")) {
      int forms = name.matches("measure|patterns") ? 1 : 2;
      assertEquals(
          forms,
          Pattern.compile("names: \\[gestalt\\." + name + "]").matcher(index).results().count(),
          name);
    }
    assertEquals(9, Pattern.compile("parameter type: CONTAINER").matcher(index).results().count());
    for (Matcher source = Pattern.compile("javaMethod:/(\\S+)\\.(\\w+)%28(\\S*)%29").matcher(index);
        source.find(); ) {
      List<Class<?>> parameters = new ArrayList<>();
      for (String parameter : source.group(3).split("%2C")) {
        parameters.add(Class.forName(parameter));
      }
      Method method =
          Class.forName(source.group(1))
              .getMethod(source.group(2), parameters.toArray(Class<?>[]::new));
      assertTrue(Modifier.isStatic(method.getModifiers()));
    }
  }

  @Test
  void theShortFormsWorkOnPlainImages() {
    Img<FloatType> image = Scene.blank(64).disc(20, 30, 10, 60).img();
    Img<IntType> labels = SegmentOp.segment(image);
    assertEquals(1, labels.getAt(20, 30).get());
    assertArrayEquals(new double[] {20.5}, MeasureOp.measure(image, labels).numbers("X"));
    assertEquals(3, BlobsOp.blobs(image).getAt(20, 30).get());
    assertEquals(0, GradientOp.magnitude(image, 1).getAt(20, 30).get());
    assertArrayEquals(
        new long[] {64, 64, 4}, HierarchyOp.hierarchy(image, 4).dimensionsAsLongArray());
  }

  @Test
  void axesMayComeInAnyOrder() {
    Img<FloatType> image = ArrayImgs.floats(2, 3, 4, 5, 6);
    image.getAt(1, 2, 3, 4, 5).set(9);
    Hyperstack named = Hyperstack.of(image, "CZTYX");
    assertEquals(new Layout(6, 5, 3, 4, false, Scale.PIXELS), named.layout());
    assertEquals(9, Field.copyOf(named.frame(3).selected(1)).values()[6 * 5 * 3 - 1]);
    assertThrows(InputException.class, () -> Hyperstack.of(image, "XYZZT"));
    assertThrows(InputException.class, () -> Hyperstack.of(image));
  }
}
