import type { Camera } from './camera';
import type { Scene, Style } from './scene';
import type { Shore } from './shore';
import type { Sprites } from './sprites';

/** All that one frame is drawn with. */
export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  sprites: Sprites;
  /** Undefined on a plain grid, and from far away. */
  shore: Shore | undefined;
  scene: Scene;
  style: Style;
  now: number;
}
