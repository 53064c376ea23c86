// The mean length, direction and alignment of the bright fibres in each image of a folder.
images = getArgument();
if (images == "") images = getDirectory("The images");
out = images + "/results";

first = nResults;
run("Gestalt Batch", "input=&images out=&out steps=[curves find=bright min_length=5] results=curves");

for (row = first; row < nResults; row = next) {
    file = getResultString("File", row);
    length = 0;
    x = 0;
    y = 0;
    for (next = row; isOf(file, next); next++) {
        // Doubling the angles makes 0 and 180 degrees the same direction.
        angle = 2 * getResult("Orientation", next) * PI / 180;
        length += getResult("Length", next);
        x += getResult("Length", next) * cos(angle);
        y += getResult("Length", next) * sin(angle);
    }
    direction = (atan2(y, x) * 90 / PI + 180) % 180;
    print(file + ": " + (next - row) + " fibres of " + d2s(length / (next - row), 1) + " "
        + getResultString("Unit", row) + ", alignment " + d2s(sqrt(x * x + y * y) / length, 2)
        + " at " + round(direction) + " degrees");
}

function isOf(file, row) {
    if (row == nResults) return false;
    if (getResultString("File", row) == file) return true;
    return false;
}
