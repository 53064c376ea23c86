package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.Labels;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * Draws outlines at the resolution of the screen, so that the time goes by the window and not by
 * the image or its objects.
 *
 * @param classOfLeaf from 1, or 0 for none
 */
record Painter(Cut cut, int[] roles, int[] classOfLeaf) {
  private static final int OPAQUE = 0xff000000;
  private static final int TINT = 0x50000000;
  private static final int OUTLINE = 0xffffff00;
  private static final int PICKED = 0xff00ffff;
  private static final int PARENT = 0xffff00ff;
  private static final int PARTS = 0xff00ff00;

  /** Apart from each other and from the four above. */
  private static final int[] CLASSES = {
    0xff5030, 0x3c96ff, 0x30c060, 0xffa000, 0xb478ff, 0xff8cb4, 0xa07040, 0xffffff
  };

  /** Of a class, from 1. */
  static int colourOf(int number) {
    return CLASSES[(number - 1) % CLASSES.length];
  }

  /** Fills a transparent picture whose corner shows a pixel of a slice, at a magnification. */
  void paint(BufferedImage picture, int slice, Point corner, double magnification) {
    Labels leaves = cut.tree().leaves();
    int width = picture.getWidth();
    int height = cut.layout().height();
    int[] colours = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    Arrays.fill(colours, 0);
    int[] above = new int[width];
    int[] own = new int[width];
    for (int y = 0; y < picture.getHeight(); y++) {
      int row = corner.y + (int) (y / magnification);
      if (row >= height) {
        break;
      }
      read(leaves, slice * height + row, corner.x, magnification, own);
      int fill = 0;
      for (int x = 0; x < width; x++) {
        int leaf = own[x];
        int line = 0;
        if (x == 0 || leaf != own[x - 1]) {
          fill = fill(leaf);
          line = x == 0 ? 0 : line(leaf, own[x - 1]);
        }
        if (line == 0 && y > 0 && leaf != above[x]) {
          line = line(leaf, above[x]);
        }
        colours[y * width + x] = line != 0 ? line : fill;
      }
      int[] spare = above;
      above = own;
      own = spare;
    }
  }

  private static void read(Labels leaves, int row, int left, double magnification, int[] into) {
    int from = 0;
    for (int run = leaves.firstRun(row);
        run < leaves.firstRun(row + 1) && from < into.length;
        run++) {
      int to = (int) Math.min(into.length, Math.ceil((leaves.end(run) - left) * magnification));
      if (to > from) {
        Arrays.fill(into, from, to, leaves.label(run));
        from = to;
      }
    }
    Arrays.fill(into, from, into.length, 0);
  }

  private int fill(int leaf) {
    if (roles[leaf] >= Inspection.PICKED) {
      return TINT | (PICKED & ~OPAQUE);
    }
    return cut.ids()[leaf] > 0 && classOfLeaf[leaf] > 0 ? TINT | colourOf(classOfLeaf[leaf]) : 0;
  }

  private int line(int first, int second) {
    int most = Math.max(roles[first], roles[second]);
    int least = Math.min(roles[first], roles[second]);
    if (most >= Inspection.PICKED && cut.groups()[first] != cut.groups()[second]) {
      return PICKED;
    } else if (most != least) {
      return most == Inspection.PARENT ? PARENT : PARTS;
    } else if (cut.ids()[first] == cut.ids()[second]) {
      return 0;
    }
    int number = classOfLeaf[cut.ids()[first] > cut.ids()[second] ? first : second];
    return number > 0 ? OPAQUE | colourOf(number) : OUTLINE;
  }
}
