import { signal } from '@preact/signals';
import type { Cell, Rect } from '../backend/generated/types';
import { Art } from './art';
import type { Brush } from './brush';
import { Camera } from './camera';
import { context2d } from './canvas';
import { SHORE_REACH } from './coast';
import { countedIn } from './counted';
import { paintFarView } from './far-view';
import type { Spot } from './geometry';
import { type Plan, SLIDE_MS } from './motion';
import { paintBurst, paintCell } from './paint';
import { type Palette, paletteOf } from './palette';
import { PolygonGeometry } from './polygon-geometry';
import { PolygonPainter } from './polygon-painter';
import { polygonSurface } from './polygon-surface';
import { boxAround, cellCount, cellsOf, moved, overlap, widened } from './rect';
import { type Style, sceneOf } from './scene';
import { Sprites } from './sprites';
import { squareSurface } from './square-surface';
import { Tiles } from './tiles';

/** Past this many cells, copying pixels is faster than drawing each. */
export const MOST_CELLS_DRAWN_SINGLY = 4000;
/** In pixels. A smaller cell has no room for a shore. */
const SMALLEST_SHORE = 6;
/** In cells, from the centre of the struck mine. */
const BLAST_REACH = 1.5;

/** Keeps the canvas equal to the scene, redrawing only what has changed. */
export class Renderer {
  readonly camera = new Camera();
  /** The neighbours of the number that is pointed at. */
  readonly counted = signal<ReadonlySet<number>>(new Set());
  scene = sceneOf(new Tiles(0, 0));
  readonly style: Style = { dimsFinished: false, warnsOverflagged: false, isWon: false };
  private readonly context: CanvasRenderingContext2D;
  private art: Art;
  private palette: Palette;
  private paintedAt = 0;
  /** Where the board was in the last frame. */
  private painted = { x: 0, y: 0, cell: 0 };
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

  /** Also the cells whose shore it shares. */
  touchShore(cell: Cell): void {
    const { geometry, tiles } = this.scene;
    const spot = geometry.spot(tiles.index(cell));
    this.touchBox(widened(moved(spot.form.box, spot), SHORE_REACH));
  }

  /** Only plain squares lie in the area of their addresses. */
  touchArea(area: Rect): void {
    const shown = overlap(area, this.camera.visible);
    if (cellCount(shown) > MOST_CELLS_DRAWN_SINGLY) this.touchAll();
    else for (const cell of cellsOf(shown)) this.stale.add(this.scene.tiles.index(cell));
  }

  touchAll(): void {
    this.isAllStale = true;
    this.paintSoon();
  }

  /** The next frame finds out how the camera has moved. */
  followCamera(): void {
    this.paintSoon();
  }

  animate({ slides, flourishes }: Plan): void {
    const { scene } = this;
    for (const slide of slides) {
      scene.slides.set(scene.tiles.index(slide.cell), slide);
      // A head start can reach back before the last frame.
      if (slide.begins <= this.paintedAt) this.touchShore(slide.cell);
    }
    for (const each of flourishes) scene.flourishes.set(scene.tiles.index(each.cell), each);
  }

  /** Draws at once: waiting for an animation frame would add to the latency of a click. */
  paint(): void {
    const { camera, context, palette, scene, style } = this;
    if (camera.width === 0 || camera.height === 0) return;
    const now = performance.now();
    const size = Math.max(1, camera.cell);
    if (this.sprites?.size !== size) this.sprites = this.spritesOf(size);
    const { sprites } = this;
    const isFar =
      camera.cell < SMALLEST_SHORE || cellCount(camera.visible) > MOST_CELLS_DRAWN_SINGLY;
    const shore = isFar ? undefined : sprites.shore;
    const { geometry } = scene;
    const surface = geometry.isGrid ? squareSurface : polygonSurface;
    const brush = { context, camera, palette, sprites, surface, isFar, shore, scene, style, now };

    this.followPointer();
    const shift = { x: camera.x - this.painted.x, y: camera.y - this.painted.y };
    if (camera.cell !== this.painted.cell || this.stale.size > MOST_CELLS_DRAWN_SINGLY) {
      this.isAllStale = true;
    }
    if (geometry instanceof PolygonGeometry) this.paintPolygons(brush, geometry, shift);
    else this.paintSquares(brush, shift);
    this.stale.clear();
    this.isAllStale = false;
    this.paintedAt = now;
    this.painted = { x: camera.x, y: camera.y, cell: camera.cell };
    for (const [index, each] of scene.flourishes) {
      if (each.kind !== 'blast') continue;
      for (const spot of this.blastSpots(index)) paintBurst(brush, spot, each);
    }
    if (scene.slides.size > 0 || scene.flourishes.size > 0) this.paintSoon();
  }

  private paintPolygons(brush: Brush, geometry: PolygonGeometry, shift: Cell): void {
    const painter = new PolygonPainter(brush, geometry);
    if (!this.isAllStale && (shift.x || shift.y)) painter.scroll(shift);
    this.advanceMotion(brush.now);
    if (this.isAllStale) painter.paintAll();
    else painter.paintSpots(this.spotsOf(this.stale));
  }

  private paintSquares(brush: Brush, shift: Cell): void {
    const { camera, context, scene } = this;
    this.advanceMotion(brush.now);
    const hasTinyChange = camera.cell < 1 && this.stale.size > 0;
    if (!(this.isAllStale || shift.x || shift.y || hasTinyChange)) {
      for (const spot of this.spotsOf(this.stale)) paintCell(brush, spot);
      return;
    }
    context.clearRect(0, 0, camera.width, camera.height);
    if (brush.isFar) paintFarView(brush);
    const cursor = scene.cursor && camera.cell >= 1 ? [scene.tiles.index(scene.cursor)] : [];
    const spots = brush.isFar ? this.spotsOf(cursor) : scene.geometry.spotsIn(camera.visible);
    for (const spot of spots) paintCell(brush, spot);
  }

  /** Every place where these cells are in sight. */
  private spotsOf(indices: Iterable<number>): Spot[] {
    const { visible } = this.camera;
    return [...indices].flatMap((index) => this.scene.geometry.spotsOf(index, visible));
  }

  private blastSpots(index: number): Spot[] {
    return this.scene.geometry.spotsOf(index, widened(this.camera.visible, BLAST_REACH));
  }

  private touchBox(box: Rect): void {
    for (const { index } of this.scene.geometry.spotsIn(box)) this.stale.add(index);
  }

  private followPointer(): void {
    const { scene } = this;
    const [before, counted] = [scene.counted, countedIn(scene)];
    for (const index of [...before, ...counted]) {
      if (before.has(index) !== counted.has(index)) this.stale.add(index);
    }
    scene.counted = counted;
    this.counted.value = counted;
  }

  /** Marks what moves as stale, and forgets what has finished. */
  private advanceMotion(now: number): void {
    const { scene, paintedAt } = this;
    for (const [index, { cell, kind, begins, ends }] of scene.slides) {
      if (now < begins) continue;
      // The shore moves as a top begins to leave, and once it has come back.
      const movesShore = kind === 'closes' ? now >= ends : paintedAt < begins;
      if (movesShore) this.touchShore(cell);
      if (paintedAt < begins + SLIDE_MS || now >= ends) this.stale.add(index);
      if (now >= ends) scene.slides.delete(index);
    }
    for (const [index, { kind, begins, ends }] of scene.flourishes) {
      if (now < begins) continue;
      this.stale.add(index);
      if (now >= ends) scene.flourishes.delete(index);
      if (kind !== 'blast') continue;
      for (const spot of this.blastSpots(index)) {
        // A blast on the rim spills off the board, where no cell is drawn over it.
        const box = boxAround(spot, BLAST_REACH);
        const { left, top, right, bottom } = this.camera.pixelsOf(box);
        this.context.clearRect(left, top, right - left, bottom - top);
        this.touchBox(box);
      }
    }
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
      if (this.sprites === sprites && size >= SMALLEST_SHORE && this.scene.geometry.isGrid)
        sprites.shore?.prepare();
    }, 250);
    return sprites;
  }

  private dropSprites(): void {
    this.sprites = undefined;
    this.touchAll();
  }
}
