import type { Rect } from '../backend/generated/types';
import { Art } from './art';
import type { Brush } from './brush';
import { Camera } from './camera';
import { context2d } from './canvas';
import { paintFarView } from './far-view';
import { type Plan, SLIDE_MS } from './motion';
import { paintBurst, paintCell } from './paint';
import { type Palette, paletteOf } from './palette';
import { blockAround, cellCount, cellsOf, overlap } from './rect';
import { type Style, sceneOf } from './scene';
import { Sprites } from './sprites';
import { Tiles } from './tiles';

/** Past this many cells, copying pixels is faster than drawing each. */
export const MOST_CELLS_DRAWN_SINGLY = 4000;
/** In pixels. A smaller cell has no room for a shore. */
const SMALLEST_SHORE = 6;

/** Keeps the canvas equal to the scene, redrawing only what has changed. */
export class Renderer {
  readonly camera = new Camera();
  scene = sceneOf(new Tiles(0, 0));
  readonly style: Style = { dimsFinished: false, warnsOverflagged: false, isWon: false };
  private readonly context: CanvasRenderingContext2D;
  private art: Art;
  private palette: Palette;
  private paintedAt = 0;
  private sprites: Sprites | undefined;
  private readonly stale = new Set<number>();
  private isAllStale = true;
  private frame: number | undefined;

  constructor(canvas: HTMLCanvasElement, theme: string) {
    this.context = context2d(canvas);
    this.art = this.artFor(theme);
    this.palette = paletteOf(theme);
  }

  setTheme(theme: string): void {
    this.art = this.artFor(theme);
    this.palette = paletteOf(theme);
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

  animate({ slides, flourishes }: Plan): void {
    const { scene } = this;
    for (const slide of slides) {
      scene.slides.set(scene.tiles.index(slide.cell), slide);
      // A head start can reach back before the last frame.
      if (slide.begins <= this.paintedAt) this.touchArea(blockAround(slide.cell));
    }
    for (const each of flourishes) scene.flourishes.set(scene.tiles.index(each.cell), each);
  }

  /** Draws at once: waiting for an animation frame would add to the latency of a click. */
  paint(): void {
    const { camera, context, scene, style } = this;
    if (camera.width === 0 || camera.height === 0) return;
    const now = performance.now();
    const size = Math.max(1, camera.cell);
    if (this.sprites?.size !== size) this.sprites = this.spritesOf(size);
    const { sprites } = this;
    const isFar =
      camera.cell < SMALLEST_SHORE || cellCount(camera.visible) > MOST_CELLS_DRAWN_SINGLY;
    const shore = isFar ? undefined : sprites.shore;
    const brush = { context, camera, sprites, shore, scene, style, now };

    this.advanceMotion(now);
    if (this.isAllStale || (camera.cell < 1 && this.stale.size > 0)) this.paintAll(brush, isFar);
    else for (const index of this.stale) paintCell(brush, scene.tiles.cell(index));
    this.stale.clear();
    this.isAllStale = false;
    this.paintedAt = now;
    for (const each of scene.flourishes.values())
      if (each.kind === 'blast') paintBurst(brush, each);
    if (scene.slides.size > 0 || scene.flourishes.size > 0) this.paintSoon();
  }

  private paintAll(brush: Brush, isFar: boolean): void {
    const { camera, context, scene } = this;
    context.clearRect(0, 0, camera.width, camera.height);
    if (isFar) paintFarView(brush, scene.tiles);
    const cursor = scene.cursor && camera.cell >= 1 ? [scene.cursor] : [];
    for (const cell of isFar ? cursor : cellsOf(camera.visible)) paintCell(brush, cell);
  }

  /** Marks what moves as stale, and forgets what has finished. */
  private advanceMotion(now: number): void {
    const { scene, paintedAt } = this;
    for (const [index, { cell, kind, begins, ends }] of scene.slides) {
      if (now < begins) continue;
      // The shore moves as a top begins to leave, and once it has come back.
      const movesShore = kind === 'closes' ? now >= ends : paintedAt < begins;
      if (movesShore) this.touchArea(blockAround(cell));
      if (paintedAt < begins + SLIDE_MS || now >= ends) this.stale.add(index);
      if (now >= ends) scene.slides.delete(index);
    }
    for (const [index, { cell, kind, begins, ends }] of scene.flourishes) {
      if (now < begins) continue;
      this.stale.add(index);
      if (now >= ends) scene.flourishes.delete(index);
      if (kind !== 'blast') continue;
      // A blast on the rim spills off the board, where no cell is drawn over it.
      this.clear(blockAround(cell));
      this.touchArea(blockAround(cell));
    }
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

  private spritesOf(size: number): Sprites {
    const sprites = new Sprites(this.art, this.palette, size);
    // A zoom passes through many sizes, and only the last is worth preparing.
    setTimeout(() => {
      if (this.sprites === sprites && size >= SMALLEST_SHORE) sprites.shore?.prepare();
    }, 250);
    return sprites;
  }

  private dropSprites(): void {
    this.sprites = undefined;
    this.touchAll();
  }
}
