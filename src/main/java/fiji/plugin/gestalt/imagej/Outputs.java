package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Layer;
import ij.ImagePlus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a command made of one image. The first layer and the first table are its main ones. */
public final class Outputs {
  private final Map<Product, Layer> layers = new LinkedHashMap<>();
  private final Map<Product, Table> tables = new LinkedHashMap<>();
  private final Map<Product, Supplier<ImagePlus>> pictures = new LinkedHashMap<>();
  private final Map<Product, String> texts = new LinkedHashMap<>();
  private final Map<String, String> facts = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Product> saved = new ArrayList<>();
  private @Nullable Outlines outlines;
  private @Nullable Drawing drawing;
  private boolean graphMl;

  public Outputs layer(Product product, Layer layer) {
    layers.put(product, layer);
    return this;
  }

  public Outputs table(Product product, Table table) {
    tables.put(product, table);
    return this;
  }

  /** A plot or a montage, drawn only if it is saved or shown. */
  public Outputs picture(Product product, Supplier<ImagePlus> picture) {
    pictures.put(product, picture);
    return this;
  }

  /** A file that is only saved. */
  public Outputs text(Product product, String text) {
    texts.put(product, text);
    return this;
  }

  public Map<Product, String> texts() {
    return Collections.unmodifiableMap(texts);
  }

  /** Files that were too large to hold, and are in the output folder already. */
  public Outputs saved(Collection<Product> products) {
    saved.addAll(products);
    return this;
  }

  public List<Product> saved() {
    return Collections.unmodifiableList(saved);
  }

  public Outputs outlined(Outlines found) {
    outlines = found;
    return this;
  }

  public Outputs drawn(Drawing lines) {
    drawing = lines;
    return this;
  }

  /** Asks for the tables of objects, nodes and links to be saved as GraphML too. */
  public Outputs withGraphMl() {
    graphMl = true;
    return this;
  }

  /** A cell of the image's row in the summary. */
  public Outputs fact(String column, String value) {
    facts.put(column, value);
    return this;
  }

  /** Something that the user should be told. */
  public Outputs note(String sentence) {
    notes.add(sentence);
    return this;
  }

  public Map<Product, Layer> layers() {
    return Collections.unmodifiableMap(layers);
  }

  public Map<Product, Table> tables() {
    return Collections.unmodifiableMap(tables);
  }

  public Map<Product, Supplier<ImagePlus>> pictures() {
    return Collections.unmodifiableMap(pictures);
  }

  public Optional<Outlines> outlines() {
    return Optional.ofNullable(outlines);
  }

  public Optional<Drawing> drawing() {
    return Optional.ofNullable(drawing);
  }

  public boolean hasGraphMl() {
    return graphMl;
  }

  public Map<String, String> facts() {
    return Collections.unmodifiableMap(facts);
  }

  /** The notes as one text, which may be empty. */
  public String notes() {
    return String.join(" ", notes);
  }
}
