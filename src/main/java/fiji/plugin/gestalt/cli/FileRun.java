package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.adapter.Form;
import fiji.plugin.gestalt.imagej.adapter.LayerCommand;
import fiji.plugin.gestalt.imagej.adapter.Option;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.Summary;
import ij.ImagePlus;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** One command over files and folders. A file that fails is named, and the others go on. */
final class FileRun {
  /** These have no effect without a screen, or have an option of their own. */
  private static final Set<String> UNLISTED = Set.of("out", "outlines", "manager");

  /** The summary is saved at least this often, so that a run that is killed leaves most of it. */
  private static final long SAVE_NANOSECONDS = 2_000_000_000L;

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
    for (Option option : form.options()) {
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
    List<String> settings = new ArrayList<>();
    List<Path> paths = new ArrayList<>();
    List<String> words = parsed.commandSpec().positionalParameters().get(0).getValue();
    for (String word : Objects.requireNonNullElse(words, List.<String>of())) {
      boolean isSetting = word.matches("(?s)\\w+=.*") || form.find(word).isPresent();
      if (isSetting && !new File(word).exists()) {
        settings.add(word);
      } else {
        paths.add(path(word));
      }
    }
    if (parsed.hasMatchedOption("--out")) {
      settings.add("out=" + parsed.matchedOptionValue("--out", ""));
    }
    LayerCommand command = form.command(settings);
    OutputFolder folder =
        command
            .folder()
            .orElseThrow(() -> new InputException("Name a folder for the results with --out DIR."));
    return run(form.word(), command, InputFiles.list(paths, folder, command.products()), folder);
  }

  private static Path path(String word) {
    try {
      return Path.of(word);
    } catch (InvalidPathException e) {
      throw new InputException(
          "Java cannot read the name " + word + " in this locale. Set LC_ALL=C.UTF-8.", e);
    }
  }

  private static int run(
      String word, LayerCommand command, Map<String, Path> files, OutputFolder folder) {
    folder.requireFree("", List.of());
    Summary summary = new Summary(folder);
    long saved = System.nanoTime();
    int status = 0;
    for (Map.Entry<String, Path> file : files.entrySet()) {
      String name = file.getValue().getFileName().toString();
      try {
        Outputs outputs = runOne(command, file.getValue(), file.getKey());
        summary.addDone(name, word, outputs);
        String count = outputs.facts().get("Count");
        System.out.println(
            (name + ": " + (count == null ? "done. " : count + " found. ") + outputs.notes())
                .strip());
      } catch (InputException e) {
        String cause = Objects.requireNonNull(e.getMessage());
        summary.addFailure(name, word, cause);
        System.err.println(cause.contains(name) ? cause : name + ": " + cause);
        status = Main.FAILED;
      }
      if (System.nanoTime() - saved > SAVE_NANOSECONDS) {
        summary.save();
        saved = System.nanoTime();
      }
    }
    summary.save();
    return status;
  }

  private static Outputs runOne(LayerCommand command, Path file, String id) {
    try {
      // A selection saved with the file is what was last drawn, not a request.
      ImagePlus image = ImageFiles.open(file);
      image.deleteRoi();
      return command.runAndSave(image, id, done -> {});
    } catch (OutOfMemoryError e) {
      throw new InputException(
          "There is too little memory to open " + file + ". " + Memory.ADVICE, e);
    }
  }
}
