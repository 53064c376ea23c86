// Traces the curves of an image, and prints their total length and the longest one.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
first = nResults;

run("Gestalt Curves", "find=auto min_length=20");

total = 0;
longest = first;
for (row = first; row < nResults; row++) {
    total += getResult("Length", row);
    if (getResult("Length", row) > getResult("Length", longest)) longest = row;
}
print("Curves: " + (nResults - first) + ", of total length " + round(total));
if (nResults > first) {
    print("Longest: " + getResultString("Shape", longest) + ", width " + d2s(getResult("Width", longest), 1));
}
