package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Find;
import java.util.List;

/**
 * All that settles the objects of an image.
 *
 * @param options Segment's, of which the mode, the channel, the detail and the least size count
 */
public record Plan(SegmentOptions options, List<Edit> edits) {
  public Plan {
    edits = List.copyOf(edits);
  }

  public static Plan of(Find find, int channel, double detail, double minSize, List<Edit> edits) {
    return new Plan(
        new SegmentOptions(find, detail, minSize, Double.POSITIVE_INFINITY, false, channel), edits);
  }

  /** As the keys of the command. */
  List<String> settings() {
    return List.of(
        "find=" + options.find().key(),
        "channel=" + options.channel(),
        "detail=" + Csv.number(options.detail()),
        "min_size=" + Csv.number(options.minSize()),
        "edits=" + Edit.text(edits));
  }

  public List<Edit> marks() {
    return edits.stream().filter(edit -> edit.kind() == Edit.Kind.MARK).toList();
  }

  public Plan withOptions(SegmentOptions other) {
    return new Plan(other, edits);
  }

  public Plan withEdits(List<Edit> other) {
    return new Plan(options, other);
  }
}
