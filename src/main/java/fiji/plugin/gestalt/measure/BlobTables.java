package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.BlobLevel;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Blobs and their links as tables. */
public final class BlobTables {
  private static final List<String> KINDS = List.of("", "flat", "edge", "straight", "bent");

  private static final List<String> DERIVATIVES = List.of("SumDx", "SumDy", "SumDz");

  private BlobTables() {}

  /** A row for each blob of each level of a frame, with ids that follow some earlier ones. */
  public static Table blobs(List<BlobLevel> levels, Frame frame, List<Field> channels, int before) {
    List<Table> tables = new ArrayList<>();
    int[] ids = idsBefore(levels, before);
    for (int depth = 0; depth < levels.size(); depth++) {
      BlobLevel level = levels.get(depth);
      tables.add(
          identities(level, depth, ids[depth], ids[Math.max(0, depth - 1)])
              .addAll(sums(level, frame, channels)));
    }
    return Table.stacked(tables);
  }

  /** A row for each pair of adjacent blobs, under those ids. */
  public static Table links(List<BlobLevel> levels, Scale scale, int before) {
    int[] ids = idsBefore(levels, before);
    return Table.stacked(
        IntStream.range(0, levels.size())
            .mapToObj(depth -> links(levels.get(depth).blobs().links(), ids[depth], scale))
            .toList());
  }

  /** The labels of each level, under those ids. */
  public static List<Labels> labels(List<BlobLevel> levels, int before) {
    int[] ids = idsBefore(levels, before);
    return IntStream.range(0, levels.size())
        .mapToObj(
            depth ->
                levels
                    .get(depth)
                    .blobs()
                    .labels()
                    .mapped(
                        IntStream.rangeClosed(0, ids[depth + 1] - ids[depth])
                            .map(i -> i == 0 ? 0 : i + ids[depth])
                            .toArray()))
        .toList();
  }

  private static int[] idsBefore(List<BlobLevel> levels, int before) {
    int[] ids = new int[levels.size() + 1];
    ids[0] = before;
    for (int depth = 0; depth < levels.size(); depth++) {
      ids[depth + 1] = Math.addExact(ids[depth], levels.get(depth).blobs().labels().count());
    }
    return ids;
  }

  private static Table identities(BlobLevel level, int depth, int ids, int idsAbove) {
    return new Table(level.blobs().labels().count())
        .add("Id", row -> ids + row + 1)
        .add("Parent", row -> depth == 0 ? 0 : idsAbove + level.parents()[row + 1])
        .add("Level", row -> depth)
        .addText("Type", row -> KINDS.get(level.blobs().kinds()[row + 1]));
  }

  private static Table sums(BlobLevel level, Frame frame, List<Field> channels) {
    Labels labels = level.blobs().labels();
    Sums sums = level.blobs().sums();
    Table table = Positions.of(sums, IntStream.rangeClosed(1, labels.count()).toArray(), frame);
    for (int c = 0; c < channels.size(); c++) {
      double[] values = labels.sums(channels.get(c));
      table.add("Sum" + Measurer.suffix(c, frame), row -> values[row + 1]);
      table.add("Mean" + Measurer.suffix(c, frame), row -> values[row + 1] / sums.size(row + 1));
    }
    for (int axis = 0; axis < frame.grid().dimensions(); axis++) {
      double[] along = level.derivatives().get(axis);
      table.add(DERIVATIVES.get(axis), row -> along[row + 1]);
    }
    return table.add("SumGradient", row -> level.misses()[row + 1]);
  }

  private static Table links(Links links, int ids, Scale scale) {
    int[] inner =
        IntStream.range(0, links.count()).filter(link -> links.first(link) != 0).toArray();
    return new Table(inner.length)
        .add("A", row -> ids + links.first(inner[row]))
        .add("B", row -> ids + links.second(inner[row]))
        .add("Border", row -> links.length(inner[row]))
        .addText("Unit", row -> scale.unit());
  }
}
