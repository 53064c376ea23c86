package fiji.plugin.gestalt.image;

/**
 * A channel made ready for filters: in memory, on a grid in pixel units, with its gaps filled, and
 * scaled so that its values run from 0 to 1.
 *
 * @param present label 1 on the pixels that had a value
 * @param noise the noise, in the scaled values
 * @param unit the size of a scaled 1 in the values of the image
 */
public record Digitized(Field field, Labels present, Noise noise, double unit) {
  /** Takes over the memory of a field whose noise is known. */
  public static Digitized inPlace(Field source, boolean mayHaveGaps, Noise raw) {
    Grid grid = source.grid().inPixels();
    Field field = new Field(grid, source.values());

    Labels present = mayHaveGaps ? Labels.positive(Gaps.presence(field)) : Labels.uniform(grid, 1);
    double unit = raw.constant() ? 1 : (double) raw.high() - raw.low();
    field.set(field.scaled(1, -raw.low()).scaled((float) (1 / unit), 0));
    if (present.size() < grid.size()) {
      Gaps.fill(field);
    }
    Noise scaled = new Noise(raw.spread() / unit, raw.step() / unit, 0, raw.constant() ? 0 : 1);
    return new Digitized(field, present, scaled, unit);
  }

  /** Exchanges dark and bright, in place. */
  public void invert() {
    field.set(field.scaled(-1, 1));
  }

  public boolean hasGaps() {
    return present.size() < grid().size();
  }

  public Grid grid() {
    return field.grid();
  }
}
