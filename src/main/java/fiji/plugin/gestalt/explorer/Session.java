package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Inputs;
import ij.ImagePlus;
import java.awt.EventQueue;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the window should show, away from the event thread. Outlines have a thread of
 * their own, so that the slider never waits for a table. Only the latest request is worked on.
 */
final class Session implements AutoCloseable {
  /** Measuring waits so long for the slider to rest. */
  private static final int REST_MILLISECONDS = 120;

  /** Is told on the event thread. */
  interface Listener {
    void growing();

    void cut(ViewRequest request, Cut cut, Inspection inspection);

    void measured(Cut cut, Measurements measurements);

    void failed(String cause);
  }

  private final ImagePlus image;
  private final Listener listener;
  private final ExecutorService cutting = Executors.newSingleThreadExecutor(Session::daemon);
  private final ScheduledExecutorService measuring =
      Executors.newSingleThreadScheduledExecutor(Session::daemon);

  private volatile @Nullable ViewRequest latest;
  private volatile @Nullable Future<?> measurement;

  /** The request whose tree is being grown, and the thread that does it. */
  private Map.@Nullable Entry<ViewRequest, Thread> growth;

  /** These belong to the thread that cuts. */
  private @Nullable Trees trees;

  private @Nullable Cut cut;
  private @Nullable Plan planOfCut;

  Session(ImagePlus image, Listener listener) {
    this.image = image;
    this.listener = listener;
  }

  synchronized void show(ViewRequest request) {
    latest = request;
    if (growth != null
        && !(growth.getKey().sharesTrees(request) && sharesFrame(growth.getKey(), request))) {
      growth.getValue().interrupt();
    }
    cutting.execute(() -> guarded(() -> work(request)));
  }

  @Override
  public void close() {
    latest = null;
    cutting.shutdownNow();
    measuring.shutdownNow();
  }

  private boolean sharesFrame(ViewRequest first, ViewRequest second) {
    int slices = first.axis() == Inputs.Axis.AUTO ? image.getNSlices() : 1;
    return first.plane() / slices == second.plane() / slices;
  }

  private void work(ViewRequest request) {
    if (!request.equals(latest)) {
      return;
    }
    Trees own = trees;
    if (own == null || !own.serve(request)) {
      trees = null;
      own = new Trees(image, request);
      own.isAsSeen();
      trees = own;
      cut = null;
    }
    int frame = Math.max(0, new Spot(0, 0, request.plane()).frame(own.input().layout()));
    Cut shown = cut;
    if (shown == null || shown.frame() != frame || !request.plan().equals(planOfCut)) {
      Optional.ofNullable(measurement).ifPresent(running -> running.cancel(true));
      cut = null;
      shown = (own.has(frame) ? own.of(frame) : grow(own, frame, request)).cut(request.plan());
      cut = shown;
      planOfCut = request.plan();
      measure(own, shown, request.plan());
    }
    Cut found = shown;
    Inspection inspection = Inspection.of(found, request.clicked());
    tell(() -> listener.cut(request, found, inspection));
  }

  private Cutter grow(Trees own, int frame, ViewRequest request) {
    tell(listener::growing);
    synchronized (this) {
      growth = Map.entry(request, Thread.currentThread());
    }
    try {
      return own.of(frame);
    } finally {
      synchronized (this) {
        growth = null;
      }
    }
  }

  private void measure(Trees own, Cut shown, Plan plan) {
    Runnable work =
        () -> {
          Measurements found = Measurements.of(own.measure(shown, plan), shown);
          tell(() -> listener.measured(shown, found));
        };
    measurement = measuring.schedule(() -> guarded(work), REST_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (CancellationException | RejectedExecutionException e) {
      // A later request has taken its place, or the window is closed.
      Thread.interrupted();
    } catch (InputException e) {
      tell(() -> listener.failed(Objects.requireNonNull(e.getMessage())));
    } catch (OutOfMemoryError e) {
      tell(() -> listener.failed("There is too little memory. " + Memory.ADVICE));
    } catch (RuntimeException e) {
      // The image may have been closed or replaced under the work.
      tell(() -> listener.failed("Explore cannot go on with this image: " + e));
    }
  }

  private void tell(Runnable news) {
    EventQueue.invokeLater(
        () -> {
          if (latest != null) {
            news.run();
          }
        });
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "Gestalt Explore");
    thread.setDaemon(true);
    return thread;
  }
}
