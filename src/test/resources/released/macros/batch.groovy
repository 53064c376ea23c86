#@ File (style = "directory") input
#@ File (style = "directory") output
#@ CommandService commands

// Segments every image in a folder and saves the results:
//   fiji --headless --run batch.groovy 'input="images",output="results"'

import fiji.plugin.gestalt.command.SegmentCommand
import fiji.plugin.gestalt.imagej.file.ImageFiles

failures = 0
for (file in input.listFiles().sort().findAll { ImageFiles.isInput(it.toPath()) }) {
    try {
        image = ImageFiles.open(file.toPath())
        module = commands.run(SegmentCommand, false, "image", image, "out", output, "outlines", "none").get()
        println "${file.name}: ${module.getOutput("table").size()} objects"
    } catch (Exception e) {
        cause = e
        while (cause.cause != null) cause = cause.cause
        System.err.println "${file.name}: ${cause.message}"
        failures++
    }
}

// Fiji exits with 0 even after an error, so a headless run sets its own status.
if (failures > 0 && java.awt.GraphicsEnvironment.isHeadless()) System.exit(1)
