// Prints how the objects of an image are arranged, then finds where a line through it alternates.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
source = getImageID();
first = nResults;

run("Gestalt Patterns");

for (row = first; row < nResults; row++) {
    if (getResult("P", row) < 0.01) {
        print(getResultString("Of", row) + ": " + getResultString("Pattern", row)
            + ", strength " + d2s(getResult("Strength", row), 2));
    }
}

// The plot has become the current image.
selectImage(source);
makeLine(0, 20, getWidth() - 1, 20);
run("Gestalt Patterns", "regex=(ab){2,}");
run("Select None");
print("Alternating stretches: " + Overlay.size);
