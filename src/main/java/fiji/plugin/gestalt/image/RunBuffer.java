package fiji.plugin.gestalt.image;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Collects the runs of a band of rows for {@link Labels#build}. */
public final class RunBuffer {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long LOW_SEVEN_BITS = 0x7f7f7f7f7f7f7f7fL;

  private final int width;
  private final int[] runsPerRow;
  private int row;
  private int rowStart;
  private int size;
  private int[] ends;
  private int[] labels;

  RunBuffer(int width, int[] runsPerRow, int firstRow) {
    this.width = width;
    this.runsPerRow = runsPerRow;
    this.row = firstRow;
    ends = new int[2 * width + 1];
    labels = new int[ends.length];
  }

  /** Carries a label up to {@code end}. Reaching the width ends the row. */
  public void add(int end, int label) {
    if (size > rowStart && labels[size - 1] == label) {
      ends[size - 1] = end;
    } else if (end > (size > rowStart ? ends[size - 1] : 0)) {
      ends[size] = end;
      labels[size++] = label;
    }
    if (end == width) {
      endRow();
    }
  }

  /** Adds a whole row, given as a label per pixel from {@code offset} on. */
  public void addRow(int[] pixels, int offset) {
    addSpan(pixels, offset, 0, width);
  }

  /**
   * Adds part of a row, given as a label per pixel from {@code offset} on, that starts a new run.
   */
  void addSpan(int[] pixels, int offset, int start, int end) {
    int[] runEnds = ends;
    int run = size;
    // Moves on by 1 where the label changes, without a branch, which short runs would defeat.
    for (int x = start + 1; x < end; x++) {
      runEnds[run] = x;
      int change = pixels[offset + x] ^ pixels[offset + x - 1];
      run += (change | -change) >>> 31;
    }
    runEnds[run++] = end;
    for (int i = size; i < run; i++) {
      labels[i] = pixels[offset + runEnds[i] - 1];
    }
    size = run;
    if (end == width) {
      endRow();
    }
  }

  /** Adds a whole row of a mask: {@code zero} where it is 0 and {@code other} elsewhere. */
  public void addMaskRow(byte[] mask, int zero, int other) {
    int[] runEnds = ends;
    int run = size;
    long previous = mask[0] == 0 ? 0 : 1;
    int x = 0;
    for (; x + Long.SIZE <= width; x += Long.SIZE) {
      long bits = nonZeroBits(mask, x);
      // A bit for each pixel that differs from the one before.
      for (long changes = bits ^ (bits << 1 | previous); changes != 0; changes &= changes - 1) {
        runEnds[run++] = x + Long.numberOfTrailingZeros(changes);
      }
      previous = bits >>> (Long.SIZE - 1);
    }
    for (x = Math.max(x, 1); x < width; x++) {
      if ((mask[x] == 0) != (mask[x - 1] == 0)) {
        runEnds[run++] = x;
      }
    }
    runEnds[run++] = width;
    int label = mask[0] == 0 ? zero : other;
    for (int i = size; i < run; i++) {
      labels[i] = label;
      label = zero + other - label;
    }
    size = run;
    endRow();
  }

  /** One bit for each of 64 bytes, set where the byte is not 0. */
  private static long nonZeroBits(byte[] mask, int offset) {
    long bits = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      long word = (long) EIGHT_BYTES.get(mask, offset + i);
      long topBits = (((word & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | word) & ~LOW_SEVEN_BITS;
      // The product gathers the top bit of every byte in the highest byte.
      bits |= ((topBits * 0x0002040810204081L) >>> 56) << i;
    }
    return bits;
  }

  private void endRow() {
    runsPerRow[++row] = size - rowStart;
    rowStart = size;
    if (size + width >= ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
      labels = Arrays.copyOf(labels, ends.length);
    }
  }

  void copyTo(int[] allEnds, int[] allLabels, int offset) {
    System.arraycopy(ends, 0, allEnds, offset, size);
    System.arraycopy(labels, 0, allLabels, offset, size);
  }
}
