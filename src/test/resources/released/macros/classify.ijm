// Names every object "small" or "large" from one example of each, and prints the counts.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
source = getImageID();

// You would click the examples. Here they are the smallest and the largest object.
first = nResults;
run("Gestalt Segment", "outlines=none");
close();
selectImage(source);
smallest = first;
largest = first;
for (row = first; row < nResults; row++) {
    if (getResult("Area", row) < getResult("Area", smallest)) smallest = row;
    if (getResult("Area", row) > getResult("Area", largest)) largest = row;
}
addExample(smallest, "small");
addExample(largest, "large");

first = nResults;
run("Gestalt Classify", "examples=overlay");

classes = newArray("small", "large", "unknown");
for (i = 0; i < classes.length; i++) {
    count = 0;
    for (row = first; row < nResults; row++) {
        if (getResultString("Class", row) == classes[i]) count++;
    }
    print(classes[i] + ": " + count);
}

function addExample(row, name) {
    x = getResult("X", row);
    y = getResult("Y", row);
    toUnscaled(x, y);
    makePoint(x, y);
    Roi.setName(name);
    Overlay.addSelection();
    run("Select None");
}
