package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graphs of all frames under one set of ids for each level, as tables and strokes. */
public final class GraphTables {
  /** The corners of the polygon that stands for an object in a hull. */
  private static final int CORNERS = 8;

  private final Layout layout;
  private final List<Graphs> frames;
  private final FrameObjects objects;

  /** For each level and frame, the graphs in the frames before. */
  private final int[][] before;

  private GraphTables(List<Graphs> frames, FrameObjects objects) {
    layout = objects.image().layout();
    this.frames = frames;
    this.objects = objects;
    int depth = Math.max(1, frames.stream().mapToInt(Graphs::depth).max().orElse(0));
    before =
        IntStream.rangeClosed(0, depth + 1)
            .mapToObj(
                level ->
                    runningSums(
                        frame -> level(frame, level).map(own -> own.nodes().count()).orElse(0)))
            .toArray(int[][]::new);
  }

  /**
   * Finds the graphs of each frame on its own.
   *
   * @param by words for the traits that count
   * @param children other objects, which are counted in these and get the columns Parent and Inside
   */
  public static GraphTables of(
      FrameObjects objects, List<String> by, @Nullable FrameObjects children) {
    List<Graphs> frames = new ArrayList<>();
    objects.forEach(
        measured -> {
          Traits traits = new Traits(measured);
          frames.add(
              Graphs.of(
                  traits.nodes(by.stream().flatMap(word -> traits.named(word).stream()).toList())));
          if (children != null) {
            new ChildCounter(children).count(measured.table(), measured.labels().byRow());
          }
        });
    return new GraphTables(frames, objects);
  }

  /** Over all frames. */
  public Groups kinds() {
    List<List<Trait>> traits =
        frames.stream().map(frame -> frame.levels().get(0).nodes().traits()).toList();
    List<Trait> joined = new ArrayList<>();
    for (int i = 0; i < traits.get(0).size(); i++) {
      int trait = i;
      joined.add(
          new Trait(
              traits.get(0).get(i).name(),
              traits.stream()
                  .flatMapToDouble(own -> Arrays.stream(own.get(trait).values()))
                  .toArray()));
    }
    return Kinds.of(
        frames.stream().mapToInt(frame -> frame.levels().get(0).nodes().count()).sum(), joined);
  }

  /** Each object of a frame under the id of its graph at a level, from 1. */
  public Labels labels(int frame, int level) {
    return objects.labels(frame).with(idsOfObjects(frame, level));
  }

  /** The column of a level, from 1. */
  public static String name(int level) {
    return level == 1 ? "Graph" : "Graph" + level;
  }

  public int depth() {
    return before.length - 2;
  }

  public int count(int level) {
    return before[level][frames.size()];
  }

  IntUnaryOperator idsOfObjects(int frame, int level) {
    return ids(frames.get(frame).ofObjects(level), before[level][frame]);
  }

  public Table objects(Groups kinds) {
    int[] parts = runningSums(frame -> frames.get(frame).subGraphs().count());
    int[] gradients = runningSums(frame -> frames.get(frame).gradients().count());
    return stacked(
        frame -> {
          Table table = objects.tables().of(frame);
          for (int level = 1; level <= depth(); level++) {
            table.add(name(level), idsOfObjects(frame, level)::applyAsInt);
          }
          table
              .add("Subgraph", ids(frames.get(frame).subGraphs(), parts[frame])::applyAsInt)
              .add("Gradient", ids(frames.get(frame).gradients(), gradients[frame])::applyAsInt)
              .add("Kind", row -> kinds.of(before[0][frame] + row));
          return Stream.of(Positions.placed(layout, frame, table));
        });
  }

  public Table nodes() {
    return stacked(
        frame ->
            IntStream.rangeClosed(1, Math.max(1, frames.get(frame).depth()))
                .mapToObj(level -> nodes(frame, level)));
  }

  public Table links() {
    return stacked(
        frame ->
            IntStream.range(0, Math.max(1, frames.get(frame).depth()))
                .mapToObj(level -> links(frame, level)));
  }

  /** The links between objects, and a hull for each graph that is wider with each level. */
  public Stream<Stroke> strokes(int frame) {
    Level first = frames.get(frame).levels().get(0);
    IntUnaryOperator graphs = idsOfObjects(frame, 1);
    Stream<Stroke> links =
        IntStream.range(0, first.links().count())
            .mapToObj(
                link -> {
                  int[] ends = {first.links().from()[link], first.links().to()[link]};
                  String name = "link-" + id(frame, 0, ends[0]) + "-" + id(frame, 0, ends[1]);
                  return Stroke.through(
                      name, graphs.applyAsInt(ends[0]), first.nodes().centres(), ends, layout);
                });
    return Stream.concat(
        links,
        IntStream.rangeClosed(1, frames.get(frame).depth())
            .boxed()
            .flatMap(level -> hulls(frame, level)));
  }

  private Stream<Stroke> hulls(int frame, int level) {
    Nodes nodes = frames.get(frame).levels().get(0).nodes();
    int[][] members = frames.get(frame).ofObjects(level).members();
    return IntStream.range(1, members.length)
        .mapToObj(
            graph -> {
              double[][] corners = new double[2][CORNERS * members[graph].length];
              for (int i = 0; i < corners[0].length; i++) {
                int node = members[graph][i / CORNERS];
                double reach = nodes.radii()[node] * (0.5 + level);
                corners[0][i] =
                    nodes.centres()[0][node] + reach * Math.cos(2 * Math.PI * i / CORNERS);
                corners[1][i] =
                    nodes.centres()[1][node] + reach * Math.sin(2 * Math.PI * i / CORNERS);
              }
              int id = before[level][frame] + graph;
              int[] all = IntStream.range(0, corners[0].length).toArray();
              return Stroke.through(name(level) + "-" + id, id, corners, all, layout).hull();
            });
  }

  private Table nodes(int frame, int level) {
    Level below = level(frame, level - 1).orElseThrow();
    Level own = level(frame, level).orElse(below);
    int count = below.graphs().count();
    int[] members = below.graphs().sizes();
    int[] inAll = frames.get(frame).ofObjects(level).sizes();
    Table table =
        new Table(count)
            .add("Level", row -> level)
            .add("Id", row -> id(frame, level, row))
            .add("Parent", ids(own.graphs(), before[level + 1][frame])::applyAsInt)
            .add(Level.MEMBERS, row -> members[row + 1])
            .add("Objects", row -> inAll[row + 1]);
    for (int axis = 0; axis < own.nodes().dimensions(); axis++) {
      double[] centres = own.nodes().centres()[axis];
      table.add(Positions.AXES.get(axis), row -> centres[row]);
    }
    table.add("Radius", row -> own.nodes().radii()[row]);
    own.nodes().traits().forEach(trait -> table.add(trait.name(), row -> trait.values()[row]));
    double[] links = table.add("Links");
    double[] range = table.add("Range");
    double[] match = table.add("Match");
    for (int link = 0; link < below.links().count(); link++) {
      int from = below.links().from()[link];
      int row = below.graphs().of(from) - 1;
      links[row]++;
      range[row] = Math.max(range[row], below.nodes().distance(from, below.links().to()[link]));
      match[row] += below.match(link);
    }
    Arrays.setAll(match, row -> match[row] / links[row]);
    return Positions.placed(layout, frame, table);
  }

  private Table links(int frame, int level) {
    Level own = level(frame, level).orElseThrow();
    Pairs links = own.links();
    int[] from = links.from();
    int[] to = links.to();
    double[][] centres = own.nodes().centres();
    Table table =
        new Table(links.count())
            .add("Level", row -> level)
            .add("From", row -> id(frame, level, from[row]))
            .add("To", row -> id(frame, level, to[row]))
            .add("Distance", row -> own.nodes().distance(from[row], to[row]));
    for (int axis = 0; axis < centres.length; axis++) {
      double[] along = centres[axis];
      table.add("D" + Positions.AXES.get(axis), row -> along[to[row]] - along[from[row]]);
    }
    table.add("Match", own::match);
    for (Trait trait : own.nodes().traits()) {
      double[] values = trait.values();
      if (!trait.name().equals(Level.MEMBERS)) {
        table.add(
            "Match_" + trait.name(), row -> own.power().match(values[from[row]], values[to[row]]));
        table.add(
            "Miss_" + trait.name(), row -> own.power().miss(values[from[row]], values[to[row]]));
      }
    }
    double[] slices = layout.depth() > 1 ? centres[2] : new double[0];
    return table.addAll(
        Positions.inImage(
            layout,
            frame,
            table.rows(),
            row -> slices.length == 0 ? 0 : (int) layout.inPixels(2, slices[from[row]])));
  }

  private int id(int frame, int level, int node) {
    return level == 0
        ? (int) objects.tables().of(frame).numbers("Id")[node]
        : before[level][frame] + node + 1;
  }

  private Optional<Level> level(int frame, int level) {
    return frames.get(frame).levels().stream().skip(level).findFirst();
  }

  private Table stacked(IntFunction<Stream<Table>> tablesOfFrame) {
    List<Table> parts = new ArrayList<>();
    IntStream.range(0, frames.size())
        .forEach(frame -> tablesOfFrame.apply(frame).forEach(parts::add));
    return Table.stacked(parts);
  }

  private int[] runningSums(IntUnaryOperator countOfFrame) {
    int[] sums = new int[frames.size() + 1];
    for (int frame = 0; frame < frames.size(); frame++) {
      sums[frame + 1] = sums[frame] + countOfFrame.applyAsInt(frame);
    }
    return sums;
  }

  private static IntUnaryOperator ids(Groups groups, int offset) {
    return item -> groups.of(item) == 0 ? 0 : offset + groups.of(item);
  }
}
