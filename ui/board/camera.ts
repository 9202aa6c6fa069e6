import type { Cell, Rect, Viewpoint } from '../backend/generated/types';
import { clamp, overlap } from './rect';

// Sizes in CSS pixels.
const MARGIN = 8;
const LARGEST_FITTED_CELL = 112;
const SMALLEST_FITTED_CELL = 12;
const PANNING_CELL = 30;
const LARGEST_CELL = 160;
/** The width that the minimap and the zoom buttons take. The board pans out from under them. */
export const NAVIGATOR_WIDTH = 140;
/** On a large screen the cells of a panned board grow, so that each is still drawn in full. */
const MOST_PANNED_CELLS = 3400;

/** Which part of the board is on the canvas. Its lengths are device pixels. */
export class Camera {
  /** Whole pixels wherever a cell gets one, so that tiles stay sharp and never leave seams. */
  cell = 1;
  /** The board's top left corner on the canvas. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Device pixels in a CSS pixel. */
  ratio = 1;
  /** In CSS pixels. A board then keeps this size of cell in any window. */
  private fixedCell: number | undefined;
  private columns = 1;
  private rows = 1;
  /** The cell size that the player asked for, unrounded so that small steps add up. */
  private zoom: number | undefined;
  /** The point of the board, in cells, at the middle of the canvas. */
  private focus = { x: 0, y: 0 };

  showBoard(columns: number, rows: number): void {
    if (columns === this.columns && rows === this.rows) return;
    Object.assign(this, { columns, rows });
    this.reset();
  }

  reset(): void {
    this.zoom = undefined;
    this.centreOn({ x: this.columns / 2, y: this.rows / 2 });
  }

  centreOn({ x, y }: Cell): void {
    this.focus = { x, y };
    this.settle();
  }

  get viewpoint(): Viewpoint {
    const { columns, rows, focus, zoom, ratio } = this;
    return { columns, rows, ...focus, zoom: zoom === undefined ? null : zoom / ratio };
  }

  /** One from a board of another size is ignored. */
  restore({ columns, rows, x, y, zoom }: Viewpoint): void {
    if (columns !== this.columns || rows !== this.rows) return;
    this.zoom = zoom === null ? undefined : this.allowedZoom(zoom * this.ratio);
    this.centreOn({ x, y });
  }

  resize(width: number, height: number, ratio: number): void {
    Object.assign(this, { width, height, ratio });
    this.settle();
  }

  fixCell(size: number | undefined): void {
    this.fixedCell = size;
    this.zoom = undefined;
    this.settle();
  }

  panBy(dx: number, dy: number): void {
    this.focus = { x: this.focus.x + dx / this.cell, y: this.focus.y + dy / this.cell };
    this.settle();
  }

  /** Keeps the point of the board at (x, y) where it is. */
  zoomBy(factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.cell;
    this.zoom = this.allowedZoom((this.zoom ?? before) * factor);
    const shift = 1 / before - 1 / snap(this.zoom);
    this.focus.x += (x - this.width / 2) * shift;
    this.focus.y += (y - this.height / 2) * shift;
    this.settle();
  }

  fit(): void {
    this.zoom = this.isTooLargeToFit() ? this.fittedCell(NAVIGATOR_WIDTH) : undefined;
    this.settle();
  }

  /** Pans just enough to show the cell with its neighbours. */
  bringIntoView({ x, y }: Cell): void {
    const near = (focus: number, line: number, length: number, taken = 0) => {
      const reach = Math.max(0, length / this.cell / 2 - 2);
      return clamp(focus, line + 0.5 - Math.max(0, reach - taken / this.cell), line + 0.5 + reach);
    };
    this.focus = {
      x: near(this.focus.x, x, this.width, this.takenWidth()),
      y: near(this.focus.y, y, this.height),
    };
    this.settle();
  }

  /** Whether the player has zoomed, or has to pan to see it all. */
  get isRoaming(): boolean {
    return this.zoom !== undefined || this.isTooLargeToFit();
  }

  /** The cells that are at least partly on the canvas. */
  get visible(): Rect {
    const onCanvas = {
      left: Math.floor(-this.x / this.cell),
      top: Math.floor(-this.y / this.cell),
      right: Math.ceil((this.width - this.x) / this.cell),
      bottom: Math.ceil((this.height - this.y) / this.cell),
    };
    return overlap(onCanvas, { left: 0, top: 0, right: this.columns, bottom: this.rows });
  }

  /** A canvas point in cells, or undefined if it is off the board or out of sight. */
  pointOnBoard(x: number, y: number): Cell | undefined {
    const point = { x: (x - this.x) / this.cell, y: (y - this.y) / this.cell };
    const isOnCanvas = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const isOnBoard = point.x >= 0 && point.y >= 0 && point.x < this.columns && point.y < this.rows;
    return isOnCanvas && isOnBoard ? point : undefined;
  }

  private takenWidth(): number {
    return this.isRoaming ? NAVIGATOR_WIDTH * this.ratio : 0;
  }

  private allowedZoom(cell: number): number {
    const smallest = Math.min(this.fittedCell(NAVIGATOR_WIDTH), LARGEST_FITTED_CELL * this.ratio);
    return clamp(cell, smallest, LARGEST_CELL * this.ratio);
  }

  /** `aside` is a width, in CSS pixels, to leave free. */
  private fittedCell(aside = 0): number {
    const margins = 2 * MARGIN * this.ratio;
    const cell = Math.min(
      (this.width - margins - aside * this.ratio) / this.columns,
      (this.height - margins) / this.rows,
    );
    return Math.max(cell, 0.05);
  }

  private isTooLargeToFit(): boolean {
    return this.fittedCell() < (this.fixedCell ?? SMALLEST_FITTED_CELL) * this.ratio;
  }

  private settle(): void {
    const automatic = this.isTooLargeToFit()
      ? Math.max(
          PANNING_CELL * this.ratio,
          Math.sqrt((this.width * this.height) / MOST_PANNED_CELLS),
        )
      : Math.min(this.fittedCell(), LARGEST_FITTED_CELL * this.ratio);
    this.cell = snap(this.zoom ?? (this.fixedCell ? this.fixedCell * this.ratio : automatic));
    const keepInSight = (focus: number, cells: number, length: number, taken = 0) => {
      const half = (length / 2 - MARGIN * this.ratio) / this.cell;
      const last = cells - half + taken / this.cell;
      return last <= half ? Math.max(cells / 2, last) : clamp(focus, half, last);
    };
    this.focus = {
      x: keepInSight(this.focus.x, this.columns, this.width, this.takenWidth()),
      y: keepInSight(this.focus.y, this.rows, this.height),
    };
    this.x = Math.round(this.width / 2 - this.focus.x * this.cell);
    this.y = Math.round(this.height / 2 - this.focus.y * this.cell);
  }
}

function snap(cell: number): number {
  return cell < 1 ? cell : Math.floor(cell);
}
