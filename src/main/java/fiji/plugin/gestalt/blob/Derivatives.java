package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.gradient.Gradient;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.image.Workers;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The gradient of an image with any number of channels: at each pixel, that of the channel that
 * changes most there.
 *
 * @param along the derivative along each axis
 */
record Derivatives(List<Field> along, Field magnitude) {
  public static Derivatives of(List<Field> channels, int range) {
    Derivatives strongest = null;
    for (Field channel : channels) {
      Gradient gradient = new Gradient(channel, range);
      Derivatives next =
          new Derivatives(
              IntStream.range(0, channel.grid().dimensions())
                  .mapToObj(axis -> Field.copyOf(gradient.along(axis)))
                  .toList(),
              Field.copyOf(gradient.magnitude()));
      strongest = strongest == null ? next : strongest.takeStronger(next);
    }
    return Objects.requireNonNull(strongest);
  }

  /**
   * The same, comparing only pixels of one blob. A partner in another blob counts as equal to the
   * centre, so that a blob's border is no edge inside it.
   *
   * @param blobs the blobs to work in; elsewhere the result is 0
   */
  static Derivatives within(Labels blobs, List<Field> channels, int range) {
    Grid grid = blobs.grid();
    int[] owner = blobs.toArray();
    Derivatives result =
        new Derivatives(
            IntStream.range(0, grid.dimensions()).mapToObj(axis -> new Field(grid)).toList(),
            new Field(grid));
    for (Field channel : channels) {
      Gradient gradient = new Gradient(channel, range);
      int[] reach = IntStream.range(0, 3).map(gradient::reach).toArray();
      Workers.forRows(
          grid,
          (from, to) -> {
            float[] vector = new float[grid.dimensions()];
            blobs.forEachRun(
                from,
                to,
                (row, start, end, blob) -> {
                  for (int x = start; x < end; x++) {
                    compare(channel, owner, reach, x, row, vector);
                    result.offer(row * grid.width() + x, vector);
                  }
                });
          });
    }
    return result;
  }

  private static void compare(
      Field channel, int[] owner, int[] reach, int x, int row, float[] vector) {
    Grid grid = channel.grid();
    int at = row * grid.width() + x;
    int stride = 1;
    for (int axis = 0; axis < vector.length; stride *= grid.extent(axis++)) {
      int position = axis == 0 ? x : axis == 1 ? row % grid.height() : row / grid.height();
      int low = position >= reach[axis] ? at - reach[axis] * stride : at;
      int high = position + reach[axis] < grid.extent(axis) ? at + reach[axis] * stride : at;
      float miss =
          channel.values()[owner[high] == owner[at] ? high : at]
              - channel.values()[owner[low] == owner[at] ? low : at];
      vector[axis] = miss / (float) (2 * Math.max(1, reach[axis]) * grid.spacing(axis));
    }
  }

  private void offer(int pixel, float[] vector) {
    float squares = 0;
    for (float component : vector) {
      squares += component * component;
    }
    float size = (float) Math.sqrt(squares);
    if (size > magnitude.values()[pixel]) {
      magnitude.values()[pixel] = size;
      for (int axis = 0; axis < vector.length; axis++) {
        along.get(axis).values()[pixel] = vector[axis];
      }
    }
  }

  private Derivatives takeStronger(Derivatives other) {
    float[] own = magnitude.values();
    float[] others = other.magnitude.values();
    for (int i = 0; i < own.length; i++) {
      if (others[i] > own[i] || Float.isNaN(own[i])) {
        own[i] = others[i];
        for (int axis = 0; axis < along.size(); axis++) {
          along.get(axis).values()[i] = other.along.get(axis).values()[i];
        }
      }
    }
    return this;
  }

  /** The components of the unit vector along the gradient. */
  List<Field> directions() {
    Pixels size = magnitude.scaled(1, Float.MIN_NORMAL);
    return along.stream().map(part -> Field.copyOf(part.with(size, RowJoin.OVER))).toList();
  }
}
