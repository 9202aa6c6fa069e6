export function centreOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Allows half a pixel for rounding. */
export function contains(outer, inner) {
  const within = (start, length) =>
    inner[start] >= outer[start] - 0.5 &&
    inner[start] + inner[length] <= outer[start] + outer[length] + 0.5;
  return within('x', 'width') && within('y', 'height');
}

export function overlap(a, b) {
  const along = (start, length) =>
    a[start] < b[start] + b[length] && b[start] < a[start] + a[length];
  return along('x', 'width') && along('y', 'height');
}
