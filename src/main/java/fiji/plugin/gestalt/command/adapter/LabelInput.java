package fiji.plugin.gestalt.command.adapter;

import ij.ImagePlus;
import ij.WindowManager;
import java.io.File;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The value of a key that takes a label image. SciJava makes one from what a script gives, by its
 * constructors.
 */
public final class LabelInput {
  public static final LabelInput NONE = new LabelInput("");

  private final String text;
  private final @Nullable ImagePlus image;

  /** The title of an open image, a file, or a folder that holds ID.labels.tif. */
  public LabelInput(CharSequence name) {
    text = name.toString();
    image = null;
  }

  public LabelInput(File file) {
    this(file.getPath());
  }

  /** An image that need not be shown, such as another command's result. */
  public LabelInput(ImagePlus image) {
    text = image.getTitle();
    this.image = image;
  }

  public boolean isEmpty() {
    return image == null && text.isEmpty();
  }

  /** The image that was given, or else the open one of that title. */
  public Optional<ImagePlus> image() {
    return Optional.ofNullable(image != null ? image : WindowManager.getImage(text));
  }

  /** As a macro would give it. */
  @Override
  public String toString() {
    return text;
  }
}
