package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.imagej.file.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.owasp.encoder.Encode;

/** Gathers a page that needs no other file and runs no script. */
final class HtmlReport {
  /** More would make a page that browsers open slowly. The table still has every image. */
  private static final int MOST_CARDS = 600;

  private final ReceiptStore store;
  private final List<Review> reviews;
  private final UsedOptions used;
  private final List<String> tables;

  /** The sizes of all objects, by their measure. */
  private final Map<String, TreeMap<Integer, Integer>> sizes = new TreeMap<>();

  /** Takes the reviews in order of name, and the names of the pooled tables. */
  HtmlReport(ReceiptStore store, List<Review> reviews, UsedOptions used, List<String> tables) {
    this.store = store;
    this.reviews = reviews;
    this.used = used;
    this.tables = tables;
    for (Review review : reviews) {
      ObjectSummary objects = review.steps().get(0).result().objects();
      objects
          .sizes()
          .forEach(
              (bin, count) ->
                  sizes
                      .computeIfAbsent(objects.measure(), key -> new TreeMap<>())
                      .merge(bin, count, Integer::sum));
    }
  }

  void write(OutputStream stream) throws IOException {
    new ReportPage(
            figures(),
            Stream.concat(Stream.of(Summary.NAME, Merge.USED_OPTIONS), tables.stream())
                .map(name -> new ReportPage.Link(address(name), name))
                .toList(),
            used.isMixed(),
            charts(),
            sections(),
            Math.max(0, reviews.size() - MOST_CARDS),
            used.steps().stream()
                .map(UsedOptions.Use::command)
                .distinct()
                .map(this::table)
                .toList(),
            used.steps().stream().map(HtmlReport::options).toList())
        .write(stream);
  }

  private List<Review> counted() {
    return reviews.stream().filter(review -> review.count() >= 0).toList();
  }

  private List<ReportPage.Total> figures() {
    List<ReportPage.Total> figures = new ArrayList<>();
    figures.add(figure("", reviews.size(), reviews.size() == 1 ? "image" : "images"));
    if (!counted().isEmpty()) {
      figures.add(figure("", counted().stream().mapToDouble(Review::count).sum(), "found"));
    }
    figures.add(
        figure(
            "doubtful",
            (double) reviews.stream().filter(Review::isDoubtful).count(),
            "to look at"));
    figures.add(
        figure("failed", (double) reviews.stream().filter(Review::failed).count(), "failed"));
    return figures;
  }

  private static ReportPage.Total figure(String kind, double number, String words) {
    return new ReportPage.Total(number > 0 ? kind : "", Chart.rounded(number), words);
  }

  private List<Chart> charts() {
    List<Chart> charts = new ArrayList<>();
    List<Review> counted = counted();
    if (counted.size() > 1) {
      List<Chart.Bar> bars =
          counted.stream()
              .map(
                  own ->
                      new Chart.Bar(
                          own.count(),
                          own.file() + ": " + Chart.rounded(own.count()),
                          !own.doubts().isEmpty()))
              .toList();
      charts.add(
          Chart.bars(
              "Count in each image",
              bars,
              List.of(counted.get(0).file(), counted.get(counted.size() - 1).file())));
    }
    sizes.forEach(
        (measure, all) ->
            charts.add(
                Chart.sizes(
                    measure + ", on a logarithmic scale", all, all.firstKey(), all.lastKey())));
    return charts;
  }

  private List<ReportPage.Section> sections() {
    Map<Boolean, List<ReportPage.Card>> cards =
        reviews.stream()
            .sorted(Comparator.comparingDouble(review -> -review.weight()))
            .limit(MOST_CARDS)
            .map(this::card)
            .collect(Collectors.partitioningBy(card -> card.doubts().isEmpty()));
    List<ReportPage.Card> doubted = cards.getOrDefault(false, List.of());
    return Stream.of(
            new ReportPage.Section("Look at these first", doubted),
            new ReportPage.Section(
                doubted.isEmpty() ? "Images" : "The other images",
                cards.getOrDefault(true, List.of())))
        .filter(section -> !section.cards().isEmpty())
        .toList();
  }

  private ReportPage.Card card(Review review) {
    List<Receipt> done = review.steps().stream().filter(Receipt::isDone).toList();
    ObjectSummary objects = review.steps().get(0).result().objects();
    return new ReportPage.Card(
        review.failed() ? "failed" : review.isDoubtful() ? "doubtful" : "",
        review.file(),
        review.doubts(),
        done.stream()
            .map(this::picture)
            .filter(picture -> Files.exists(picture.thumbnail()))
            .toList(),
        done.stream().map(HtmlReport::outcome).toList(),
        Stream.ofNullable(sizes.get(objects.measure()))
            .map(
                all ->
                    Chart.sizes(objects.measure(), objects.sizes(), all.firstKey(), all.lastKey()))
            .toList());
  }

  private ReportPage.Picture picture(Receipt step) {
    return new ReportPage.Picture(
        step.task().command(),
        Thumbnail.picture(step).map(HtmlReport::address).orElse(""),
        store.thumbnail(step.task()));
  }

  private static ReportPage.Entry outcome(Receipt step) {
    String count = step.fact("Count").isEmpty() ? "done" : step.fact("Count") + " found";
    String confidence =
        step.fact("Confidence").isEmpty() ? "" : ", confidence " + step.fact("Confidence");
    return new ReportPage.Entry(
        step.task().command(), count + confidence + ". " + step.result().note());
  }

  private ReportPage.Facts table(String command) {
    List<Receipt> rows =
        reviews.stream()
            .flatMap(review -> review.steps().stream())
            .filter(step -> step.task().command().equals(command))
            .toList();
    List<String> columns =
        rows.stream().flatMap(row -> row.result().facts().keySet().stream()).distinct().toList();
    return new ReportPage.Facts(
        command,
        columns,
        rows.stream()
            .map(
                row ->
                    new ReportPage.Row(
                        row.task().file(), columns.stream().map(row::fact).toList(), row.failure()))
            .toList());
  }

  private static ReportPage.Entry options(UsedOptions.Use use) {
    String files = use.files().size() == 1 ? use.files().get(0) : use.files().size() + " images";
    return new ReportPage.Entry(
        use.command() + ", Gestalt " + use.gestalt() + ", on " + files, use.text());
  }

  private static String address(String path) {
    return Stream.of(path.split("/", -1))
        .map(Encode::forUriComponent)
        .collect(Collectors.joining("/"));
  }
}
