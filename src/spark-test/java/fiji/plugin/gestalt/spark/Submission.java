package fiji.plugin.gestalt.spark;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.testing.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.launcher.JavaModuleOptions;

/** The Spark jar, submitted to a cluster of two executor JVMs on loopback that it starts itself. */
final class Submission implements AutoCloseable {
  private static final Path BUILD = Path.of("target", "spark").toAbsolutePath();

  private final Process driver;
  private final Path log;

  Submission(Path folder, String... arguments) throws IOException {
    Path home = BUILD.resolve("home");
    // Its presence tells Spark's launcher that the jars are in home/jars.
    Files.writeString(home.resolve("RELEASE"), "");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(
        List.of(
            "-Xmx1g",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            home.resolve("jars") + File.separator + "*"));
    command.addAll(
        List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local-cluster[2,1,512]"));
    for (String setting :
        List.of(
            "executor.memory=512m",
            "executor.cores=1",
            "ui.enabled=false",
            "driver.host=127.0.0.1")) {
      command.addAll(List.of("--conf", "spark." + setting));
    }
    command.addAll(
        List.of(
            "--class", SparkBatch.class.getName(), BUILD.resolve("gestalt-spark.jar").toString()));
    command.addAll(List.of(arguments));
    log = Files.createTempFile(folder, "driver", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1"));
    driver = builder.start();
  }

  /** Kills one of its executors as soon as both run and something holds. */
  void killAnExecutorWhen(Predicate<String> ofLog) throws IOException, InterruptedException {
    while (!ofLog.test(log()) || executors().size() < 2) {
      assertTrue(driver.isAlive(), log());
      Thread.sleep(50);
    }
    executors().get(0).destroyForcibly();
  }

  Jvm finished() throws IOException, InterruptedException {
    return new Jvm(driver.waitFor(), log());
  }

  @Override
  public void close() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly();
  }

  /** The master and the workers live in the driver, so its only Java children are executors. */
  private List<ProcessHandle> executors() {
    return driver
        .children()
        .filter(child -> child.info().command().orElse("").contains("java"))
        .toList();
  }

  private String log() throws IOException {
    return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
  }
}
