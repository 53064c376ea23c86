#@ File input
#@ File (style = "directory") output
#@ CommandService commands

// Hands Segment's labels to Graphs, with no window and no file between them, and saves every table:
//   fiji --headless --run chain.groovy 'input="image.tif",output="results"'

import fiji.plugin.gestalt.command.GraphsCommand
import fiji.plugin.gestalt.command.SegmentCommand
import fiji.plugin.gestalt.imagej.file.ImageFiles

image = ImageFiles.open(input.toPath())
segment = commands.run(SegmentCommand, false, "image", image).get()
graphs = commands.run(GraphsCommand, false, "image", image, "labels", segment.getOutput("result")).get()

made = graphs.getOutput("outputs")
println made
println "${made.table("objects").size()} objects, ${segment.getOutput("outputs").rois().size()} ROIs"
output.mkdirs()
for (name in made.tableNames()) made.table(name).saveAs(new File(output, name + ".csv").path)
