// Tracks the objects of a movie, and prints the one that was least as projected.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
first = nResults;

// The slices of a plain stack are taken as frames.
Stack.getDimensions(width, height, channels, slices, frames);
if (frames == 1) run("Gestalt Track", "axis=time");
else run("Gestalt Track");

tracks = 0;
most = 0;
for (row = first; row < nResults; row++) {
    tracks = maxOf(tracks, getResult("Track", row));
    if (getResult("Novelty", row) > most) {
        most = getResult("Novelty", row);
        surprise = "track " + getResult("Track", row) + " in frame " + getResult("Frame", row);
    }
}
print("Tracks: " + tracks);
if (most > 0) print("Most novel: " + surprise);
