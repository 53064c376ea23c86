package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.Half;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Turns the rows of an unpacked block into numbers, as ImageJ holds them. */
public final class TiffSamples {
  private static final int DIFFERENCES = 2;
  private static final int FLOAT_DIFFERENCES = 3;

  private final int bits;
  private final int format;
  private final int predictor;
  private final int step;
  private final int rowBytes;
  private final ByteOrder order;
  private final long[] row;

  public TiffSamples(TiffPage page) {
    bits = page.bits();
    format = page.format();
    predictor =
        page.compression() == TiffPage.UNCOMPRESSED ? 1 : page.number(TIFF.TAG_PREDICTOR, 1);
    step = page.blockSamples();
    rowBytes = Math.toIntExact(page.blockRowBytes());
    order = page.order();
    row = new long[Math.multiplyExact(page.blockWidth(), step)];
  }

  static void requireKnown(TiffPage page) throws UnsupportedKind {
    int bits = page.bits();
    boolean wholeBytes = bits >= Byte.SIZE && bits <= Long.SIZE && Integer.bitCount(bits) == 1;
    int predictor = page.number(TIFF.TAG_PREDICTOR, 1);
    if (!isKnown(page.format(), bits, wholeBytes)
        || Arrays.stream(page.numbers(TIFF.TAG_BITS_PER_SAMPLE)).anyMatch(own -> own != bits)) {
      throw new UnsupportedKind("it has " + bits + "-bit samples of TIFF format " + page.format());
    } else if (predictor > FLOAT_DIFFERENCES || (predictor > 1 && !wholeBytes)) {
      throw new UnsupportedKind("it has TIFF predictor " + predictor + " at " + bits + " bits");
    } else if (page.number(TIFF.TAG_FILL_ORDER, 1) != 1 && !TiffBlocks.isFax(page)) {
      throw new UnsupportedKind("its bits are stored in reverse order");
    }
  }

  private static boolean isKnown(int format, int bits, boolean wholeBytes) {
    return switch (format) {
      case TiffPage.FLOAT -> wholeBytes && bits > Byte.SIZE;
      case TiffPage.SIGNED -> wholeBytes;
      case 1, 4 -> wholeBytes || (bits > 0 && bits < Short.SIZE);
      default -> false;
    };
  }

  /** Decodes a row, as far as the pixel before {@code end}. */
  public void load(byte[] rows, int index, int end) {
    int start = index * rowBytes;
    int count = end * step;
    if (predictor == FLOAT_DIFFERENCES) {
      loadBytePlanes(rows, start);
      return;
    }
    ByteBuffer bytes = ByteBuffer.wrap(rows, start, rowBytes).order(order);
    for (int i = 0; i < count; i++) {
      row[i] =
          switch (bits) {
            case Byte.SIZE -> bytes.get();
            case Short.SIZE -> bytes.getShort();
            case Integer.SIZE -> bytes.getInt();
            case Long.SIZE -> bytes.getLong();
            default -> packed(rows, start, i);
          };
    }
    for (int i = step; i < count && predictor == DIFFERENCES; i++) {
      row[i] += row[i - step];
    }
  }

  /** Puts a sample of the loaded row into one of ImageJ's pixel arrays, x at {@code start + x}. */
  public void copy(int sample, int from, int to, Object pixels, int start) {
    int own = step == 1 ? 0 : sample;
    for (int x = from; x < to; x++) {
      if (pixels instanceof byte[] bytes) {
        bytes[start + x] = (byte) whole(x, own);
      } else if (pixels instanceof short[] shorts) {
        shorts[start + x] = (short) whole(x, own);
      } else if (pixels instanceof float[] floats) {
        floats[start + x] = real(x, own);
      } else {
        ((int[]) pixels)[start + x] |=
            step == 1
                ? whole(x, 0) << (16 - 8 * sample)
                : (whole(x, 0) << 16) | (whole(x, 1) << 8) | whole(x, 2);
      }
    }
  }

  /** Signed bytes and shorts are shifted to be positive, and 1 bit becomes 0 or 255. */
  private int whole(int x, int sample) {
    int value = (int) row[x * step + sample] & ((1 << bits) - 1);
    return bits == 1 ? 255 * value : format == TiffPage.SIGNED ? value ^ (1 << (bits - 1)) : value;
  }

  private float real(int x, int sample) {
    long value = row[x * step + sample];
    if (format == TiffPage.FLOAT) {
      return switch (bits) {
        case Short.SIZE -> Half.shortBitsToFloat((short) value);
        case Integer.SIZE -> Float.intBitsToFloat((int) value);
        default -> (float) Double.longBitsToDouble(value);
      };
    } else if (format == TiffPage.SIGNED) {
      return (float) (bits == Integer.SIZE ? (int) value : value);
    }
    return bits == Integer.SIZE
        ? (float) (value & 0xffffffffL)
        : value < 0 ? 2f * (value >>> 1) : (float) value;
  }

  /** The floating-point predictor stores the highest byte of every sample first, as differences. */
  private void loadBytePlanes(byte[] rows, int start) {
    for (int i = start + step; i < start + rowBytes; i++) {
      rows[i] += rows[i - step];
    }
    for (int i = 0; i < row.length; i++) {
      row[i] = 0;
      for (int at = start + i; at < start + rowBytes; at += row.length) {
        row[i] = (row[i] << Byte.SIZE) | (rows[at] & 0xff);
      }
    }
  }

  private long packed(byte[] rows, int start, int sample) {
    long value = 0;
    for (int bit = sample * bits; bit < (sample + 1) * bits; bit++) {
      value = (value << 1) | ((rows[start + bit / Byte.SIZE] >> (7 - bit % Byte.SIZE)) & 1);
    }
    return value;
  }
}
