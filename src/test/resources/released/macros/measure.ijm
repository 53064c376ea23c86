// Segments an image, then measures a blurred copy under the same labels.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
source = getImageID();

run("Gestalt Segment", "outlines=none");
labels = getTitle();
first = nResults;

selectImage(source);
run("Duplicate...", "title=blurred duplicate");
run("Gaussian Blur...", "sigma=2 stack");
run("Gestalt Measure", "labels=[" + labels + "]");

print("Measured: " + (nResults - first));
