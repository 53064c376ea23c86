// Cuts the merge tree of a 2D image five times, and prints how much the largest region grows.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());

run("Gestalt Hierarchy", "cuts=5");

for (cut = 1; cut <= nSlices; cut++) {
    setSlice(cut);
    getRawStatistics(pixels, mean, min, max, spread, histogram);
    Array.getStatistics(histogram, least, largest);
    print("Cut " + cut + ": the largest region has " + largest + " pixels");
}
