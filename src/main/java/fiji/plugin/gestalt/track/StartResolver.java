package fiji.plugin.gestalt.track;

import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Explains the tracks that begin in mid-movie: as daughters, or as objects whose look changed. It
 * sees both ways in time, so a division is found even if mother or daughter was missed at first.
 */
final class StartResolver {
  /** The odds that an object's look changes beyond recognition, in logarithms. */
  private static final double CHANGES = -5;

  private final Projector projector;
  private final Lineage tracks;
  private final Sightings seen;
  private final Division division;
  private final int gap;

  /** A sighting's one successor, with {@code second} as none, or its two daughters. */
  private record Account(double gain, int from, int first, int second) {}

  private StartResolver(Projector projector, int gap) {
    this.projector = projector;
    this.gap = gap;
    tracks = projector.tracks();
    seen = tracks.sightings();
    division = new Division(projector);
  }

  static void mend(Projector projector, int gap, boolean divisions) {
    StartResolver resolver = new StartResolver(projector, gap);
    List<Account> accounts = new ArrayList<>();
    for (int start = resolver.seen.first(1); start < resolver.seen.count(); start++) {
      Workers.checkCancelled();
      if (resolver.tracks.previous(start) == Lineage.NONE) {
        resolver.accountsOf(start).stream()
            .filter(account -> account.gain > 0 && (divisions || account.second == Lineage.NONE))
            .forEach(accounts::add);
      }
    }
    accounts.sort(Comparator.comparingDouble(account -> -account.gain));
    resolver.accept(accounts);
  }

  private List<Account> accountsOf(int start) {
    List<Account> accounts = new ArrayList<>();
    int born = seen.frameOf(start);
    for (int frame = Math.max(0, born - 1 - gap); frame < born; frame++) {
      for (int from : projector.nearest(start, frame, Linker.NEAREST)) {
        int next = tracks.next(from);
        if (next != Lineage.NONE) {
          double gain = division.value(from, next, start) - link(from, next);
          accounts.add(new Account(gain, from, next, start));
        } else {
          accounts.add(new Account(link(from, start), from, start, Lineage.NONE));
          for (int later = born; later <= Math.min(seen.frames() - 1, frame + 1 + gap); later++) {
            Arrays.stream(projector.nearest(from, later, Linker.NEAREST))
                .filter(other -> other > start && tracks.previous(other) == Lineage.NONE)
                .mapToObj(
                    other -> new Account(division.value(from, start, other), from, start, other))
                .forEach(accounts::add);
          }
        }
      }
    }
    return accounts;
  }

  private double link(int from, int to) {
    return projector.where(from, to) + Math.max(CHANGES, projector.what(from, to));
  }

  private void accept(List<Account> accounts) {
    BitSet continued = new BitSet();
    BitSet explained = new BitSet();
    for (Account account : accounts) {
      int last = account.second == Lineage.NONE ? account.first : account.second;
      if (!continued.get(account.from) && !explained.get(account.first) && !explained.get(last)) {
        continued.set(account.from);
        explained.set(account.first);
        explained.set(last);
        if (account.second == Lineage.NONE) {
          tracks.link(account.from, account.first);
        } else {
          tracks.divide(account.from, account.first, account.second);
        }
      }
    }
  }
}
