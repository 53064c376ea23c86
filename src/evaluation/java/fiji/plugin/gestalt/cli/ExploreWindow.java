package fiji.plugin.gestalt.cli;

import ij.IJ;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JSlider;

/** Opens the Explore window and finds its parts, with no class of Gestalt's. */
class ExploreWindow {
  static final int PATIENCE_POLLS = 3000;

  final JFrame window;

  ExploreWindow() throws InterruptedException {
    IJ.doCommand("Gestalt Explore");
    await(() -> shown().isPresent());
    window = shown().orElseThrow();
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int poll = 0; !condition.getAsBoolean(); poll++) {
      if (poll == PATIENCE_POLLS) {
        throw new IllegalStateException("It never happened.");
      }
      Thread.sleep(20);
    }
  }

  static Optional<JFrame> shown() {
    return Stream.of(Window.getWindows())
        .filter(own -> own instanceof JFrame && own.isShowing())
        .map(JFrame.class::cast)
        .findFirst();
  }

  <T extends Component> T named(Class<T> type, String name) {
    return all(type).filter(part -> name.equals(part.getName())).findFirst().orElseThrow();
  }

  <T> Stream<T> all(Class<T> type) {
    return within(window).filter(type::isInstance).map(type::cast);
  }

  private static Stream<Component> within(Component whole) {
    Component[] parts =
        whole instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(whole), Stream.of(parts).flatMap(ExploreWindow::within));
  }

  void slide(int value) throws Exception {
    JSlider slider = named(JSlider.class, "Detail");
    EventQueue.invokeAndWait(() -> slider.setValue(value));
  }
}
