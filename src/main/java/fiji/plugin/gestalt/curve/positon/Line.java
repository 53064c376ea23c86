package fiji.plugin.gestalt.curve.positon;

/** A line positon that has been tested: a stride to each side of a pixel. */
record Line(AssonanceTests assonance, int at, int heading, float contrast) {
  /**
   * The best of the parallel lines near a pixel.
   *
   * @param reach how many pixels to each side to try
   */
  static Line near(AssonanceTests assonance, int at, int heading, int reach) {
    int best = at;
    float most = 0;
    for (int shift = -reach; shift <= reach; shift++) {
      int place = at + shift * assonance.beside(heading);
      if (!assonance.has(place, AssonanceTests.OUTSIDE)) {
        float noise = assonance.noise(place);
        float contrast =
            assonance.contrast(place, heading, true, noise)
                + assonance.contrast(place, Heading.opposite(heading), false, noise);
        if (contrast > most) {
          best = place;
          most = contrast;
        }
      }
    }
    return new Line(assonance, best, heading, most / 2);
  }

  int level() {
    return assonance.octave().level();
  }

  /** The contrast in spreads of the noise. */
  float clarity() {
    return contrast > 0 ? contrast / assonance.noise(at) : 0;
  }

  /** This line, tested again in another octave. */
  Line in(AssonanceTests other) {
    Octave from = assonance.octave();
    float x = (from.x(at) + 0.5f) * from.pixel();
    float y = (from.y(at) + 0.5f) * from.pixel();
    // Smoothing pushes the two edges of a thin line apart, so the finer one may lie well aside.
    int reach = other.octave().level() > level() ? 1 : other.isSymmetric() ? 2 : 3;
    return near(other, other.octave().indexAt(x, y), heading, reach);
  }

  long asPotential() {
    return Potentials.of(level(), at, heading, clarity());
  }
}
