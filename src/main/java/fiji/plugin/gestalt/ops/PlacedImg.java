package fiji.plugin.gestalt.ops;

import java.util.function.UnaryOperator;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.img.ImgView;
import net.imglib2.type.Type;

/** An image that need not start at 0. ImgLib2's own view loses its corner when it is copied. */
final class PlacedImg<T extends Type<T>> extends ImgView<T> {
  private final Img<T> pixels;
  private final UnaryOperator<RandomAccessibleInterval<T>> view;

  @SuppressWarnings("deprecation") // It is the only constructor.
  PlacedImg(Img<T> pixels, UnaryOperator<RandomAccessibleInterval<T>> view) {
    super(view.apply(pixels), pixels.factory());
    this.pixels = pixels;
    this.view = view;
  }

  @Override
  public Img<T> copy() {
    return new PlacedImg<>(pixels.copy(), view);
  }
}
