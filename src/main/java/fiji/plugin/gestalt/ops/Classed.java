package fiji.plugin.gestalt.ops;

/**
 * The class that a table gives an object.
 *
 * @param x with {@code y}, where the table has it, calibrated; NaN if it does not say
 */
public record Classed(String name, double x, double y) {}
