package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.measure.Table;
import java.io.Serializable;
import java.util.List;

/**
 * What one core contributes.
 *
 * @param table a row for each of its objects, whose Id and Parent are still those of the window
 * @param sample its part of the overlay picture
 * @param uncertain how many of its objects are in clumps that leave the widest halo
 * @param leftOut whether it met an object that is too wide for that halo
 */
record Piece(
    Box core, List<Found> objects, Table table, float[][] sample, int uncertain, boolean leftOut)
    implements Serializable {}
