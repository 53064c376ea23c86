package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.imagej.file.Summary;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.owasp.encoder.Encode;

/** A page that needs no other file and runs no script. All text from users passes {@link #tag}. */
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
    Writer page = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    try (InputStream head =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report-head.html"))) {
      head.transferTo(stream);
    }
    page.write(overview());
    List<Review> ranked =
        reviews.stream().sorted(Comparator.comparingDouble(review -> -review.weight())).toList();
    for (int i = 0; i < Math.min(MOST_CARDS, ranked.size()); i++) {
      boolean doubted = !ranked.get(i).doubts().isEmpty();
      if (i == 0 || doubted == ranked.get(i - 1).doubts().isEmpty()) {
        String title = doubted ? "Look at these first" : i == 0 ? "Images" : "The other images";
        page.write((i == 0 ? "" : "</div>") + tag("h2", title) + "<div class=\"cards\">\n");
      }
      page.write(card(ranked.get(i)));
    }
    page.write(ranked.isEmpty() ? "" : "</div>");
    if (ranked.size() > MOST_CARDS) {
      page.write(tag("p", ranked.size() - MOST_CARDS + " more images are in the table below."));
    }
    for (String command : used.steps().stream().map(UsedOptions.Use::command).distinct().toList()) {
      table(command, page);
    }
    page.write(options() + "</body>\n</html>\n");
    page.flush();
  }

  private String overview() {
    List<Review> counted = reviews.stream().filter(review -> review.count() >= 0).toList();
    StringBuilder html = new StringBuilder(tag("h1", "Gestalt report") + "<ul class=\"figures\">");
    html.append(figure("", reviews.size(), reviews.size() == 1 ? "image" : "images"));
    if (!counted.isEmpty()) {
      html.append(figure("", counted.stream().mapToDouble(Review::count).sum(), "found"));
    }
    html.append(
        figure(
            "doubtful",
            (double) reviews.stream().filter(Review::isDoubtful).count(),
            "to look at"));
    html.append(
        figure("failed", (double) reviews.stream().filter(Review::failed).count(), "failed"));
    html.append("</ul><p>");
    for (String name :
        Stream.concat(Stream.of(Summary.NAME, Merge.USED_OPTIONS), tables.stream()).toList()) {
      html.append(link(name, Encode.forHtml(name))).append(' ');
    }
    html.append("</p>");
    if (used.isMixed()) {
      html.append(
          "<p class=\"warning\">These results were not all made with the same options and version. See the foot of the page.</p>");
    }
    html.append("<div class=\"charts\">");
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
      html.append(
          Chart.bars(
              "Count in each image",
              bars,
              List.of(counted.get(0).file(), counted.get(counted.size() - 1).file())));
    }
    sizes.forEach(
        (measure, all) ->
            html.append(
                Chart.sizes(
                    measure + ", on a logarithmic scale", all, all.firstKey(), all.lastKey())));
    return html.append("</div>\n").toString();
  }

  private static String figure(String kind, double number, String words) {
    return "<li class=\""
        + (number > 0 ? kind : "")
        + "\">"
        + tag("b", Chart.rounded(number))
        + " "
        + words
        + "</li>";
  }

  private String card(Review review) throws IOException {
    String kind = review.failed() ? "failed" : review.isDoubtful() ? "doubtful" : "";
    StringBuilder html =
        new StringBuilder("<article class=\"" + kind + "\">" + tag("h3", review.file()));
    review.doubts().forEach(doubt -> html.append(tag("strong", doubt)));
    List<Receipt> done = review.steps().stream().filter(Receipt::isDone).toList();
    html.append("<div class=\"pictures\">");
    for (Receipt step : done) {
      Path thumbnail = store.thumbnail(step.task());
      if (Files.exists(thumbnail)) {
        String picture =
            "<img alt=\""
                + Encode.forHtml(step.task().command())
                + "\" title=\""
                + Encode.forHtml(step.task().command())
                + "\" src=\"data:image/jpeg;base64,"
                + Base64.getEncoder().encodeToString(Files.readAllBytes(thumbnail))
                + "\">";
        html.append(Thumbnail.picture(step).map(whole -> link(whole, picture)).orElse(picture));
      }
    }
    html.append("</div>");
    for (Receipt step : done) {
      String count = step.fact("Count").isEmpty() ? "done" : step.fact("Count") + " found";
      String confidence =
          step.fact("Confidence").isEmpty() ? "" : ", confidence " + step.fact("Confidence");
      html.append("<p>").append(tag("b", step.task().command())).append(' ');
      html.append(Encode.forHtml(count + confidence + ". " + step.result().note())).append("</p>");
    }
    ObjectSummary objects = review.steps().get(0).result().objects();
    TreeMap<Integer, Integer> all = sizes.get(objects.measure());
    if (all != null) {
      html.append(Chart.sizes(objects.measure(), objects.sizes(), all.firstKey(), all.lastKey()));
    }
    return html.append("</article>\n").toString();
  }

  private void table(String command, Writer page) throws IOException {
    List<Receipt> rows =
        reviews.stream()
            .flatMap(review -> review.steps().stream())
            .filter(step -> step.task().command().equals(command))
            .toList();
    List<String> columns =
        rows.stream().flatMap(row -> row.result().facts().keySet().stream()).distinct().toList();
    page.write(
        "<details>" + tag("summary", "Table of " + command) + "<table><tr>" + tag("th", "File"));
    page.write(
        columns.stream().map(column -> tag("th", column)).collect(Collectors.joining())
            + "<th></th></tr>\n");
    for (Receipt row : rows) {
      page.write("<tr>" + tag("th", row.task().file()));
      page.write(
          columns.stream()
              .map(column -> tag("td", row.fact(column)))
              .collect(Collectors.joining()));
      page.write(tag("td", row.failure()) + "</tr>\n");
    }
    page.write("</table></details>\n");
  }

  private String options() {
    StringBuilder html = new StringBuilder(tag("h2", "Options") + "<dl>");
    for (UsedOptions.Use use : used.steps()) {
      int files = use.files().size();
      html.append(
          tag(
              "dt",
              use.command()
                  + ", Gestalt "
                  + use.gestalt()
                  + ", on "
                  + (files == 1 ? use.files().get(0) : files + " images")));
      html.append("<dd>").append(tag("code", use.text())).append("</dd>");
    }
    return html.append("</dl>\n").toString();
  }

  private static String link(String path, String html) {
    String address =
        Stream.of(path.split("/", -1))
            .map(Encode::forUriComponent)
            .collect(Collectors.joining("/"));
    return "<a href=\"./" + address + "\">" + html + "</a>";
  }

  private static String tag(String name, String text) {
    return "<" + name + ">" + Encode.forHtml(text) + "</" + name + ">";
  }
}
