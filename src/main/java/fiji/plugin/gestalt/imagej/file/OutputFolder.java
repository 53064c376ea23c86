package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.OverlayPicture;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.imagej.file.text.GraphMl;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import ij.ImageStack;
import ij.VirtualStack;
import ij.io.FileInfo;
import ij.io.FileSaver;
import ij.io.RoiEncoder;
import ij.io.TiffEncoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Where a command saves.
 *
 * @param overwrite whether earlier results may be replaced
 */
public record OutputFolder(Path folder, boolean overwrite) {
  /** For PNG, quality is effort and loses nothing. This one means level 1. */
  private static final float QUICKEST_DEFLATE = 0.85f;

  /** The id of an image: its title without the extension, made safe as a file name. */
  public static String idOf(String title) {
    String id = Extensions.without(title);
    return safe(id);
  }

  /** A name without the characters that some file system forbids. */
  public static String safe(String name) {
    return name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
  }

  /** Refuses, before any work, to replace a result unasked. */
  @Internal
  public void requireFree(String id, Collection<Product> products) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(folder + " is a file, and a folder is needed for the results.");
    }
    for (Product product : products) {
      Path target = folder.resolve(product.fileName(id));
      if (!overwrite && Files.exists(target)) {
        throw new InputException(
            target + " exists already. Choose another folder, or add overwrite to replace it.");
      }
    }
  }

  /** Writes one of an image's files. */
  @FunctionalInterface
  private interface Writer {
    void write(OutputStream stream, ImagePlus image, Hyperstack input) throws IOException;
  }

  private static Map<Product, Writer> contents(Outputs outputs) {
    Map<Product, Writer> contents = new LinkedHashMap<>();
    outputs
        .layers()
        .forEach(
            (product, layer) ->
                contents.put(
                    product,
                    (stream, image, input) -> writeTiff(LayerImages.virtual(layer, ""), stream)));
    outputs
        .tables()
        .forEach(
            (product, table) ->
                contents.put(product, (stream, image, input) -> Csv.write(table, stream)));
    outputs
        .texts()
        .forEach(
            (product, text) ->
                contents.put(
                    product,
                    (stream, image, input) -> stream.write(text.getBytes(StandardCharsets.UTF_8))));
    outputs
        .pictures()
        .forEach(
            (product, picture) ->
                contents.put(
                    product,
                    (stream, image, input) -> writePicture(product, picture.get(), stream)));
    addOutlines(outputs, contents);
    if (outputs.hasGraphMl()) {
      List<Table> tables =
          Stream.of(Product.OBJECTS, Product.NODES, Product.LINKS)
              .map(outputs.tables()::get)
              .toList();
      contents.put(
          Product.GRAPHML,
          (stream, image, input) ->
              GraphMl.write(
                  tables.get(0), tables.get(1), tables.get(2), input.layout().planar(), stream));
    }
    return contents;
  }

  private static void addOutlines(Outputs outputs, Map<Product, Writer> contents) {
    outputs
        .outlines()
        .ifPresent(
            outlines -> {
              contents.put(
                  Product.ROIS,
                  (stream, image, input) ->
                      RoiFiles.write(each -> outlines.forEach(image, each), stream));
              contents.put(
                  Product.OVERLAY,
                  (stream, image, input) -> writePng(OverlayPicture.of(input, outlines), stream));
            });
    outputs
        .drawing()
        .ifPresent(
            drawing ->
                contents.put(
                    Product.OVERLAY,
                    (stream, image, input) -> writePng(OverlayPicture.of(input, drawing), stream)));
    outputs
        .drawing()
        .filter(Drawing::isResult)
        .ifPresent(
            drawing ->
                contents.put(
                    Product.ROIS,
                    (stream, image, input) ->
                        RoiFiles.write(each -> drawing.forEach(image, each), stream)));
  }

  /** The files that {@link #save} writes for some outputs. */
  @Internal
  public static Set<Product> products(Outputs outputs) {
    Set<Product> products = new LinkedHashSet<>(outputs.saved());
    products.addAll(contents(outputs).keySet());
    return products;
  }

  /** Saves all of an image's outputs, or none of them. */
  @Internal
  public void save(String id, Outputs outputs, ImagePlus image, Hyperstack input) {
    try (Drafts drafts = new Drafts(this, id)) {
      draft(drafts, outputs, image, input);
      drafts.publish();
    }
  }

  /** Adds outputs to the drafts of an image. */
  @Internal
  public static void draft(Drafts drafts, Outputs outputs, ImagePlus image, Hyperstack input) {
    contents(outputs)
        .forEach(
            (product, writer) ->
                drafts.write(product, stream -> writer.write(stream, image, input)));
  }

  private static void writePicture(Product product, ImagePlus picture, OutputStream stream)
      throws IOException {
    if (product.isImage()) {
      writeTiff(picture, stream);
    } else {
      writePng(picture.getBufferedImage(), stream);
    }
  }

  private static void writePng(BufferedImage picture, OutputStream stream) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    try (ImageOutputStream inMemory = new MemoryCacheImageOutputStream(stream)) {
      ImageWriteParam quick = writer.getDefaultWriteParam();
      quick.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      quick.setCompressionQuality(QUICKEST_DEFLATE);
      writer.setOutput(inMemory);
      writer.write(null, new IIOImage(picture, null, null), quick);
    } finally {
      writer.dispose();
    }
  }

  /** As {@link FileSaver} does, which however takes no stream and reports failures in a dialog. */
  private static void writeTiff(ImagePlus image, OutputStream stream) throws IOException {
    ImageStack stack = image.getImageStack();
    FileInfo info = image.getFileInfo();
    info.description = new FileSaver(image).getDescriptionString();
    if (stack instanceof VirtualStack planes && stack.size() > 1) {
      info.virtualStack = planes;
    }
    if (stack.getSliceLabel(1) != null) {
      info.sliceLabels =
          IntStream.rangeClosed(1, stack.size())
              .mapToObj(stack::getSliceLabel)
              .toArray(String[]::new);
    }
    if (image.getOverlay() != null) {
      info.overlay =
          Stream.of(image.getOverlay().toArray())
              .map(RoiEncoder::saveAsByteArray)
              .toArray(byte[][]::new);
    }
    new TiffEncoder(info).write(stream);
  }
}
