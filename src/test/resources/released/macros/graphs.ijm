// Groups the objects of an image, and prints how many lie in each graph.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
first = nResults;

run("Gestalt Graphs", "by=size,brightness");

members = newArray(nResults - first + 1);
for (row = first; row < nResults; row++) members[getResult("Graph", row)] += 1;
print("In no graph: " + members[0]);
for (graph = 1; graph < members.length; graph++) {
    if (members[graph] > 0) print("Graph " + graph + ": " + members[graph] + " objects");
}
