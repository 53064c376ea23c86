package fiji.plugin.gestalt.curve;

/**
 * The counts after one generation. The populations count all instances so far, and each pathway the
 * potentials that it tested in this generation.
 */
public record Generation(
    int edges, int lines, int curves, int protean, int inheritance, int genesis, int raptored) {}
