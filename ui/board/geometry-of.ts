import type { Geometry } from './geometry';
import { PolygonGeometry } from './polygon-geometry';
import { SquareGeometry } from './square-geometry';
import type { Tiles } from './tiles';

const known = new WeakMap<Tiles, Geometry>();

function build(tiles: Tiles): Geometry {
  const { mesh } = tiles;
  const liesAtAddress = (outline: [number, number][], index: number) => {
    const { x, y } = tiles.cell(index);
    return String(outline) === String([x, y, x + 1, y, x + 1, y + 1, x, y + 1]);
  };
  return !mesh || mesh.outlines.every(liesAtAddress)
    ? new SquareGeometry(tiles)
    : new PolygonGeometry(tiles, mesh);
}

export function geometryOf(tiles: Tiles): Geometry {
  const geometry = known.get(tiles) ?? build(tiles);
  known.set(tiles, geometry);
  return geometry;
}
