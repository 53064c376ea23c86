package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.command.adapter.Adapter;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.segment.Filters;
import ij.IJ;
import ij.ImagePlus;
import ij.gui.GUI;
import ij.gui.ImageCanvas;
import ij.gui.Roi;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window. All of it runs on the event thread, and leaves every slow thing to its session. */
public final class Explorer implements Session.Listener {
  private static final String HINT =
      "Click an object to see why it is one. Shift-click selects several.";

  private final ImagePlus image;
  private final Form form;
  private final JFrame frame;
  private final Controls controls;
  private final ObjectTable table;
  private final LiveOutlines outlines;
  private final Session session;
  private final ImageWatch watch;
  private final Runnable restoreTool = ClickTool.choose();

  private final List<Edit> edits = new ArrayList<>();
  private final Deque<Edit> undone = new ArrayDeque<>();
  private List<Spot> clicked = List.of();
  private List<Edit> exported = List.of();
  private boolean closed;

  private @Nullable Shown shown;
  private @Nullable Cut tabled;
  private int[] classOfLeaf = {};

  private record Shown(ViewRequest request, Cut cut, Inspection inspection) {}

  private Explorer(ImagePlus image, Form form) {
    this.image = image;
    this.form = form;
    frame = new JFrame(form.title() + ": " + image.getTitle());
    outlines = new LiveOutlines(image);
    controls = new Controls(image, this::refresh);
    table = new ObjectTable(this::reveal);
    session = new Session(image, this);
    watch = new ImageWatch(image, this::refresh, this::close);
  }

  /**
   * Opens a window on an image, or raises the one that it has. The form is the one to export by.
   */
  public static void open(ImagePlus image, Form form) {
    EventQueue.invokeLater(
        () -> {
          if (image.getProperty(ClickTool.WINDOW) instanceof Explorer open) {
            open.frame.toFront();
          } else {
            new Explorer(image, form).start();
          }
        });
  }

  private void start() {
    Map.of(
            controls.split,
            Edit.Kind.SPLIT,
            controls.merge,
            Edit.Kind.MERGE,
            controls.delete,
            Edit.Kind.DELETE,
            controls.keep,
            Edit.Kind.KEEP)
        .forEach((button, kind) -> button.addActionListener(event -> edit(kind)));
    controls.undo.addActionListener(event -> undo());
    controls.redo.addActionListener(event -> add(undone.pop()));
    controls.export.addActionListener(event -> export());
    int command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    Map.of(KeyEvent.VK_Z, controls.undo, KeyEvent.VK_Y, controls.redo)
        .forEach(
            (key, button) ->
                frame
                    .getRootPane()
                    .registerKeyboardAction(
                        event -> button.doClick(),
                        KeyStroke.getKeyStroke(key, command),
                        JComponent.WHEN_IN_FOCUSED_WINDOW));
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            if (edits.isEmpty()
                || edits.equals(exported)
                || IJ.showMessageWithCancel(
                    form.title(), "Close, and lose the edits that were not exported?")) {
              close();
            }
          }
        });
    frame.add(controls.layOut(table.component()));
    frame.pack();
    Rectangle beside = image.getWindow().getBounds();
    Rectangle screen = GUI.getMaxWindowBounds(image.getWindow());
    frame.setLocation(
        Math.min(beside.x + beside.width, screen.x + screen.width - frame.getWidth()),
        Math.max(screen.y, Math.min(beside.y, screen.y + screen.height - frame.getHeight())));
    frame.setVisible(true);
    image.setProperty(ClickTool.WINDOW, this);
    watch.start();
    refresh();
  }

  void click(Spot spot, boolean adds) {
    Shown now = shown;
    if (!controls.marking.isSelected()) {
      clicked = adds ? Stream.concat(clicked.stream(), Stream.of(spot)).toList() : List.of(spot);
      refresh();
    } else if (now != null && now.cut().ids()[now.cut().leafAt(spot)] > 0) {
      try {
        Edit mark = new Edit(Edit.Kind.MARK, List.of(spot), 0, controls.className());
        undone.clear();
        add(mark);
      } catch (InputException e) {
        controls.details.setText(e.getMessage());
      }
    }
  }

  @Override
  public void growing() {
    blank("Growing the tree...", "");
  }

  @Override
  public void failed(String cause) {
    blank("Nothing can be shown.", cause);
  }

  @Override
  public void cut(ViewRequest request, Cut cut, Inspection inspection) {
    Shown before = shown;
    // Leaves keep their classes while the slider moves, until they are named anew.
    if (classOfLeaf.length != cut.ids().length
        || before == null
        || !before.cut().candidates().equals(cut.candidates())) {
      classOfLeaf = new int[cut.ids().length];
    }
    shown = new Shown(request, cut, inspection);
    String text = inspection.text().isEmpty() ? HINT : inspection.text();
    if (before == null || !before.inspection().text().equals(inspection.text())) {
      controls.details.setText(text);
      controls.details.setCaretPosition(0);
    }
    Filters chosen = cut.candidates().filters();
    controls.status.setText(
        cut.count()
            + " found, with find="
            + chosen.find().key()
            + (image.getNChannels() > 1 ? " channel=" + chosen.channel() : "")
            + (cut.missed() > 0 ? "; edits that no longer fit: " + cut.missed() : ""));
    redraw();
  }

  @Override
  public void measured(Cut cut, Measurements measurements) {
    if (shown != null && shown.cut().equals(cut)) {
      tabled = cut;
      classOfLeaf = measurements.classOfLeaf();
      table.show(measurements);
      controls.showClasses(measurements.classCounts());
      redraw();
    }
  }

  private void blank(String status, String details) {
    shown = null;
    controls.status.setText(status);
    controls.details.setText(details);
    redraw();
  }

  private void redraw() {
    Shown now = shown;
    boolean current = now != null && now.cut().equals(tabled);
    table.setCurrent(current);
    List<Spot> picked = now == null ? List.of() : now.inspection().spots();
    if (now != null && current && now.request().clicked().equals(clicked)) {
      table.select(
          picked.stream().mapToInt(spot -> now.cut().ids()[now.cut().leafAt(spot)]).toArray());
    }
    boolean any = !picked.isEmpty();
    controls.split.setEnabled(any && now != null && now.inspection().splits());
    controls.merge.setEnabled(picked.size() > 1);
    controls.delete.setEnabled(any && now != null && now.inspection().kept());
    controls.keep.setEnabled(any && !controls.delete.isEnabled());
    controls.export.setEnabled(now != null);
    outlines.show(
        now == null ? null : new Painter(now.cut(), now.inspection().roles(), classOfLeaf),
        controls.plan(edits).marks().stream().flatMap(mark -> mark.spots().stream()).toList());
  }

  private void refresh() {
    if (!closed) {
      controls.undo.setEnabled(!edits.isEmpty());
      controls.redo.setEnabled(!undone.isEmpty());
      Roi roi = image.getRoi();
      Roi selection =
          roi != null && roi.isArea() && !roi.getBounds().isEmpty() ? (Roi) roi.clone() : null;
      session.show(
          new ViewRequest(
              controls.plan(edits),
              controls.axis(),
              selection,
              LiveOutlines.plane(image),
              clicked));
    }
  }

  /** Acts on what the user sees, even if the slider is already further on. */
  private void edit(Edit.Kind kind) {
    Shown now = shown;
    if (now != null && now.request().plan().edits().equals(edits)) {
      List<Spot> spots = now.inspection().spots();
      clicked = kind == Edit.Kind.DELETE ? List.of() : spots.subList(0, 1);
      undone.clear();
      add(new Edit(kind, spots, now.request().plan().options().detail(), ""));
    }
  }

  private void add(Edit edit) {
    edits.add(edit);
    refresh();
  }

  private void undo() {
    undone.push(edits.remove(edits.size() - 1));
    refresh();
  }

  /** Picks the objects of some rows, and brings the last into view. */
  private void reveal(List<Spot> spots) {
    clicked = spots;
    ImageCanvas canvas = image.getCanvas();
    if (!spots.isEmpty() && canvas != null) {
      Spot spot = spots.get(spots.size() - 1);
      image.setPosition(
          image.getC(),
          spot.plane() % image.getNSlices() + 1,
          spot.plane() / image.getNSlices() + 1);
      Rectangle seen = new Rectangle(canvas.getSrcRect());
      if (!seen.contains(spot.x(), spot.y())) {
        seen.x = Math.max(0, Math.min(image.getWidth() - seen.width, spot.x() - seen.width / 2));
        seen.y = Math.max(0, Math.min(image.getHeight() - seen.height, spot.y() - seen.height / 2));
        canvas.getSrcRect().setLocation(seen.getLocation());
      }
    }
    refresh();
  }

  /** Runs the very call that it records, so that the macro cannot give anything else. */
  private void export() {
    Plan plan = controls.plan(edits);
    List<String> settings = new ArrayList<>(plan.settings());
    settings.add("axis=" + controls.axis().name().toLowerCase(Locale.ROOT));
    Set<String> asked = new HashSet<>(Set.of("outlines", "manager", "out", "overwrite"));
    if (!plan.marks().isEmpty()) {
      asked.add("model");
    }
    Consumer<String> done =
        call ->
            EventQueue.invokeLater(
                () -> {
                  exported = plan.edits();
                  controls.details.setText("Exported. This macro does the same:\n\n" + call);
                  refresh();
                });
    new Thread(() -> Adapter.askAndRun(form, settings, asked, image).ifPresent(done), form.title())
        .start();
  }

  private void close() {
    if (!closed) {
      closed = true;
      watch.stop();
      session.close();
      outlines.close();
      image.setProperty(ClickTool.WINDOW, null);
      restoreTool.run();
      frame.dispose();
    }
  }
}
