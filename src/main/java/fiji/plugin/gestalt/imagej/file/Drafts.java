package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.imagej.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files of one image under hidden names, until all are whole. Closing drops what is left. */
public final class Drafts implements AutoCloseable {
  private final OutputFolder out;
  private final String id;
  private final Map<Product, Path> latest = new LinkedHashMap<>();
  private final List<Path> all = new ArrayList<>();

  public Drafts(OutputFolder out, String id) {
    this.out = out;
    this.id = id;
  }

  /** Writes a draft, which takes the place of any earlier one of the product. */
  public Path write(Product product, AtomicFile.Content content) {
    try {
      Files.createDirectories(out.folder());
      Path draft = AtomicFile.draft(target(product), content);
      all.add(draft);
      latest.put(product, draft);
      return draft;
    } catch (IOException e) {
      throw AtomicFile.failure(target(product), e);
    }
  }

  /** Gives the drafts their names, and tells which there are. */
  public List<Product> publish() {
    out.requireFree(id, latest.keySet());
    latest.forEach(
        (product, draft) -> {
          try {
            AtomicFile.publish(draft, target(product));
          } catch (IOException e) {
            throw AtomicFile.failure(target(product), e);
          }
        });
    return List.copyOf(latest.keySet());
  }

  /** Where a draft will go. */
  public Path target(Product product) {
    return out.folder().resolve(product.fileName(id));
  }

  @Override
  public void close() {
    for (Path draft : all) {
      try {
        Files.deleteIfExists(draft);
      } catch (IOException e) {
        throw AtomicFile.failure(draft, e);
      }
    }
  }
}
