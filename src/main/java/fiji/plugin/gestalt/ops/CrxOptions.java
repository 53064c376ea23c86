package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.crx.Persistence;
import fiji.plugin.gestalt.crx.Wiring;
import fiji.plugin.gestalt.image.InputException;

/**
 * The settings of {@link CrxOp}.
 *
 * @param source the objects; for frames, their channel (0 for the sum of all) and whether things
 *     are bright or dark
 * @param lattice the most chained neurons along a side, or 0 to suit the job
 * @param memory the frames in which a structure comes to persist fully, or 0 to suit the movie
 * @param view the layer to watch, from 1, or 0 for none
 */
public record CrxOptions(ObjectSource source, Wiring wiring, int lattice, double memory, int view) {
  public static final CrxOptions DEFAULTS =
      new CrxOptions(ObjectSource.DEFAULTS, Wiring.DEFAULTS, 0, 0, 0);

  public CrxOptions {
    InputException.requireRange("lattice", lattice, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("memory", memory, 0, Persistence.MOST_MEMORY);
    InputException.requireRange("view", view, 0, wiring.layers());
    if (lattice == 1 || (memory > 0 && memory < 1)) {
      throw new InputException(
          lattice == 1 ? "lattice must be 0, or 2 or more." : "memory must be 0, or 1 or more.");
    }
  }

  public CrxOptions withSource(ObjectSource other) {
    return new CrxOptions(other, wiring, lattice, memory, view);
  }

  public CrxOptions withWiring(Wiring other) {
    return new CrxOptions(source, other, lattice, memory, view);
  }

  public CrxOptions withLattice(int other) {
    return new CrxOptions(source, wiring, other, memory, view);
  }

  public CrxOptions withMemory(double other) {
    return new CrxOptions(source, wiring, lattice, other, view);
  }

  public CrxOptions withView(int other) {
    return new CrxOptions(source, wiring, lattice, memory, other);
  }
}
