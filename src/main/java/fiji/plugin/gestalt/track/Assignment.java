package fiji.plugin.gestalt.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Linear assignment: the one-to-one choice of columns for rows with the highest summed value, by
 * shortest augmenting paths on the sparse options. A row may go without, for a value of 0.
 */
final class Assignment {
  private final int[][] options;
  private final double[][] values;
  private final int columns;

  /** Beyond the real columns, each row has one of its own that stands for going without. */
  private final int[] rowOfColumn;

  private final int[] columnOfRow;
  private final double[] valueOfRow;
  private final double[] prices;
  private final boolean[] settled;

  /** A way to free a column: the row that takes it, for a value, at a summed loss. */
  private record Move(double loss, int row, int column, double value) {}

  private Assignment(int[][] options, double[][] values, int columns) {
    this.options = options;
    this.values = values;
    this.columns = columns;
    rowOfColumn = new int[columns + options.length];
    Arrays.fill(rowOfColumn, -1);
    columnOfRow = new int[options.length];
    valueOfRow = new double[options.length];
    prices = new double[rowOfColumn.length];
    settled = new boolean[rowOfColumn.length];
  }

  /** The column of each row, or -1. Takes the columns that each row may have, and their values. */
  static int[] best(int[][] options, double[][] values, int columns) {
    Assignment assignment = new Assignment(options, values, columns);
    Move[] moveTo = new Move[assignment.prices.length];
    for (int row = 0; row < options.length; row++) {
      assignment.add(row, moveTo);
    }
    return Arrays.stream(assignment.columnOfRow).map(c -> c < columns ? c : -1).toArray();
  }

  private void add(int row, Move[] moveTo) {
    PriorityQueue<Move> queue = new PriorityQueue<>(Comparator.comparingDouble(Move::loss));
    List<Move> taken = new ArrayList<>();
    offer(row, 0, queue);
    Move move = queue.remove();
    for (; rowOfColumn[move.column] >= 0; move = queue.remove()) {
      if (!settled[move.column]) {
        settled[move.column] = true;
        moveTo[move.column] = move;
        taken.add(move);
        int holder = rowOfColumn[move.column];
        offer(holder, move.loss + valueOfRow[holder] - prices[move.column], queue);
      }
    }
    for (Move earlier : taken) {
      prices[earlier.column] += move.loss - earlier.loss;
      settled[earlier.column] = false;
    }
    while (true) {
      int freed = columnOfRow[move.row];
      rowOfColumn[move.column] = move.row;
      columnOfRow[move.row] = move.column;
      valueOfRow[move.row] = move.value;
      if (move.row == row) {
        return;
      }
      move = moveTo[freed];
    }
  }

  private void offer(int row, double loss, PriorityQueue<Move> queue) {
    queue.add(new Move(loss + prices[columns + row], row, columns + row, 0));
    for (int i = 0; i < options[row].length; i++) {
      int column = options[row][i];
      if (values[row][i] > 0 && !settled[column]) {
        queue.add(new Move(loss - values[row][i] + prices[column], row, column, values[row][i]));
      }
    }
  }
}
