// The share of marker-positive nuclei in each field of a plate. Nuclei are in channel 1.
// The folder holds the fields, and examples.csv with some clicked nuclei of A1.tif.
plate = getArgument();
if (plate == "") plate = getDirectory("The plate");
out = plate + "/results";
model = out + "/marker.json";

if (!File.exists(model)) {
    File.makeDirectory(out);
    open(plate + "/A1.tif");
    examples = plate + "/examples.csv";
    run("Gestalt Classify", "channel=1 by=intensity examples=&examples model=&model");
}

// The low threshold gives every nucleus the nearer class, also in the dark corners.
first = nResults;
run("Gestalt Batch", "input=&plate out=&out results=classes "
    + "steps=[segment find=bright channel=1 classify model=&model threshold=0.01]");

for (row = first; row < nResults; row++) {
    if (getResultString("Class", row) == "positive") {
        share = d2s(100 * getResult("Share", row), 0) + "% positive";
        if (isNaN(getResult("Share", row))) share = "no nuclei";
        print(getResultString("File", row) + ": " + share);
    }
}
