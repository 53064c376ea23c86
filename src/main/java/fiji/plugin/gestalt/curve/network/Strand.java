package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/**
 * A curve between growth and measurement.
 *
 * @param level the octave that most of it was found in
 * @param firstLevel with {@code lastLevel}, the octaves of its ends
 * @param clarity its median contrast, in spreads of the noise
 * @param closed whether the last point repeats the first
 */
record Strand(
    Polyline line, int level, int firstLevel, int lastLevel, float clarity, boolean closed) {
  /** A turn is sharp below this cosine, which is that of 30 degrees. */
  private static final float SHARP = 0.87f;

  /** The points to each side over which a turn is judged. */
  private static final int SPAN = 4;

  int levelAt(boolean last) {
    return last ? lastLevel : firstLevel;
  }

  /** The pieces between the sharp turns, each of which ends one piece and starts the next. */
  List<Strand> splitAtTurns() {
    List<Strand> pieces = new ArrayList<>();
    int from = 0;
    int sharpest = -1;
    float least = SHARP;
    for (int i = SPAN; i < line.size(); i++) {
      float cosine = i + SPAN < line.size() ? line.cosineAt(i, SPAN) : 1;
      if (cosine < least && i >= from + SPAN) {
        least = cosine;
        sharpest = i;
      } else if (sharpest >= 0 && cosine >= SHARP) {
        pieces.add(part(from, sharpest));
        from = sharpest;
        sharpest = -1;
        least = SHARP;
      }
    }
    pieces.add(from == 0 ? this : part(from, line.size() - 1));
    return pieces;
  }

  private Strand part(int first, int last) {
    Polyline part = new Polyline(last - first + 3);
    for (int i = first; i <= last; i++) {
      part.add(line.x(i), line.y(i));
    }
    return new Strand(part, level, level, level, clarity, false);
  }

  int pixel() {
    return 1 << level;
  }
}
