package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.Progress;
import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import fiji.plugin.gestalt.command.adapter.Option;
import fiji.plugin.gestalt.image.InputException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** Hands a command line to Batch, and prints how each file fares. */
final class FileRun {
  /** These have no effect without a screen, or have an option of their own. */
  private static final Set<String> UNLISTED =
      Set.of("input", "results", "out", "outlines", "manager");

  /** The keys of Batch that every command takes here. */
  private static final List<String> OF_THE_RUN = List.of("subfolders", "names", "threads", "shard");

  private FileRun() {}

  static OptionSpec helpOption() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  static CommandSpec spec(Form form) {
    CommandSpec spec = CommandSpec.create().addOption(helpOption());
    spec.addOption(
        OptionSpec.builder("--out")
            .paramLabel("DIR")
            .type(String.class)
            .description("The folder for the results.")
            .build());
    spec.addPositional(
        PositionalParamSpec.builder()
            .arity("0..*")
            .paramLabel("FILE_OR_FOLDER")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .description("Images, and folders of images.")
            .build());
    List<String> keys = new ArrayList<>(List.of("%nKeys, with their defaults:"));
    Set<Option> options = new LinkedHashSet<>(form.options());
    Form batch = Form.of(BatchCommand.class);
    OF_THE_RUN.forEach(key -> options.add(batch.find(key).orElseThrow()));
    for (Option option : options) {
      if (!UNLISTED.contains(option.key())) {
        String choices =
            option.choices().isEmpty() ? "" : "  (" + String.join(", ", option.choices()) + ")";
        keys.add(
            "  "
                + option.key()
                + (option.kind() == Option.Kind.SWITCH ? "" : "=" + option.defaultText())
                + choices);
        keys.add(
            option
                .description()
                .replaceAll("(.{1,70})(?: |$)", "      $1%n")
                .replaceFirst("%n$", ""));
      }
    }
    spec.usageMessage()
        .customSynopsis("gestalt " + form.word() + " FILE_OR_FOLDER... --out DIR [key=value ...]")
        .description(form.description())
        .footer(keys.toArray(String[]::new));
    return spec;
  }

  static int run(Form form, ParseResult parsed) {
    Form batch = Form.of(BatchCommand.class);
    List<String> ofRun = new ArrayList<>();
    List<String> steps = new ArrayList<>(form.isTool() ? List.of() : List.of(form.word()));
    List<Path> paths = new ArrayList<>();
    List<String> words = parsed.commandSpec().positionalParameters().get(0).getValue();
    for (String word : Objects.requireNonNullElse(words, List.<String>of())) {
      String key = word.split("=", 2)[0].toLowerCase(Locale.ROOT);
      boolean isOfRun =
          form.isTool()
              ? batch.find(key).isPresent()
              : OF_THE_RUN.contains(key) || key.matches("out|overwrite");
      if (new File(word).exists() || !(isOfRun || isOfSteps(word, form))) {
        paths.add(path(word));
      } else {
        (isOfRun ? ofRun : steps).add(word);
      }
    }
    if (form.isTool() && !steps.isEmpty()) {
      throw new InputException(
          "Put " + steps.get(0) + " within steps, as in steps=\"segment find=bright\".");
    } else if (parsed.hasMatchedOption("--out")) {
      ofRun.add("out=" + parsed.matchedOptionValue("--out", ""));
    }
    Set<String> told = new HashSet<>();
    BatchCommand.Ending ending =
        batch.make(BatchCommand.class, ofRun).run(paths, steps, printer(told));
    ending.failures().stream().filter(line -> !told.contains(line)).forEach(System.err::println);
    System.out.println(ending.text());
    return ending.failures().isEmpty() ? 0 : Main.FAILED;
  }

  private static boolean isOfSteps(String word, Form form) {
    return word.matches("(?s)\\w+=.*")
        || form.find(word).isPresent()
        || (form.isTool() && MenuLine.all().stream().anyMatch(line -> line.word().equals(word)));
  }

  /** Adds each file's line to those that are told. */
  private static Progress.Listener printer(Set<String> told) {
    return new Progress.Listener() {
      @Override
      public void finished(Outcome outcome, Progress progress) {
        told.add(print(outcome, progress));
      }

      @Override
      public void sampling(int file, int files) {
        System.out.println("Choosing filters [" + file + " of " + files + "]");
      }
    };
  }

  private static String print(Outcome outcome, Progress progress) {
    String line = outcome.line();
    (outcome.failed() ? System.err : System.out)
        .println(line + (progress.files() > 1 ? " [" + progress.text() + "]" : ""));
    return line;
  }

  private static Path path(String word) {
    try {
      return Path.of(word);
    } catch (InvalidPathException e) {
      throw new InputException(
          "Java cannot read the name " + word + " in this locale. Set LC_ALL=C.UTF-8.", e);
    }
  }
}
