package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.pattern.Letters;
import fiji.plugin.gestalt.pattern.Report;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The patterns of one subject.
 *
 * @param patterns a row for each detector and each thing that it looked at
 * @param reports the same findings with their curves, by what was looked at
 * @param sequence for a profile, a path or a time course
 * @param strokes of the frame looked at: the matches, or where the other image fits
 * @param notes what the user should be told
 */
public record PatternsResult(
    Table patterns,
    Map<String, Report> reports,
    Optional<Sequence> sequence,
    Stroke.Source strokes,
    List<String> notes) {
  /**
   * Values in a row.
   *
   * @param runs a row for each of their runs
   * @param regex the expression that was given or evolved, or none
   * @param matches a row for each stretch that it finds
   */
  public record Sequence(Table runs, double filter, Letters letters, String regex, Table matches) {}
}
