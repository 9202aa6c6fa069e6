import type { Cell } from '../backend/generated/types';
import type { Geometry } from './geometry';
import { geometryOf } from './geometry-of';
import type { Flourish, Slide } from './motion';
import { STRUCK, type Tile, type Tiles } from './tiles';

/** All that the canvas shows. Cells are named by their index in `tiles`. */
export interface Scene {
  tiles: Tiles;
  geometry: Geometry;
  hovered: number | undefined;
  pressed: ReadonlySet<number>;
  cursor: Cell | undefined;
  /** The neighbours of the number that is pointed at. */
  counted: ReadonlySet<number>;
  /** Where a known board is safe to begin. */
  start: number | undefined;
  /** The mine that lost the game. */
  struck: Cell | undefined;
  slides: Map<number, Slide>;
  flourishes: Map<number, Flourish>;
}

/** What changes the look of tiles, and outlasts a scene. */
export interface Style {
  dimsFinished: boolean;
  warnsOverflagged: boolean;
  isWon: boolean;
}

/** The tile that lies in a cell at this moment of the animation, under any top that is moving. */
export function shownTile({ tiles, slides }: Scene, index: number, now: number): Tile {
  const slide = slides.get(index);
  if (!slide) return tiles.codes[index] ?? 0;
  return slide.kind !== 'closes' && now < slide.begins ? slide.cover : slide.under;
}

export function sceneOf(tiles: Tiles): Scene {
  return {
    tiles,
    geometry: geometryOf(tiles),
    hovered: undefined,
    pressed: new Set(),
    cursor: undefined,
    counted: new Set(),
    start: undefined,
    struck: tiles.find(STRUCK),
    slides: new Map(),
    flourishes: new Map(),
  };
}
