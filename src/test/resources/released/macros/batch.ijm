// Segments every image in a folder. The argument is "INPUT|OUTPUT":
//   java -jar gestalt-standalone.jar macro batch.ijm 'images|results'
//   fiji --headless -macro batch.ijm 'images|results'
folders = split(getArgument(), "|");
if (folders.length != 2) exit("Give the argument as INPUT|OUTPUT.");
input = folders[0];
output = folders[1];

// If a file fails, the others are done and then the macro ends here.
first = nResults;
run("Gestalt Batch", "input=&input out=&output steps=[segment find=auto] results=objects");

// Fiji exits with 0 even after an error, so a calling script should look for this line.
print("Done: " + (nResults - first) + " objects");
