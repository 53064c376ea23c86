package fiji.plugin.gestalt.image;

/** The input cannot be used. The message names the cause and is fit to show to a user. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Refuses a number outside its limits, by the key that the user typed. */
  public static void requireRange(String key, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      String limits =
          most == Double.POSITIVE_INFINITY
              ? plain(least) + " or more"
              : "from " + plain(least) + " to " + plain(most);
      throw new InputException(key + " must be " + limits + ", not " + plain(value) + ".");
    }
  }

  private static String plain(double value) {
    return value == Math.rint(value) && Math.abs(value) < 1e15
        ? Long.toString((long) value)
        : Double.toString(value);
  }
}
