// Counts the flat and edge blobs of the current image, or of the file given as the argument.
if (getArgument() != "") open(getArgument());
first = nResults;

run("Gestalt Blobs", "depth=1");

flat = 0;
edge = 0;
for (row = first; row < nResults; row++) {
    if (getResult("Level", row) == 0) {
        if (getResultString("Type", row) == "flat") flat++;
        else edge++;
    }
}
print("Flat blobs: " + flat);
print("Edge blobs: " + edge);
