package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import ij.ImagePlus;
import ij.ImageStack;
import ij.VirtualStack;
import ij.measure.Calibration;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The axes and pixel size of an OME-TIFF, which ImageJ alone ignores. */
final class OmeDescription {
  private static final Map<String, Double> MICROMETRES =
      Map.of("", 1.0, "µm", 1.0, "nm", 1e-3, "mm", 1e3, "cm", 1e4, "m", 1e6);

  private OmeDescription() {}

  /** The image as its description lays it out; unchanged if that is not OME-XML. */
  static ImagePlus apply(String description, ImagePlus image, Path file) {
    if (!description.contains("<OME")) {
      return image;
    }
    try {
      Element pixels = pixels(description, file);
      ImagePlus ordered = ordered(image, pixels, file);
      calibrate(ordered.getCalibration(), pixels, file);
      return ordered;
    } catch (IOException | SAXException | ParserConfigurationException | NumberFormatException e) {
      throw new InputException("Cannot read " + file + ": its OME description is damaged.", e);
    }
  }

  private static Element pixels(String description, Path file)
      throws IOException, SAXException, ParserConfigurationException {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    DocumentBuilder builder = factory.newDocumentBuilder();
    builder.setErrorHandler(new DefaultHandler());
    NodeList found =
        builder
            .parse(new InputSource(new StringReader(description.trim())))
            .getElementsByTagNameNS("*", "Pixels");
    if (found.getLength() != 1) {
      throw ImageFiles.unreadable(
          file, "it describes " + found.getLength() + " images; open one in Fiji with Bio-Formats");
    }
    return (Element) found.item(0);
  }

  private static ImagePlus ordered(ImagePlus image, Element pixels, Path file) {
    Map<Character, Integer> sizes = new HashMap<>();
    for (char axis : "CZT".toCharArray()) {
      int size = Integer.parseInt(pixels.getAttribute("Size" + axis));
      sizes.put(axis, axis == 'C' && image.getBitDepth() == 24 ? Math.max(1, size / 3) : size);
    }
    int channels = sizes.getOrDefault('C', 1);
    int slices = sizes.getOrDefault('Z', 1);
    int frames = sizes.getOrDefault('T', 1);
    String order = pixels.getAttribute("DimensionOrder").replace("XY", "");
    if ((long) channels * slices * frames != image.getStackSize() || !order.matches("[CZT]{3}")) {
      throw ImageFiles.unreadable(
          file, "it holds other planes than it describes; open it in Fiji with Bio-Formats");
    }
    int[] stored = new int[image.getStackSize()];
    for (int i = 0; i < stored.length; i++) {
      int[] position = {i % channels, i / channels % slices, i / channels / slices};
      for (int axis = 2; axis >= 0; axis--) {
        char name = order.charAt(axis);
        stored[i] = stored[i] * sizes.getOrDefault(name, 1) + position["CZT".indexOf(name)];
      }
    }
    ImageStack source = image.getImageStack();
    if (source instanceof VirtualStack virtual) {
      virtual.setIndexes(stored);
    } else {
      Object[] planes = source.getImageArray().clone();
      for (int i = 0; i < stored.length; i++) {
        source.setPixels(planes[stored[i]], i + 1);
      }
    }
    ImagePlus ordered = new ImagePlus(image.getTitle(), source);
    ordered.setCalibration(image.getCalibration());
    ordered.setDimensions(channels, slices, frames);
    return ordered;
  }

  private static void calibrate(Calibration calibration, Element pixels, Path file) {
    if (pixels.hasAttribute("PhysicalSizeX")) {
      calibration.setUnit("µm");
      calibration.pixelWidth = micrometres(pixels, "X", 1, file);
      calibration.pixelHeight = micrometres(pixels, "Y", calibration.pixelWidth, file);
      calibration.pixelDepth = micrometres(pixels, "Z", calibration.pixelWidth, file);
    }
    if (pixels.hasAttribute("TimeIncrement")) {
      calibration.frameInterval = Double.parseDouble(pixels.getAttribute("TimeIncrement"));
      calibration.setTimeUnit(
          pixels.hasAttribute("TimeIncrementUnit")
              ? pixels.getAttribute("TimeIncrementUnit")
              : "s");
    }
  }

  private static double micrometres(Element pixels, String axis, double absent, Path file) {
    String name = "PhysicalSize" + axis;
    Double factor = MICROMETRES.get(pixels.getAttribute(name + "Unit"));
    if (factor == null) {
      throw ImageFiles.unreadable(
          file,
          "its pixel size is in "
              + pixels.getAttribute(name + "Unit")
              + "; open it in Fiji with Bio-Formats");
    }
    return pixels.hasAttribute(name)
        ? Double.parseDouble(pixels.getAttribute(name)) * factor
        : absent;
  }
}
