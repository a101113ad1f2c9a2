/** In metres, with y up. */
export type Point = { x: number; y: number; z: number };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** In degrees from x towards z, unless one is right above the other. */
export function bearing(from: Point, to: Point): number | undefined {
  const [x, z] = [to.x - from.x, to.z - from.z];
  return x || z ? (Math.atan2(z, x) * 180) / Math.PI : undefined;
}

/** Where so many metres along the points lead, and the point that comes next unless the walk is over. */
export function along(points: readonly Point[], metres: number): { point: Point; next?: Point } {
  let [from, left] = [points[0], Math.max(metres, 0)];
  for (const next of points.slice(1)) {
    const length = distance(from, next);
    if (left < length) {
      const mix = (axis: keyof Point): number => from[axis] + ((next[axis] - from[axis]) * left) / length;
      return { point: { x: mix("x"), y: mix("y"), z: mix("z") }, next };
    }
    [from, left] = [next, left - length];
  }
  return { point: { x: from.x, y: from.y, z: from.z } };
}
