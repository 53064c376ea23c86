// Names the cells inside an outline, and tests whether each class keeps together.
// The folder holds section.tif, outline.roi, and examples.csv with some clicked cells.
folder = getArgument();
if (folder == "") folder = getDirectory("The folder of the section");
examples = folder + "/examples.csv";
classes = folder + "/results/classes";
patterns = folder + "/results/patterns";

open(folder + "/section.tif");
section = getImageID();
open(folder + "/outline.roi");
run("Gestalt Classify", "examples=&examples out=&classes");

// The outline is still selected, so chance places its cells inside it too.
selectImage(section);
first = nResults;
run("Gestalt Patterns", "classes=&classes out=&patterns");

for (row = first; row < nResults; row++) {
    if (getResultString("Of", row) == "classes" && getResult("P", row) < 0.05) {
        print(getResultString("Pattern", row) + " " + getResultString("Detail", row)
            + ": strength " + d2s(getResult("Strength", row), 2) + ", P " + d2s(getResult("P", row), 3));
    }
}
