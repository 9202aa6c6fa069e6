// The colours of a cell's ground.

import type { Brush } from './brush';
import { mix } from './colour';
import type { Geometry, Spot } from './geometry';
import { coverage } from './motion';
import type { Coat } from './palette';
import { modulo } from './rect';
import { shownTile } from './scene';
import { isDeep, isWet, type Tile } from './tiles';

export const FACET_SHADE = 0.11;
const SHADES = 128;

const shaded = new WeakMap<Coat, Coat[]>();

/** From 0 to 1. The sea deepens towards the bottom right, or swells if it has no edge. */
export function depthAt({ width, height, wraps }: Geometry, { x, y }: Spot): number {
  const [across, down] = [(x - 0.5) / width, (y - 0.5) / height];
  if (!wraps) return (across + 2 * down) / 3;
  return 0.45 + 0.1 * Math.cos(2 * Math.PI * across) + 0.15 * Math.cos(2 * Math.PI * down);
}

/** From 0 to 1, and unlike that of the cells beside it, which makes them easy to count. */
function facetOf(geometry: Geometry, { index, form }: Spot): number {
  const { forms } = geometry;
  if (forms.length > 1) return forms.indexOf(form) / (forms.length - 1);
  // Cells that are all alike are hexagons, which three shades tell apart.
  return modulo(Math.round(geometry.spot(index).x / form.box.right), 3) / 2;
}

function blend(from: Coat, to: Omit<Coat, 'margin'>, share: number): Coat {
  return { ...from, face: mix(from.face, to.face, share), line: mix(from.line, to.line, share) };
}

export function coatOf({ palette: { coats, sea }, scene }: Brush, spot: Spot, tile: Tile): Coat {
  if (!isWet(tile)) return coats.sand;
  if (isDeep(tile)) return coats.deep;
  if (!sea) return coats.water;
  const { geometry } = scene;
  const shade = depthAt(geometry, spot) * sea.deepestShade + facetOf(geometry, spot) * FACET_SHADE;
  const level = Math.max(0, Math.round(shade * SHADES));
  const levels = shaded.get(coats.water) ?? [];
  shaded.set(coats.water, levels);
  levels[level] ??= blend(coats.water, { face: sea.shade, line: sea.shade }, level / SHADES);
  return levels[level];
}

/** At this moment of the animation, in which water may be turning dark. */
export function shownCoat(brush: Brush, spot: Spot): Coat {
  const { scene, now } = brush;
  const coat = coatOf(brush, spot, shownTile(scene, spot.index, now));
  const slide = scene.slides.get(spot.index);
  if (slide?.kind !== 'sinks' || now < slide.begins) return coat;
  return blend(coat, coatOf(brush, spot, slide.cover), coverage(slide, now));
}
