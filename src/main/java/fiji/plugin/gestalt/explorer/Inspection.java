package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.segment.Reason;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What there is to know of the objects that were clicked.
 *
 * @param spots one on each
 * @param roles for each leaf: 0, {@link #PARENT}, or from {@link #PICKED} up the part that it is in
 * @param splits whether each has parts
 * @param kept whether all are kept
 */
record Inspection(List<Spot> spots, int[] roles, boolean splits, boolean kept, String text) {
  static final int PARENT = 1;
  static final int PICKED = 2;

  /** The others weigh less, and the table of reasons has them all. */
  private static final int FACTORS_SHOWN = 3;

  static Inspection of(Cut cut, List<Spot> clicked) {
    Map<Integer, Spot> picked = new LinkedHashMap<>();
    for (Spot spot : clicked) {
      int group = cut.groups()[cut.leafAt(spot)];
      // A second click on an object lets go of it.
      if (group > 0 && picked.remove(group) == null) {
        picked.put(group, spot);
      }
    }
    int[] roles = new int[cut.groups().length];
    List<Spot> spots = List.copyOf(picked.values());
    List<int[]> leaves =
        picked.keySet().stream().map(group -> EditedLeaves.leavesOf(cut.groups(), group)).toList();
    leaves.forEach(own -> Arrays.stream(own).forEach(leaf -> roles[leaf] = PICKED));
    String text = "";
    if (spots.size() == 1) {
      text = one(cut, leaves.get(0), roles);
    } else if (spots.size() > 1) {
      text = several(cut, leaves);
    }
    return new Inspection(
        spots,
        roles,
        leaves.stream().allMatch(own -> own.length > 1),
        leaves.stream().allMatch(own -> cut.ids()[own[0]] > 0),
        text);
  }

  /** Also gives the parts and the parent their roles. */
  private static String one(Cut cut, int[] leaves, int[] roles) {
    int group = cut.groups()[leaves[0]];
    int id = cut.ids()[leaves[0]];
    StringJoiner text = new StringJoiner("\n").add(id > 0 ? "Object " + id : "Not an object");
    Optional<String> byHand = cut.byHand(group);
    byHand.ifPresent(words -> text.add("It was " + words + "."));
    if (byHand.isEmpty()) {
      cut.candidates().reasons(group, cut.link()).forEach(reason -> text.add(sentence(reason)));
      if (id == 0 && cut.candidates().isObject(group)) {
        text.add("It is below the least size.");
      }
    }
    List<int[]> parts = leaves.length > 1 ? cut.splitter().parts(leaves) : List.of();
    for (int part = 0; part < parts.size(); part++) {
      int role = PICKED + part;
      Arrays.stream(parts.get(part)).forEach(leaf -> roles[leaf] = role);
    }
    text.add(
        parts.isEmpty()
            ? "It has no parts."
            : "Split would give " + parts.size() + " parts (green).");
    return text.add(parent(cut, leaves, roles)).toString();
  }

  private static String parent(Cut cut, int[] leaves, int[] roles) {
    Tree tree = cut.tree();
    int parent = tree.parent()[cut.splitter().above(leaves)];
    boolean[] under = new boolean[tree.nodes() + 1];
    Set<Integer> others = new TreeSet<>();
    for (int node = parent; node > 0; node--) {
      under[node] = node == parent || under[tree.parent()[node]];
      if (under[node] && node < roles.length && roles[node] == 0) {
        roles[node] = PARENT;
        others.add(cut.ids()[node]);
      }
    }
    others.remove(0);
    String with =
        others.size() == 1
            ? "object " + others.iterator().next()
            : others.isEmpty() ? "no other object" : others.size() + " other objects";
    return parent == 0 ? "It has no parent." : "Its parent (magenta) also holds " + with + ".";
  }

  private static String several(Cut cut, List<int[]> leaves) {
    int first = cut.groups()[leaves.get(0)[0]];
    int second = cut.groups()[leaves.get(1)[0]];
    String text = leaves.size() + " are selected.";
    if (leaves.size() > 2 || Math.max(first, second) > cut.tree().nodes()) {
      return text;
    }
    return text
        + "\n"
        + cut.candidates()
            .between(first, second, cut.link())
            .map(Inspection::sentence)
            .orElse("No chain of objects joins them.");
  }

  private static String sentence(Reason reason) {
    boolean ofLink =
        reason.decision() == Reason.Decision.MERGED || reason.decision() == Reason.Decision.SPLIT;
    String what =
        switch (reason.decision()) {
          case KEPT -> "Kept";
          case DROPPED -> "Dropped";
          case MERGED -> "Its parts merged";
          case SPLIT -> "Split from its neighbour";
        };
    String turn =
        ofLink && reason.value() > 0 && Double.isFinite(reason.value())
            ? String.format(
                Locale.ROOT, ", turns at detail %.1f", -Math.log(reason.value()) / Math.log(2))
            : "";
    // Evidence above 0 is for keeping, and for splitting.
    int side =
        reason.decision() == Reason.Decision.KEPT || reason.decision() == Reason.Decision.SPLIT
            ? 1
            : -1;
    return String.format(Locale.ROOT, "%s (confidence %.2f%s).", what, reason.confidence(), turn)
        + factors("For", reason, side)
        + factors("Against", reason, -side);
  }

  private static String factors(String heading, Reason reason, int side) {
    String factors =
        reason.factors().stream()
            .filter(factor -> !factor.name().equals(Factor.PRIOR) && side * factor.evidence() > 0)
            .sorted(Comparator.comparingDouble(factor -> -Math.abs(factor.evidence())))
            .limit(FACTORS_SHOWN)
            .map(factor -> String.format(Locale.ROOT, "%s %.2f", factor.name(), factor.value()))
            .collect(Collectors.joining(", "));
    return factors.isEmpty() ? "" : "\n      " + heading + ": " + factors;
  }
}
