package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Findings as a table. */
final class PatternTables {
  private PatternTables() {}

  /** Takes reports by what was looked at. Within each, the surest and strongest come first. */
  static Table of(Map<String, Report> reports, Layout layout) {
    List<Table> parts = new ArrayList<>();
    reports.forEach((name, report) -> parts.add(table(name, report.findings(), layout)));
    return Table.stacked(parts.isEmpty() ? List.of(table("", List.of(), layout)) : parts);
  }

  private static Table table(String name, List<Report.Tested> findings, Layout layout) {
    List<Report.Tested> tested = findings.stream().sorted(Report.Tested.LEADING_FIRST).toList();
    List<Finding> found = tested.stream().map(Report.Tested::finding).toList();
    Table table =
        new Table(found.size())
            .addText("Of", row -> name)
            .addText("Pattern", row -> found.get(row).type().key())
            .add("Strength", row -> found.get(row).strength())
            .add("P", row -> tested.get(row).p())
            .add("Random", row -> tested.get(row).random())
            .addText("Detail", row -> found.get(row).detail())
            .add("Period", row -> found.get(row).period())
            .add("Axis", row -> angle(found.get(row)))
            .add("Slope", row -> found.get(row).slope())
            .add(
                "Position",
                row -> found.get(row).place().length == 1 ? found.get(row).place()[0] : Double.NaN);
    Grid grid = layout.grid();
    for (int i = 0; i < grid.dimensions(); i++) {
      int axis = i;
      table.add(
          Positions.AXES.get(axis),
          row -> {
            double[] place = found.get(row).place();
            return place.length < Math.max(2, axis + 1)
                ? Double.NaN
                : layout.position(axis, place[axis] / grid.spacing(axis));
          });
    }
    if (grid.dimensions() == 3) {
      table.add(
          "Tilt",
          row -> {
            double[] axis = found.get(row).axis();
            return axis.length < 3
                ? Double.NaN
                : Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, axis[2]))));
          });
    }
    return table;
  }

  /**
   * Anticlockwise on the screen. A mirror is given by its line, and the rest by their direction.
   */
  private static double angle(Finding finding) {
    double[] axis = finding.axis();
    if (axis.length < 2 || (axis[0] == 0 && axis[1] == 0)) {
      return Double.NaN;
    }
    double degrees = Math.toDegrees(Math.atan2(-axis[1], axis[0])) + 0.0;
    return finding.type() == PatternType.SYMMETRIC ? (degrees + 270) % 180 : degrees;
  }
}
