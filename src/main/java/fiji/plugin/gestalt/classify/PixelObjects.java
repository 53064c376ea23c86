package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Shapes;
import java.util.Arrays;
import java.util.function.Supplier;

/** Which object each pixel belongs to, and which of its neighbours belong to the same. */
final class PixelObjects {
  private final Shapes shapes;
  private final int[] owner;
  private final int[] strides;

  /** The pixels of one object after another, for one thread. */
  final class Members {
    /** The index of each pixel in the frame, in raster order. */
    int[] pixels = new int[64];

    /** A column for each axis. */
    int[][] places = new int[3][64];

    /** Where to look beside each pixel, before and after it along each axis: 0 at the outline. */
    int[][] sides = new int[0][];

    int count;

    void gather(int object) {
      Grid grid = shapes.grid();
      count = 0;
      for (int run = shapes.first()[object]; run < shapes.first()[object + 1]; run++) {
        int row = shapes.rows()[run];
        int z = row / grid.height();
        reserve(count + shapes.ends()[run] - shapes.starts()[run]);
        for (int x = shapes.starts()[run]; x < shapes.ends()[run]; x++) {
          pixels[count] = row * grid.width() + x;
          places[0][count] = x;
          places[1][count] = row - z * grid.height();
          places[2][count] = z;
          count += owner[pixels[count]] == 0 ? 0 : 1;
        }
      }
    }

    /** Fills {@link #sides}. */
    void findSides() {
      if (sides.length == 0 || sides[0].length < count) {
        sides = new int[2 * shapes.grid().dimensions()][pixels.length];
      }
      int own = owner[pixels[0]];
      for (int side = 0; side < sides.length; side++) {
        int step = (side % 2 == 0 ? -1 : 1) * strides[side / 2];
        int border = side % 2 == 0 ? 0 : shapes.grid().extent(side / 2) - 1;
        int[] along = places[side / 2];
        int[] into = sides[side];
        for (int i = 0; i < count; i++) {
          into[i] = along[i] != border && owner[pixels[i] + step] == own ? step : 0;
        }
      }
    }

    /** The pixel so many steps along an axis from a member, or -1 if that is not of the object. */
    int beside(int member, int axis, int steps) {
      int place = places[axis][member] + steps;
      int other = pixels[member] + steps * strides[axis];
      boolean inside = place >= 0 && place < shapes.grid().extent(axis);
      return inside && owner[other] == owner[pixels[member]] ? other : -1;
    }

    private void reserve(int needed) {
      if (needed > pixels.length) {
        int room = (int) Math.min(shapes.grid().size(), 2L * needed);
        pixels = Arrays.copyOf(pixels, room);
        Arrays.setAll(places, axis -> Arrays.copyOf(places[axis], room));
      }
    }
  }

  /** Takes values whose gaps belong to no object. */
  PixelObjects(Shapes shapes, float[] values) {
    this.shapes = shapes;
    Grid grid = shapes.grid();
    owner = new int[grid.size()];
    strides = new int[] {1, grid.width(), grid.width() * grid.height()};
    for (int object = 0; object < shapes.count(); object++) {
      for (int run = shapes.first()[object]; run < shapes.first()[object + 1]; run++) {
        int offset = shapes.rows()[run] * grid.width();
        for (int i = offset + shapes.starts()[run]; i < offset + shapes.ends()[run]; i++) {
          owner[i] = Float.isFinite(values[i]) ? object + 1 : 0;
        }
      }
    }
  }

  boolean isBackground(int pixel) {
    return owner[pixel] == 0;
  }

  /** Visits the objects that have pixels, in parallel. Each task gets a visitor of its own. */
  void forEach(Supplier<Visitor> visitors) {
    Workers.forBands(
        shapes.count(),
        Describer.BAND,
        (from, to) -> {
          Members members = new Members();
          Visitor visitor = visitors.get();
          for (int object = from; object < to; object++) {
            members.gather(object);
            if (members.count > 0) {
              visitor.visit(object, members);
            }
          }
        });
  }

  /** Receives an object, from 0, with its pixels. */
  @FunctionalInterface
  interface Visitor {
    void visit(int object, Members members);
  }
}
