package fiji.plugin.gestalt.imagej.file.tiff;

import ij.measure.Calibration;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The axes and pixel size of an OME-TIFF, which ImageJ alone ignores. */
public final class OmeDescription {
  /** The micro sign is the standard's, and the two after it are what some programs write. */
  private static final Map<String, Double> MICROMETRES =
      Map.of(
          "", 1.0, "µm", 1.0, "\u03bcm", 1.0, "um", 1.0, "\u00c5", 1e-4, "pm", 1e-6, "nm", 1e-3,
          "mm", 1e3, "cm", 1e4, "m", 1e6);

  private OmeDescription() {}

  public static boolean describes(TiffPage page) {
    return page.description().contains("<OME") || page.description().contains(":OME ");
  }

  public static TiffAxes axes(TiffPage first, int pages) throws IOException {
    try {
      Element pixels = pixels(first.description());
      int samples = first.samples();
      // The sizes in pages, of which each may hold several channels.
      int[] sizes = {
        number(pixels, "SizeC", 1) / samples, number(pixels, "SizeZ", 1), number(pixels, "SizeT", 1)
      };
      String order = pixels.getAttribute("DimensionOrder").replace("XY", "");
      if ((double) sizes[0] * sizes[1] * sizes[2] != pages
          || !order.matches("CZT|CTZ|ZCT|ZTC|TCZ|TZC")) {
        throw new UnsupportedKind(
            "it holds other planes than it describes, as one file of a set does");
      }
      int[] pageOfRank = pageOfRank(pixels, order, sizes, pages);
      int each = first.planes();
      int[] stored = new int[pages * each];
      Arrays.setAll(
          stored,
          i -> {
            int page = i / each;
            int[] position = {
              page % sizes[0], page / sizes[0] % sizes[1], page / sizes[0] / sizes[1]
            };
            return pageOfRank[rank(position, order, sizes)] * each + i % each;
          });
      Calibration calibration = ImageJDescription.axes(first, pages).calibration();
      return new TiffAxes(
          sizes[0] * each, sizes[1], sizes[2], stored, calibrated(calibration, pixels));
    } catch (SAXException
        | ParserConfigurationException
        | NumberFormatException
        | IndexOutOfBoundsException e) {
      throw new UnsupportedKind("its OME description is damaged");
    }
  }

  private static Element pixels(String description)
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
      throw new UnsupportedKind("it describes " + found.getLength() + " images");
    }
    return (Element) found.item(0);
  }

  /** Pages follow the dimension order, unless TiffData elements place them otherwise. */
  private static int[] pageOfRank(Element pixels, String order, int[] sizes, int pages) {
    int[] pageOfRank = new int[pages];
    Arrays.setAll(pageOfRank, i -> i);
    NodeList runs = pixels.getElementsByTagNameNS("*", "TiffData");
    for (int i = 0; i < runs.getLength(); i++) {
      Element run = (Element) runs.item(i);
      int[] position = {
        number(run, "FirstC", 0), number(run, "FirstZ", 0), number(run, "FirstT", 0)
      };
      int count = number(run, "PlaneCount", run.hasAttribute("IFD") ? 1 : pages);
      int rank = rank(position, order, sizes);
      for (int k = 0; k < count && rank + k < pages; k++) {
        pageOfRank[rank + k] = Objects.checkIndex(number(run, "IFD", 0) + k, pages);
      }
    }
    return pageOfRank;
  }

  /** The place of a channel, slice and frame in the dimension order. */
  private static int rank(int[] position, String order, int[] sizes) {
    int rank = 0;
    for (int i = 2; i >= 0; i--) {
      int axis = "CZT".indexOf(order.charAt(i));
      rank = rank * sizes[axis] + position[axis];
    }
    return rank;
  }

  private static int number(Element element, String name, int absent) {
    return element.hasAttribute(name) ? Integer.parseInt(element.getAttribute(name)) : absent;
  }

  private static Calibration calibrated(Calibration calibration, Element pixels)
      throws UnsupportedKind {
    if (pixels.hasAttribute("PhysicalSizeX")) {
      calibration.setUnit("µm");
      calibration.pixelWidth = micrometres(pixels, "X", 1);
      calibration.pixelHeight = micrometres(pixels, "Y", calibration.pixelWidth);
      calibration.pixelDepth = micrometres(pixels, "Z", calibration.pixelWidth);
    }
    if (pixels.hasAttribute("TimeIncrement")) {
      calibration.frameInterval = Double.parseDouble(pixels.getAttribute("TimeIncrement"));
      calibration.setTimeUnit(
          pixels.hasAttribute("TimeIncrementUnit")
              ? pixels.getAttribute("TimeIncrementUnit")
              : "s");
    }
    return calibration;
  }

  private static double micrometres(Element pixels, String axis, double absent)
      throws UnsupportedKind {
    String name = "PhysicalSize" + axis;
    Double factor = MICROMETRES.get(pixels.getAttribute(name + "Unit"));
    if (factor == null) {
      throw new UnsupportedKind("its pixel size is in " + pixels.getAttribute(name + "Unit"));
    }
    double size = pixels.hasAttribute(name) ? Double.parseDouble(pixels.getAttribute(name)) : 0;
    return size > 0 ? size * factor : absent;
  }
}
