package fiji.plugin.gestalt.tile;

/** Says why some work needs the whole frame, in a sentence for users. */
public final class CannotTile extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CannotTile(String sentence) {
    super(sentence);
  }
}
