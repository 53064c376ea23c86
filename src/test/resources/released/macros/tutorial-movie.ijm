// Counts the structures that stay in a movie, and those that come and go.
// Works on the current image, or on the file given as the argument.
if (getArgument() != "") open(getArgument());
movie = getImageID();
own = Overlay.size;
name = File.getNameWithoutExtension(getTitle());
getDimensions(width, height, channels, slices, frames);

// A structure must stay for about 10 frames to count as stable.
run("Gestalt CrX", "inputs=frames find=bright memory=10");

// The stable ones are outlined on the movie.
selectImage(movie);
print("Stable: " + (Overlay.size - own));

selectImage(name + ".transient");
first = nResults;
run("Gestalt Segment", "find=bright axis=time filters=whole min_size=1");
print("Transient: " + d2s((nResults - first) / (slices * frames), 1) + " in each frame");
