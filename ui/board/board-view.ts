import { signal } from '@preact/signals';
import type { Cell, Update } from '../backend/generated/types';
import type { Camera } from './camera';
import { planLoss, planSlides, planWin, type TileChange } from './motion';
import { cellCount, cellsOf, overlap, widened } from './rect';
import { MOST_CELLS_DRAWN_SINGLY, Renderer } from './renderer';
import { type Style, sceneOf } from './scene';
import { isCovered, STRUCK, type Tiles, ZERO } from './tiles';

/** Where the board lies on the canvas, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  width: number;
  height: number;
  isRoaming: boolean;
}

/** The board on a canvas. It knows no rules: it shows tiles and says where the pointer is. */
export class BoardView {
  readonly placement = signal<Placement>();
  readonly cursorSignal = signal<Cell>();
  isAnimated = false;
  private readonly renderer: Renderer;

  constructor(
    readonly canvas: HTMLCanvasElement,
    theme: string,
  ) {
    this.renderer = new Renderer(canvas, theme);
  }

  get tiles(): Tiles {
    return this.renderer.scene.tiles;
  }

  get camera(): Camera {
    return this.renderer.camera;
  }

  get cursor(): Cell | undefined {
    return this.renderer.scene.cursor;
  }

  setTheme(theme: string): void {
    this.renderer.setTheme(theme);
  }

  setDimsFinished(on: boolean): void {
    this.restyle('dimsFinished', on);
  }

  setWarnsOverflagged(on: boolean): void {
    this.restyle('warnsOverflagged', on);
  }

  setWon(on: boolean): void {
    this.restyle('isWon', on);
  }

  /** Matches the canvas's pixels to its size on the screen. */
  resize(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const { camera } = this.renderer;
    const pixels = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (pixels.width === camera.width && pixels.height === camera.height) return;
    Object.assign(this.canvas, pixels);
    this.look((camera) => camera.resize(this.canvas.width, this.canvas.height, devicePixelRatio));
    this.renderer.paint();
  }

  /** Moves the camera. */
  look(move: (camera: Camera) => void): void {
    const { camera } = this.renderer;
    move(camera);
    const { x, y, cell, ratio, isRoaming } = camera;
    const [width, height] = [(this.tiles.width * cell) / ratio, (this.tiles.height * cell) / ratio];
    this.placement.value = { left: x / ratio, top: y / ratio, width, height, isRoaming };
    this.renderer.touchAll();
  }

  showGame(tiles: Tiles, start: Cell | null): void {
    const { tiles: before, cursor } = this.renderer.scene;
    const isSameSize = before.width === tiles.width && before.height === tiles.height;
    this.renderer.scene = {
      ...sceneOf(tiles),
      cursor: isSameSize ? cursor : undefined,
      start: start ? tiles.index(start) : undefined,
    };
    this.look((camera) => {
      camera.showBoard(tiles.width, tiles.height);
      if (start) camera.bringIntoView(start);
    });
    if (before.width > 0) {
      const changes = this.changesToAnimate(tiles, (cell) => (isSameSize ? before.at(cell) : ZERO));
      const { left, top } = this.renderer.camera.visible;
      this.renderer.animate(planSlides(changes, { x: left, y: top }, performance.now()));
    }
    this.renderer.paint();
  }

  showUpdate({ effect, origin, progress }: Update, before: Tiles | undefined): void {
    const { renderer } = this;
    const pressed = new Set(progress.pressed.map((cell) => this.tiles.index(cell)));
    for (const index of [...renderer.scene.pressed, ...pressed]) renderer.touch(index);
    renderer.scene.pressed = pressed;
    renderer.style.isWon = progress.phase === 'won';
    if (progress.phase === 'lost') renderer.scene.struck = this.tiles.find(STRUCK);
    const changes =
      before && origin ? this.changesToAnimate(before, (cell) => before.at(cell)) : [];
    const plan = renderer.style.isWon ? planWin : progress.phase === 'lost' ? planLoss : planSlides;
    if (origin) {
      // A mark shows at once, even on a top that is still sliding down.
      if (effect === 'mark') renderer.scene.slides.delete(this.tiles.index(origin));
      renderer.animate(plan(changes, origin, performance.now()));
    }
    // The end of a game changes the whole board, and draws each cell as it gets there.
    const sweeps = plan !== planSlides && changes.length > 0;
    if (before && !sweeps) renderer.touchArea(widened(before.area));
    renderer.paint();
  }

  /** Shows the tiles as they now are, and drops any animation. */
  redraw(): void {
    const { renderer, tiles, cursor } = this;
    renderer.scene = { ...sceneOf(tiles), cursor };
    renderer.touchAll();
    renderer.paint();
  }

  /** A point of the window in cells, or undefined if it is not on the board. */
  pointAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell | undefined {
    return this.renderer.camera.pointOnBoard(...this.canvasPoint(clientX, clientY));
  }

  isCoveredAt(point: Cell | undefined): boolean {
    return (
      point !== undefined &&
      isCovered(this.tiles.at({ x: Math.floor(point.x), y: Math.floor(point.y) }))
    );
  }

  canvasPoint(clientX: number, clientY: number): [number, number] {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { ratio } = this.renderer.camera;
    return [(clientX - left) * ratio, (clientY - top) * ratio];
  }

  hover(cell: Cell | undefined): void {
    const { renderer } = this;
    const index = cell && renderer.camera.cell >= 1 ? this.tiles.index(cell) : undefined;
    if (index === renderer.scene.hovered) return;
    renderer.touch(renderer.scene.hovered);
    renderer.touch(index);
    renderer.scene.hovered = index;
    renderer.paint();
  }

  moveCursor(cell: Cell | undefined): void {
    const { renderer, cursor } = this;
    if (!cursor && !cell) return;
    for (const end of [cursor, cell]) renderer.touch(end && this.tiles.index(end));
    renderer.scene.cursor = cell;
    this.cursorSignal.value = cell;
    if (cell && renderer.camera.isRoaming) this.look((camera) => camera.bringIntoView(cell));
    renderer.paint();
  }

  /** The middle of what is in sight. */
  get centre(): Cell {
    const { left, top, right, bottom } = this.renderer.camera.visible;
    return { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) };
  }

  private restyle(name: keyof Style, on: boolean): void {
    if (this.renderer.style[name] === on) return;
    this.renderer.style[name] = on;
    this.renderer.touchAll();
  }

  /** Every cell of the area that is in sight, changed or not. */
  private changesToAnimate({ area }: Tiles, tileBefore: (cell: Cell) => number): TileChange[] {
    const { visible } = this.renderer.camera;
    if (!this.isAnimated || cellCount(visible) > MOST_CELLS_DRAWN_SINGLY) return [];
    return cellsOf(overlap(area, visible)).map((cell) => ({
      cell,
      from: tileBefore(cell),
      to: this.tiles.at(cell),
    }));
  }
}
