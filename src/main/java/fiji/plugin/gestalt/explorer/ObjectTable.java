package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.measure.Table;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;

/** The measurements of the frame that is shown, whose rows stand for objects. */
final class ObjectTable {
  /** These come first, so that they show without scrolling. */
  private static final List<String> FIRST =
      List.of("Id", "Class", "Area", "Volume", "Confidence", "Reason");

  /** A table of one frame has nothing to say in these. */
  private static final Set<String> HIDDEN = Set.of("Frame", "Time", "TimeUnit", "Slice");

  private static final int TEXT_WIDTH = 170;

  private final Rows rows = new Rows();
  private final JTable view = new JTable();
  private List<String> names = List.of();
  private List<Table.Column> columns = List.of();
  private List<Spot> spots = List.of();
  private boolean quiet;

  /** Takes what to tell when the user selects rows. */
  ObjectTable(Consumer<List<Spot>> selected) {
    view.setModel(rows);
    view.setName("Objects");
    view.setAutoCreateRowSorter(true);
    view.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
    // A class may be named like HTML.
    ((JComponent) view.getDefaultRenderer(String.class)).putClientProperty("html.disable", true);
    view.getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (!quiet && !event.getValueIsAdjusting()) {
                selected.accept(
                    Arrays.stream(view.getSelectedRows())
                        .map(view::convertRowIndexToModel)
                        .mapToObj(spots::get)
                        .toList());
              }
            });
  }

  JComponent component() {
    return new JScrollPane(view);
  }

  /** Greys it out while its rows are not those of the outlines. */
  void setCurrent(boolean current) {
    view.setEnabled(current);
    view.setForeground(current ? Color.BLACK : Color.GRAY);
  }

  void show(Measurements measurements) {
    Map<String, Table.Column> all = measurements.table().columns();
    List<String> next =
        Stream.concat(FIRST.stream().filter(all::containsKey), all.keySet().stream())
            .filter(name -> !HIDDEN.contains(name))
            .distinct()
            .toList();
    boolean same = next.equals(names);
    quiet = true;
    view.clearSelection();
    names = next;
    columns = next.stream().map(name -> Objects.requireNonNull(all.get(name))).toList();
    spots = measurements.spots();
    if (same) {
      rows.fireTableDataChanged();
    } else {
      rows.fireTableStructureChanged();
      view.getColumnModel().getColumn(names.indexOf("Reason")).setPreferredWidth(TEXT_WIDTH);
    }
    quiet = false;
  }

  /** Selects the rows of some objects, and scrolls to the last. */
  void select(int[] ids) {
    int[] wanted =
        Arrays.stream(ids)
            .filter(id -> id > 0)
            .map(id -> view.convertRowIndexToView(id - 1))
            .toArray();
    if (!Arrays.equals(Arrays.stream(wanted).sorted().toArray(), view.getSelectedRows())) {
      quiet = true;
      view.clearSelection();
      for (int row : wanted) {
        view.addRowSelectionInterval(row, row);
        Rectangle cell = view.getCellRect(row, 0, true);
        cell.x = view.getVisibleRect().x;
        view.scrollRectToVisible(cell);
      }
      quiet = false;
    }
  }

  /** The table's columns as Swing wants them. */
  private final class Rows extends AbstractTableModel {
    private static final long serialVersionUID = 1;

    @Override
    public int getRowCount() {
      return spots.size();
    }

    @Override
    public int getColumnCount() {
      return names.size();
    }

    @Override
    public String getColumnName(int column) {
      return names.get(column);
    }

    @Override
    public Class<?> getColumnClass(int column) {
      return columns.get(column) instanceof Table.Numbers ? Double.class : String.class;
    }

    @Override
    public Object getValueAt(int row, int column) {
      return columns.get(column) instanceof Table.Numbers numbers
          ? (Object) numbers.values()[row]
          : ((Table.Texts) columns.get(column)).values().get(row);
    }
  }
}
