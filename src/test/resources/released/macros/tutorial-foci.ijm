// Foci per nucleus in volumes with nuclei in channel 1 and foci in channel 2.
// The folder holds the folders control and treated.
images = getArgument();
if (images == "") images = getDirectory("The folder above control and treated");
foci = images + "/results/foci";
nuclei = images + "/results/nuclei";

// One set of filters for all files, so that the groups are judged alike.
run("Gestalt Batch", "input=&images subfolders out=&foci "
    + "steps=[segment find=bright channel=2 filters=whole]");
first = nResults;
run("Gestalt Batch", "input=&images subfolders out=&nuclei results=objects "
    + "steps=[segment find=bright channel=1 filters=whole graphs children=&foci]");

groups = newArray("control", "treated");
for (i = 0; i < groups.length; i++) {
    count = 0;
    sum = 0;
    for (row = first; row < nResults; row++) {
        if (startsWith(getResultString("File", row), groups[i] + "/")) {
            count++;
            sum += getResult("Children", row);
        }
    }
    print(groups[i] + ": " + count + " nuclei, " + d2s(sum / count, 1) + " foci each");
}
