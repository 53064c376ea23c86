// Counts the objects in the current image, or in the file given as the argument.
if (getArgument() != "") open(getArgument());

run("Gestalt Segment", "find=auto min_size=5 exclude");

// The label image is now the current image, and Results has a row for each object.
print("Objects: " + nResults);
if (nResults > 0) print("Area of the first: " + getResult("Area", 0));
