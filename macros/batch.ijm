// Segments every TIFF and PNG in a folder and saves the results. The argument is "INPUT|OUTPUT":
//   java -jar gestalt-standalone.jar macro batch.ijm 'images|results'
//   fiji --headless -macro batch.ijm 'images|results'
folders = split(getArgument(), "|");
if (folders.length != 2) exit("Give the argument as INPUT|OUTPUT.");
if (!File.isDirectory(folders[0])) exit(folders[0] + " is not a folder.");

setBatchMode(true);
names = Array.sort(getFileList(folders[0]));
for (i = 0; i < names.length; i++) {
    name = toLowerCase(names[i]);
    isResult = matches(name, ".*\\.(labels|levels|gradient|overlay)\\.[a-z]+");
    if (matches(name, "[^.].*\\.(tiff?|png)") && !isResult) {
        open(folders[0] + File.separator + names[i]);
        output = folders[1];
        run("Gestalt Segment", "outlines=none out=&output");
        close();
        close();
    }
}
// Fiji exits with 0 even after an error, so a calling script should look for this line.
print("Done: " + nResults + " objects");
