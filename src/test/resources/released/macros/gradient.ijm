// The gradient of the current image, or of the file given as the argument, over 2 pixels each way.
if (getArgument() != "") open(getArgument());

run("Gestalt Gradient", "output=magnitude range=2");

getStatistics(area, mean);
print("Mean gradient: " + d2s(mean, 2));
