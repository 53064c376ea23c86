package fiji.plugin.gestalt.graph;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Items, from 0, sorted into groups, from 1. Group 0 holds the items that are in none.
 *
 * @param ofItem the group of each item
 * @param count the highest group
 */
public record Groups(int[] ofItem, int count) {
  static Groups none(int items) {
    return new Groups(new int[items], 0);
  }

  /** Items that share a key above 0, numbered in the order of their first items. */
  public static Groups byKey(int items, IntUnaryOperator keyOfItem) {
    int[] groups = new int[items];
    Arrays.setAll(groups, keyOfItem);
    int[] groupOfKey = new int[Arrays.stream(groups).max().orElse(0) + 1];
    int count = 0;
    for (int item = 0; item < items; item++) {
      int key = groups[item];
      if (key > 0 && groupOfKey[key] == 0) {
        groupOfKey[key] = ++count;
      }
      groups[item] = groupOfKey[key];
    }
    return new Groups(groups, count);
  }

  public int of(int item) {
    return ofItem[item];
  }

  public int[] sizes() {
    int[] sizes = new int[count + 1];
    for (int group : ofItem) {
      sizes[group]++;
    }
    return sizes;
  }

  /** The items of each group, in order. */
  public int[][] members() {
    int[] left = sizes();
    int[][] members = Arrays.stream(left).mapToObj(int[]::new).toArray(int[][]::new);
    for (int item = ofItem.length - 1; item >= 0; item--) {
      members[ofItem[item]][--left[ofItem[item]]] = item;
    }
    return members;
  }

  /** The items by the groups of their groups; item 0 of those is group 1 of these. */
  Groups within(Groups higher) {
    return new Groups(
        Arrays.stream(ofItem).map(group -> group == 0 ? 0 : higher.of(group - 1)).toArray(),
        higher.count);
  }
}
