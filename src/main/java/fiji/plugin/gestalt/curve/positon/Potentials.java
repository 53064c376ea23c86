package fiji.plugin.gestalt.curve.positon;

import java.util.Arrays;

/** Places where a positon is probably assonant, waiting for bandwidth. Each is packed in a long. */
final class Potentials {
  private long[] waiting = new long[64];
  private int size;

  /** Strength comes first in the bits, then the place, so that the order of longs is total. */
  public static long of(int level, int at, int heading, float strength) {
    long rank = (long) Float.floatToRawIntBits(Math.max(0, strength)) >> 9;
    return rank << 40 | (long) level << 37 | (long) heading << 31 | (long) at;
  }

  public static int level(long potential) {
    return (int) (potential >> 37) & 7;
  }

  public static int heading(long potential) {
    return (int) (potential >> 31) & 63;
  }

  public static int at(long potential) {
    return (int) potential & Integer.MAX_VALUE;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Adds to a binary heap. */
  public void add(long potential) {
    if (size == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * size);
    }
    int place = size++;
    for (; place > 0 && waiting[(place - 1) / 2] < potential; place = (place - 1) / 2) {
      waiting[place] = waiting[(place - 1) / 2];
    }
    waiting[place] = potential;
  }

  long takeStrongest() {
    long strongest = waiting[0];
    long last = waiting[--size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      child += child + 1 < size && waiting[child + 1] > waiting[child] ? 1 : 0;
      if (waiting[child] <= last) {
        break;
      }
      waiting[place] = waiting[child];
      place = child;
    }
    waiting[place] = last;
    return strongest;
  }
}
