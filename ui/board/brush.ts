import type { Camera } from './camera';
import type { Spot } from './geometry';
import type { Slide } from './motion';
import type { Palette } from './palette';
import type { Scene, Style } from './scene';
import type { Shore } from './shore';
import type { Sprites, Touch } from './sprites';
import type { Tile } from './tiles';

/** All that one frame is drawn with. */
export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  palette: Palette;
  sprites: Sprites;
  surface: Surface;
  /** Whether the cells are too many or too small to be drawn in full. */
  isFar: boolean;
  /** Undefined on a plain grid, and from far away. */
  shore: Shore | undefined;
  scene: Scene;
  style: Style;
  now: number;
}

/** The painting that differs between squares, which are sprites, and polygons, which are paths. */
export interface Surface {
  /** Polygons have none, since theirs is drawn for many cells at once. */
  paintGround?(brush: Brush, spot: Spot, tile: Tile): void;
  paintTouch(brush: Brush, spot: Spot, touch: Exclude<Touch, 'top'>): void;
  /** A top on the move, which hides `covered` of the cell, and the mark on it. */
  paintTop(brush: Brush, spot: Spot, slide: Slide, covered: number): void;
  /** Around a number with too many flags. */
  paintWarning(brush: Brush, spot: Spot): void;
  /** The plate under the struck mine, where its sprite has none. */
  paintFatal?(brush: Brush, spot: Spot): void;
  /** Comes last, and cuts off what does not belong to the board. */
  trim?(brush: Brush, spot: Spot): void;
}
