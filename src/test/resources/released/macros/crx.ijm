// Finds what persists in a movie, and prints how many of its frames are alike.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
first = nResults;
run("Gestalt CrX", "inputs=frames no_stacks");

// The persistent map is now the current image.
setThreshold(0.5, 1);
print("Persistent area: " + getValue("Area limit"));

alike = 0;
for (row = first; row < nResults; row++) if (getResult("Cluster", row) == 1) alike++;
print("Frames in the largest cluster: " + alike);
