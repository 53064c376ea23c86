// Replays edits as the Explore window records them: here it deletes the object in the top left.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
source = getImageID();

// With options the command shows no window. Without edits it finds what Segment finds.
first = nResults;
run("Gestalt Explore", "detail=0");
found = nResults - first;
if (found == 0) exit("There are no objects.");
x = getResult("X", first);
y = getResult("Y", first);
close();

selectImage(source);
toUnscaled(x, y);
first = nResults;
run("Gestalt Explore", "detail=0 edits=[delete " + floor(x) + "," + floor(y) + "]");
print("Found " + found + ", and " + (nResults - first) + " after the edits");
