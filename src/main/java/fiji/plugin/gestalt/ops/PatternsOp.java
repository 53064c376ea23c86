package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.pattern.PatternSearch;
import fiji.plugin.gestalt.pattern.PatternSettings;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;

/** How a profile, a region or a set of objects is arranged. */
public final class PatternsOp {
  private PatternsOp() {}

  /**
   * Tests how the objects of a label image are arranged, in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @return a row for each pattern, of the objects' places and of their brightness
   * @implNote op names="gestalt.patterns"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Table patterns(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    Hyperstack input = Hyperstack.of(image);
    ObjectSource objects = ObjectSource.of(input.labels(labels));
    return patterns(input, PatternsOptions.DEFAULTS.withObjects(objects)).patterns();
  }

  public static PatternsResult patterns(Hyperstack image, PatternsOptions options) {
    PatternSearch.Result found = search(image, options);
    return new PatternsResult(
        found.table(),
        found.reports(),
        found
            .sequence()
            .map(
                own ->
                    new PatternsResult.Sequence(
                        own.runTable(),
                        own.filter(),
                        own.letters(),
                        own.regex(),
                        own.matchTable())),
        Stroke.Source.placed(image.layout(), found.strokes()),
        found.notes());
  }

  private static PatternSearch.Result search(Hyperstack image, PatternsOptions options) {
    Corner corner = image.layout().corner();
    PatternSettings settings = options.from(corner);
    PatternSearch search =
        new PatternSearch(image.frames(), () -> options.objects().in(image), settings);
    Subject subject = options.subject();
    if (subject instanceof Subject.Profile profile) {
      return search.profile(profile.route().from(corner));
    } else if (subject instanceof Subject.Path path) {
      return search.path(path.route().from(corner));
    } else if (subject instanceof Subject.Time time) {
      return search.time(time.object());
    } else if (settings.lettering().searches()) {
      throw new InputException("regex and marked need things in a row: a line, or of=time.");
    } else if (subject instanceof Subject.LikeImage like) {
      return search.like(like.other().frames());
    } else if (subject instanceof Subject.LikeObject pair) {
      return search.like(pair.first(), pair.second());
    }
    return subject instanceof Subject.Region ? search.region() : search.objects();
  }
}
