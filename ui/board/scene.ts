import type { Cell } from '../backend/generated/types';
import type { Burst, Slide } from './motion';
import type { Tiles } from './tiles';

/** All that the canvas shows. Cells are named by their index in `tiles`. */
export interface Scene {
  tiles: Tiles;
  hovered: number | undefined;
  pressed: ReadonlySet<number>;
  cursor: Cell | undefined;
  /** Where a known board is safe to begin. */
  start: number | undefined;
  slides: Map<number, Slide>;
  bursts: Burst[];
}

export function sceneOf(tiles: Tiles): Scene {
  return {
    tiles,
    hovered: undefined,
    pressed: new Set(),
    cursor: undefined,
    start: undefined,
    slides: new Map(),
    bursts: [],
  };
}
