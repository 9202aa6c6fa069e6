import type { Rect } from '../backend/generated/types';
import { Art } from './art';
import { Camera } from './camera';
import { paintFarView } from './far-view';
import { BURST_MS, type Plan } from './motion';
import { type Brush, paintBursts, paintCell } from './paint';
import { blockAround, cellCount, cellsOf, overlap } from './rect';
import { sceneOf } from './scene';
import { context2d, Sprites } from './sprites';
import { Tiles } from './tiles';

/** Past this many cells, copying pixels is faster than drawing each. */
export const MOST_CELLS_DRAWN_SINGLY = 4000;

/** Keeps the canvas equal to the scene, redrawing only what has changed. */
export class Renderer {
  readonly camera = new Camera();
  scene = sceneOf(new Tiles(0, 0));
  private readonly context: CanvasRenderingContext2D;
  private art: Art;
  private sprites: Sprites | undefined;
  private readonly stale = new Set<number>();
  private isAllStale = true;
  private frame: number | undefined;

  constructor(canvas: HTMLCanvasElement, theme: string) {
    this.context = context2d(canvas);
    this.art = this.artFor(theme);
  }

  setTheme(theme: string): void {
    this.art = this.artFor(theme);
    this.dropSprites();
  }

  touch(index: number | undefined): void {
    if (index !== undefined) this.stale.add(index);
  }

  touchArea(area: Rect): void {
    const shown = overlap(area, this.camera.visible);
    if (cellCount(shown) > MOST_CELLS_DRAWN_SINGLY) this.touchAll();
    else for (const cell of cellsOf(shown)) this.stale.add(this.scene.tiles.index(cell));
  }

  touchAll(): void {
    this.isAllStale = true;
    this.paintSoon();
  }

  animate({ slides, bursts }: Plan): void {
    for (const slide of slides) this.scene.slides.set(this.scene.tiles.index(slide.cell), slide);
    this.scene.bursts.push(...bursts);
  }

  /** Draws at once: waiting for an animation frame would add to the latency of a click. */
  paint(): void {
    const { camera, context, scene } = this;
    if (camera.width === 0 || camera.height === 0) return;
    const now = performance.now();
    const size = Math.max(1, camera.cell);
    if (this.sprites?.size !== size) this.sprites = new Sprites(this.art, size);
    const brush = { context, camera, sprites: this.sprites };

    this.advanceMotion(now);
    if (this.isAllStale || (camera.cell < 1 && this.stale.size > 0)) this.paintAll(brush, now);
    else for (const index of this.stale) paintCell(brush, scene, scene.tiles.cell(index), now);
    this.stale.clear();
    this.isAllStale = false;
    paintBursts(brush, scene, now);
    if (scene.slides.size > 0 || scene.bursts.length > 0) this.paintSoon();
  }

  private paintAll(brush: Brush, now: number): void {
    const { camera, context, scene } = this;
    context.clearRect(0, 0, camera.width, camera.height);
    const isFar = camera.cell < 1 || cellCount(camera.visible) > MOST_CELLS_DRAWN_SINGLY;
    if (isFar) paintFarView(brush, scene.tiles);
    const cursor = scene.cursor && camera.cell >= 1 ? [scene.cursor] : [];
    for (const cell of isFar ? cursor : cellsOf(camera.visible)) paintCell(brush, scene, cell, now);
  }

  /** Marks what moves as stale, and forgets what has finished. */
  private advanceMotion(now: number): void {
    const { scene } = this;
    for (const [index, slide] of scene.slides) {
      this.stale.add(index);
      if (now >= slide.ends) scene.slides.delete(index);
    }
    for (const { cell, begins } of scene.bursts) {
      if (now < begins) continue;
      const area = blockAround(cell);
      // A burst on the rim spills off the board, where no cell is drawn over it.
      if (cellCount(overlap(area, scene.tiles.area)) < 9) this.clear(area);
      this.touchArea(area);
    }
    scene.bursts = scene.bursts.filter(({ begins }) => now < begins + BURST_MS);
  }

  private clear({ left, top, right, bottom }: Rect): void {
    const { x, y, cell } = this.camera;
    const [width, height] = [(right - left) * cell, (bottom - top) * cell];
    this.context.clearRect(x + left * cell, y + top * cell, width, height);
  }

  private paintSoon(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.paint();
    });
  }

  private artFor(theme: string): Art {
    const art = new Art(theme, () => this.dropSprites());
    // The first picture needs only a few images, and should not wait behind the others.
    setTimeout(() => art.preload(), 150);
    return art;
  }

  private dropSprites(): void {
    this.sprites = undefined;
    this.touchAll();
  }
}
