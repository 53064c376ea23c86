package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Part {@code index} of {@code count}, from 1: every so-manyth file, so that parts take alike. */
public record Shard(int index, int count) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  public Shard {
    if (index < 1 || index > count) {
      throw new InputException(
          "shard counts from 1/n to n/n, and " + index + "/" + count + " is not among them.");
    }
  }

  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new InputException("shard must be like 2/8, not \"" + text + "\".");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  public List<Source> of(List<Source> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i % count == index - 1)
        .mapToObj(all::get)
        .toList();
  }
}
