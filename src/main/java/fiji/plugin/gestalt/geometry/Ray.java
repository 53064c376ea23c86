package fiji.plugin.gestalt.geometry;

/** A point with a direction of length 1. */
public record Ray(float x, float y, float dx, float dy) {
  public static Ray of(float x, float y, float dx, float dy) {
    float length = Polyline.norm(dx, dy);
    return length > 0 ? new Ray(x, y, dx / length, dy / length) : new Ray(x, y, 1, 0);
  }

  public Ray reversed() {
    return new Ray(x, y, -dx, -dy);
  }

  public Ray advanced(float distance) {
    return new Ray(x + distance * dx, y + distance * dy, dx, dy);
  }

  public float cosine(Ray other) {
    return dx * other.dx + dy * other.dy;
  }

  /** How far ahead a point lies. */
  public float along(float otherX, float otherY) {
    return (otherX - x) * dx + (otherY - y) * dy;
  }

  /** How far to the left a point lies, if y points up. */
  public float across(float otherX, float otherY) {
    return (otherY - y) * dx - (otherX - x) * dy;
  }

  /** How far ahead this ray meets the line of another; not finite if they are parallel. */
  public float distanceTo(Ray other) {
    return other.across(x, y) / (dx * other.dy - dy * other.dx);
  }
}
