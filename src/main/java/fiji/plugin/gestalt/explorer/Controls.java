package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;

/** The fields and buttons of the window, and where they lie. */
final class Controls {
  private static final int STEPS_PER_DETAIL = 10;
  private static final int MOST_DETAIL = 8;
  private static final int GAP = 6;

  final JButton split = button("Split", "Parts the selected objects as the tree would next");
  final JButton merge =
      button("Merge", "Makes one object of the selected ones. Shift-click selects several");
  final JButton delete = button("Delete", "Takes the selected objects away");
  final JButton keep = button("Keep", "Makes an object of something that was dropped");
  final JButton undo = button("Undo", "Takes back the last edit or mark");
  final JButton redo = button("Redo", "Does again what was taken back");
  final JButton export =
      button(
          "Export...",
          "Gives labels, outlines and the table for all frames, and records the macro");
  final JCheckBox marking = new JCheckBox("Clicks mark examples of");
  final JTextArea details = new JTextArea(12, 40);
  final JLabel status = new JLabel(" ");

  private final JComboBox<String> find =
      new JComboBox<>(Stream.of(Find.values()).map(Find::key).toArray(String[]::new));
  private final JComboBox<String> channel = new JComboBox<>();
  private final JComboBox<String> axis = new JComboBox<>(new String[] {"auto", "time", "planes"});
  private final JSpinner minSize = new JSpinner(new SpinnerNumberModel(0.0, 0.0, 1e9, 5.0));
  private final JSlider detail =
      new JSlider(-MOST_DETAIL * STEPS_PER_DETAIL, MOST_DETAIL * STEPS_PER_DETAIL, 0);
  private final JLabel detailText = new JLabel("0", JLabel.RIGHT);
  private final JTextField className = new JTextField("class 1", 12);
  private final JPanel legend = row();
  private final boolean isStack;

  /** Takes what to tell when a field that settles the objects changes. */
  Controls(ImagePlus image, Runnable changed) {
    isStack = image.getNSlices() > 1;
    channel.addItem("auto");
    int channels = image.getBitDepth() == 24 ? 3 : image.getNChannels();
    IntStream.rangeClosed(1, channels).forEach(number -> channel.addItem(Integer.toString(number)));
    channel.setEnabled(channels > 1);
    Stream.of(find, channel, axis).forEach(box -> box.addActionListener(event -> changed.run()));
    minSize.addChangeListener(event -> changed.run());
    ((JSpinner.DefaultEditor) minSize.getEditor()).getTextField().setColumns(4);
    detail.addChangeListener(
        event -> {
          detailText.setText(Csv.number(detail()));
          changed.run();
        });
    detail.setName("Detail");
    detail.setToolTipText("0 is the cut that fits best. The arrow keys move it a step");
    detailText.setPreferredSize(new JLabel("-8.88").getPreferredSize());
    className.setName("Class");
    status.setName("Status");
    details.setName("Details");
    details.setEditable(false);
    details.setLineWrap(true);
    details.setWrapStyleWord(true);
  }

  Plan plan(List<Edit> edits) {
    return Plan.of(
        Find.valueOf(constant(find)),
        channel.getSelectedIndex(),
        detail(),
        ((Number) minSize.getValue()).doubleValue(),
        edits);
  }

  Inputs.Axis axis() {
    return Inputs.Axis.valueOf(constant(axis));
  }

  String className() {
    return className.getText().strip();
  }

  /** A button for each class, which makes it the one that clicks mark. */
  void showClasses(Map<String, Integer> counts) {
    legend.removeAll();
    for (Map.Entry<String, Integer> count : counts.entrySet()) {
      boolean known = legend.getComponentCount() < counts.size() - 1;
      JButton button = new JButton();
      button.putClientProperty("html.disable", true);
      button.setText(count.getKey() + ": " + count.getValue());
      button.setEnabled(known);
      Color colour =
          known ? new Color(Painter.colourOf(legend.getComponentCount() + 1)) : Color.YELLOW;
      button.setBorder(
          BorderFactory.createCompoundBorder(
              BorderFactory.createMatteBorder(1, 2 * GAP, 1, 1, colour),
              BorderFactory.createEmptyBorder(2, GAP, 2, GAP)));
      button.addActionListener(
          event -> {
            className.setText(count.getKey());
            marking.setSelected(true);
          });
      legend.add(button);
    }
    legend.revalidate();
    legend.repaint();
  }

  JPanel layOut(JComponent table) {
    JPanel slider = new JPanel(new BorderLayout(GAP, 0));
    slider.add(row(new JLabel("Detail"), detailText, new JLabel("   coarse")), BorderLayout.WEST);
    slider.add(detail);
    slider.add(row(new JLabel("fine")), BorderLayout.EAST);
    JPanel reading =
        row(
            new JLabel("Find"),
            find,
            new JLabel("Channel"),
            channel,
            new JLabel("Min size"),
            minSize);
    if (isStack) {
      Stream.of(new JLabel("Axis"), axis).forEach(reading::add);
    }
    Box top = Box.createVerticalBox();
    Stream.of(
            reading,
            slider,
            row(split, merge, delete, keep, undo, redo),
            row(marking, className),
            legend)
        .forEach(top::add);
    JPanel foot = new JPanel(new BorderLayout(GAP, 0));
    foot.add(status);
    foot.add(export, BorderLayout.EAST);
    table.setPreferredSize(new Dimension(520, 190));
    JPanel all = new JPanel(new BorderLayout(GAP, GAP));
    all.setBorder(BorderFactory.createEmptyBorder(GAP, GAP, GAP, GAP));
    all.add(top, BorderLayout.NORTH);
    all.add(new JSplitPane(JSplitPane.VERTICAL_SPLIT, new JScrollPane(details), table));
    all.add(foot, BorderLayout.SOUTH);
    return all;
  }

  private static String constant(JComboBox<String> box) {
    return box.getItemAt(box.getSelectedIndex()).toUpperCase(Locale.ROOT);
  }

  private double detail() {
    return (double) detail.getValue() / STEPS_PER_DETAIL;
  }

  private static JPanel row(JComponent... parts) {
    JPanel row = new JPanel(new FlowLayout(FlowLayout.LEFT, GAP, GAP / 2));
    Stream.of(parts).forEach(row::add);
    return row;
  }

  private static JButton button(String text, String help) {
    JButton button = new JButton(text);
    button.setToolTipText(help);
    return button;
  }
}
