package fiji.plugin.gestalt.curve;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Prints the tables of drawn curves that the manual gives. */
public final class CurveScores {
  private static final int DRAWINGS = 60;
  private static final double[] WIDTHS = {2, 3, 5, 8, 12};

  private CurveScores() {}

  public static void main(String[] arguments) {
    System.out.println("| Drawing | Noise | Within all bounds | Position | Length | Width |");
    for (String kind : List.of("Lines", "Rings", "Discs")) {
      for (double noise : new double[] {2, 5, 10}) {
        print(kind, noise);
      }
    }
    System.out.println("| Fibres | Raptored | Suppression | Found | Curves a fibre | Excess |");
    for (Ablation.Fibres fibres : Ablation.Fibres.values()) {
      for (int off = 0; off < 3; off++) {
        Ablation result = Ablation.of(fibres, new Rules(0, off != 1, off != 2, 1), 20);
        System.out.printf(
            Locale.ROOT,
            "| %s | %b | %b | %.0f%% | %.1f | %.0f%% |%n",
            fibres,
            off != 1,
            off != 2,
            100 * result.found(),
            result.curves(),
            100 * result.excess());
      }
    }
  }

  private static void print(String kind, double noise) {
    boolean isLine = kind.equals("Lines");
    boolean isDisc = kind.equals("Discs");
    List<Target.Errors> all = new ArrayList<>();
    for (double width : isDisc ? new double[] {Double.NaN} : WIDTHS) {
      Random random = new Random(Double.hashCode(100 * width + noise));
      for (int i = 0; i < DRAWINGS; i++) {
        Target target =
            isLine
                ? Target.line(180.0 * i / DRAWINGS, width, random)
                : Target.circle(width, random);
        all.add(target.errors(noise, random.nextLong()));
      }
    }
    List<Target.Errors> found = all.stream().filter(errors -> errors.curves() > 0).toList();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f | %d of %d%s | %s | %s | %s |%n",
        kind,
        noise,
        all.stream().filter(errors -> errors.isAccurate(isLine ? "straight" : "circle")).count(),
        all.size(),
        found.size() < all.size() ? ", " + (all.size() - found.size()) + " not found" : "",
        meanAndWorst(found, Target.Errors::position, "%.2f (%.2f)"),
        meanAndWorst(found, errors -> 100 * errors.length(), "%.1f%% (%.1f%%)"),
        isDisc ? "" : meanAndWorst(found, errors -> 100 * errors.width(), "%.0f%% (%.0f%%)"));
  }

  private static String meanAndWorst(
      List<Target.Errors> all, ToDoubleFunction<Target.Errors> error, String format) {
    var statistics = all.stream().mapToDouble(error).summaryStatistics();
    return String.format(Locale.ROOT, format, statistics.getAverage(), statistics.getMax());
  }
}
