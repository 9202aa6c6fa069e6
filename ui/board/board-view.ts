import { signal } from '@preact/signals';
import type { Cell, Update } from '../backend/generated/types';
import type { Camera } from './camera';
import type { Geometry } from './geometry';
import { planLoss, planSlides, planWin, type TileChange } from './motion';
import { boxAround, cellCount, cellsOf, overlap, union, widened } from './rect';
import { MOST_CELLS_DRAWN_SINGLY, Renderer } from './renderer';
import { type Style, sceneOf } from './scene';
import { isCovered, isWet, STRUCK, type Tiles, ZERO } from './tiles';

/** Where one whole board lies on the canvas, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  width: number;
  height: number;
  cell: number;
  isRoaming: boolean;
}

export const shownView = signal<BoardView>();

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

  get geometry(): Geometry {
    return this.renderer.scene.geometry;
  }

  get camera(): Camera {
    return this.renderer.camera;
  }

  get cursor(): Cell | undefined {
    return this.renderer.scene.cursor;
  }

  get counted(): ReadonlySet<number> {
    return this.renderer.counted.value;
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
    this.renderer.touchAll();
    this.renderer.paint();
  }

  /** Moves the camera. */
  look(move: (camera: Camera) => void): void {
    const { camera } = this.renderer;
    const { x, y, cell: cellBefore } = camera;
    move(camera);
    const { frame, cell, ratio, isRoaming } = camera;
    this.placement.value = {
      left: frame.left / ratio,
      top: frame.top / ratio,
      width: (frame.right - frame.left) / ratio,
      height: (frame.bottom - frame.top) / ratio,
      cell: cell / ratio,
      isRoaming,
    };
    if (camera.x !== x || camera.y !== y || cell !== cellBefore) this.hover(undefined);
    this.renderer.followCamera();
  }

  /** Pans to a cell, if the board does not simply fit. */
  bringIntoView(cell: Cell): void {
    if (!this.camera.isRoaming) return;
    this.look((camera) => camera.bringIntoView(this.geometry.centre(cell)));
  }

  /** Shows these cells readably and in one piece. The last stays in view if not all can. */
  showProof(cells: Cell[]): void {
    const last = cells.at(-1);
    if (!last) return;
    const { geometry } = this;
    const from = geometry.centre(last);
    const box = cells
      .map((cell) => geometry.between(from, geometry.centre(cell)))
      .map(({ x, y }) => boxAround({ x: from.x + x, y: from.y + y }, 0))
      .reduce(union);
    this.look((camera) => {
      camera.makeReadable(Math.min(...geometry.forms.map(({ span }) => span)));
      if (camera.isRoaming) camera.showBox(box);
    });
    this.bringIntoView(last);
  }

  showGame(tiles: Tiles, start: Cell | null): void {
    const { tiles: before, cursor } = this.renderer.scene;
    const isSameSize =
      before.width === tiles.width &&
      before.height === tiles.height &&
      before.mesh?.shape.name === tiles.mesh?.shape.name;
    this.renderer.scene = {
      ...sceneOf(tiles),
      cursor: isSameSize ? cursor : undefined,
      start: start ? tiles.index(start) : undefined,
    };
    const { geometry } = this;
    this.look((camera) => camera.showBoard(geometry.width, geometry.height, geometry.wraps));
    if (start) this.bringIntoView(start);
    this.renderer.touchAll();
    if (before.width > 0) {
      const changes = this.changesToAnimate(tiles, (cell) => (isSameSize ? before.at(cell) : ZERO));
      const { left, top } = this.renderer.camera.visible;
      const distance = (cell: Cell) => {
        const { x, y } = geometry.between({ x: left + 0.5, y: top + 0.5 }, geometry.centre(cell));
        return Math.hypot(x, y);
      };
      this.renderer.animate(planSlides(changes, distance, performance.now()));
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
      const distance = (cell: Cell) => this.geometry.distance(origin, cell);
      renderer.animate(plan(changes, distance, performance.now()));
    }
    // The end of a game changes the whole board, and draws each cell as it gets there.
    const sweeps = plan !== planSlides && changes.length > 0;
    if (before && !sweeps) {
      if (plan === planSlides) this.touchChanges(before);
      else renderer.touchAll();
    }
    renderer.paint();
  }

  /** Shows the tiles as they now are, and drops any animation. */
  redraw(): void {
    const { renderer, tiles, cursor } = this;
    renderer.scene = { ...sceneOf(tiles), cursor };
    renderer.touchAll();
    renderer.paint();
  }

  /** A point of the window as an address with fractions, or undefined if it is on no cell. */
  pointAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell | undefined {
    const point = this.camera.pointOnBoard(...this.canvasPoint(clientX, clientY));
    return point && this.geometry.addressAt(point);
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
    if (cell) this.bringIntoView(cell);
    renderer.paint();
  }

  /** The middle of what is in sight. */
  get centre(): Cell {
    const { left, top, right, bottom } = this.renderer.camera.visible;
    const middle = this.geometry.addressAt({ x: (left + right) / 2, y: (top + bottom) / 2 });
    const { x, y } = middle ?? { x: this.tiles.width / 2, y: this.tiles.height / 2 };
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  private touchChanges(before: Tiles): void {
    const { renderer, tiles } = this;
    if (!tiles.mesh) {
      renderer.touchArea(widened(before.area));
      return;
    }
    const changed = cellsOf(before.area).filter((cell) => before.at(cell) !== tiles.at(cell));
    if (changed.length > MOST_CELLS_DRAWN_SINGLY) {
      renderer.touchAll();
      return;
    }
    const { dimsFinished, warnsOverflagged } = renderer.style;
    for (const cell of changed) {
      const index = tiles.index(cell);
      // A top that is about to move is drawn when it does.
      if (isWet(before.at(cell)) === isWet(tiles.at(cell))) renderer.touch(index);
      else if (!renderer.scene.slides.has(index)) renderer.touchShore(cell);
      if (!dimsFinished && !warnsOverflagged) continue;
      for (const near of tiles.neighbours(cell)) renderer.touch(tiles.index(near));
    }
  }

  private restyle(name: keyof Style, on: boolean): void {
    if (this.renderer.style[name] === on) return;
    this.renderer.style[name] = on;
    this.renderer.touchAll();
  }

  /** Every cell of the part that is in sight, changed or not. */
  private changesToAnimate(part: Tiles, tileBefore: (cell: Cell) => number): TileChange[] {
    const { visible } = this.renderer.camera;
    if (!this.isAnimated || cellCount(visible) > MOST_CELLS_DRAWN_SINGLY) return [];
    const cells = this.tiles.mesh
      ? this.geometry.cellsIn(visible).filter((cell) => part.has(cell))
      : cellsOf(overlap(part.area, visible));
    return cells.map((cell) => ({
      cell,
      from: tileBefore(cell),
      to: this.tiles.at(cell),
    }));
  }
}
