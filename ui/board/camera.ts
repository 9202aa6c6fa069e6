import type { Cell, Rect, Viewpoint } from '../backend/generated/types';
import { clamp, moved, overlap, roundedOut, shortWay, widened } from './rect';

export const ZOOM_STEP = 1.25;

// Sizes in CSS pixels.
const MARGIN = 8;
const LARGEST_FITTED_CELL = 112;
const SMALLEST_FITTED_CELL = 12;
const PANNING_CELL = 30;
const SMALLEST_READABLE_CELL = 12;
const LARGEST_CELL = 160;
/** The width that the minimap and the zoom buttons take. The board pans out from under them. */
export const NAVIGATOR_WIDTH = 140;
/** On a large screen the cells of a panned board grow, so that each is still drawn in full. */
const MOST_PANNED_CELLS = 3400;
/** In cells: how much of its copies a wrapped board shows on every side, when it is fitted. */
const WRAPPED_BORDER = 1;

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
  /** The board's size in cells, which is whole only for squares. */
  private columns = 1;
  private rows = 1;
  private wraps = false;
  /** The cell size that the player asked for, unrounded so that small steps add up. */
  private zoom: number | undefined;
  /** The point of the board, in cells, at the middle of the view. */
  private focus = { x: 0, y: 0 };

  showBoard(columns: number, rows: number, wraps = false): void {
    if (columns === this.columns && rows === this.rows && wraps === this.wraps) return;
    Object.assign(this, { columns, rows, wraps });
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
    const { focus, zoom, ratio } = this;
    const [columns, rows] = [Math.ceil(this.columns), Math.ceil(this.rows)];
    return { columns, rows, ...focus, zoom: zoom === undefined ? null : zoom / ratio };
  }

  /** One from a board of another size is ignored. */
  restore({ columns, rows, x, y, zoom }: Viewpoint): void {
    if (columns !== Math.ceil(this.columns) || rows !== Math.ceil(this.rows)) return;
    this.zoom = zoom === null ? undefined : this.allowedZoom(zoom * this.ratio);
    this.centreOn({ x, y });
  }

  resize(width: number, height: number, ratio: number): void {
    const isFirst = this.width === 0;
    Object.assign(this, { width, height, ratio });
    // Until now no board could be known to fit, so a wrapped one was panned to its start.
    if (isFirst && this.wraps && !this.isTooLargeToFit()) this.reset();
    else this.settle();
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
  zoomBy(factor: number, x = this.middle, y = this.height / 2): void {
    const before = this.cell;
    this.zoom = this.allowedZoom((this.zoom ?? before) * factor);
    const shift = 1 / before - 1 / snap(this.zoom);
    this.focus.x += (x - this.middle) * shift;
    this.focus.y += (y - this.height / 2) * shift;
    this.settle();
  }

  fit(): void {
    if (this.wraps) this.focus = { x: this.columns / 2, y: this.rows / 2 };
    this.zoom = this.isTooLargeToFit() ? this.fittedCell(NAVIGATOR_WIDTH) : undefined;
    this.settle();
  }

  /** Pans just enough to show a cell's centre, or its nearest copy, with what is around it. */
  bringIntoView({ x, y }: Cell): void {
    const near = (focus: number, at: number, cells: number, length: number, taken = 0) => {
      const line = this.wraps ? focus + shortWay(at - focus, cells) : at;
      if (this.wraps && cells * this.cell <= length) return focus;
      const reach = Math.max(0, length / this.cell / 2 - 2);
      return clamp(focus, line - Math.max(0, reach - taken / this.cell), line + reach);
    };
    const [width, taken] = this.wraps ? [2 * this.middle, 0] : [this.width, this.takenWidth()];
    this.focus = {
      x: near(this.focus.x, x, this.columns, width, taken),
      y: near(this.focus.y, y, this.rows, this.height),
    };
    this.settle();
  }

  /** Zooms in if a cell of this width, in cells, is too small to read. */
  makeReadable(span: number): void {
    if (this.cell * span >= SMALLEST_READABLE_CELL * this.ratio) return;
    this.zoomBy((PANNING_CELL * this.ratio) / (this.zoom ?? this.cell));
  }

  /** Centres on a box, or its nearest copy, unless that is well in view already. */
  showBox(box: Rect): void {
    const { focus, columns, rows } = this;
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const to = this.wraps
      ? {
          x: focus.x + shortWay(middle.x - focus.x, columns),
          y: focus.y + shortWay(middle.y - focus.y, rows),
        }
      : middle;
    const wanted = widened(moved(box, { x: to.x - middle.x, y: to.y - middle.y }), 1.5);
    const clear = { ...this.canvas, right: this.width - this.takenWidth() };
    const { left, top, right, bottom } = this.boxOf(overlap(clear, this.frame));
    const isCut =
      wanted.left < left || wanted.top < top || wanted.right > right || wanted.bottom > bottom;
    if (isCut) this.centreOn(to);
  }

  /** Whether the player has zoomed, has to pan to see it all, or can pan without end. */
  get isRoaming(): boolean {
    return this.wraps || this.zoom !== undefined || this.isTooLargeToFit();
  }

  get canvas(): Rect {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  /** The part of the board and its copies that is on the canvas, grown to whole cells. */
  get visible(): Rect {
    const onCanvas = this.boxOf(this.canvas);
    const board = { left: 0, top: 0, right: this.columns, bottom: this.rows };
    return roundedOut(this.wraps ? onCanvas : overlap(onCanvas, board));
  }

  /** Where one whole board is on the canvas. A wrapped one slides while this stays put. */
  get frame(): Rect {
    const [width, height] = [this.columns * this.cell, this.rows * this.cell];
    const left = this.wraps ? Math.round(this.middle - width / 2) : this.x;
    const top = this.wraps ? Math.round((this.height - height) / 2) : this.y;
    return { left, top, right: left + width, bottom: top + height };
  }

  /** From pixels of the canvas to cells. */
  boxOf({ left, top, right, bottom }: Rect): Rect {
    const { x, y, cell } = this;
    return {
      left: (left - x) / cell,
      top: (top - y) / cell,
      right: (right - x) / cell,
      bottom: (bottom - y) / cell,
    };
  }

  /** From cells to whole pixels of the canvas. */
  pixelsOf({ left, top, right, bottom }: Rect): Rect {
    const { x, y, cell } = this;
    return roundedOut({
      left: x + left * cell,
      top: y + top * cell,
      right: x + right * cell,
      bottom: y + bottom * cell,
    });
  }

  /** A canvas point in cells, or undefined if it is out of sight. */
  pointOnBoard(x: number, y: number): Cell | undefined {
    const isOnCanvas = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isOnCanvas ? { x: (x - this.x) / this.cell, y: (y - this.y) / this.cell } : undefined;
  }

  /** Across the view. A wrapped board always has the minimap beside it. */
  private get middle(): number {
    return (this.width - (this.wraps ? this.takenWidth() : 0)) / 2;
  }

  private takenWidth(): number {
    return this.isRoaming ? NAVIGATOR_WIDTH * this.ratio : 0;
  }

  private allowedZoom(cell: number): number {
    const smallest = Math.min(this.fittedCell(NAVIGATOR_WIDTH), LARGEST_FITTED_CELL * this.ratio);
    return clamp(cell, smallest, LARGEST_CELL * this.ratio);
  }

  /** `aside` is a width, in CSS pixels, to leave free. */
  private fittedCell(aside = this.wraps ? NAVIGATOR_WIDTH : 0): number {
    const margins = 2 * MARGIN * this.ratio;
    const borders = this.wraps ? 2 * WRAPPED_BORDER : 0;
    const cell = Math.min(
      (this.width - margins - aside * this.ratio) / (this.columns + borders),
      (this.height - margins) / (this.rows + borders),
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
      if (this.wraps) return focus;
      const half = (length / 2 - MARGIN * this.ratio) / this.cell;
      const last = cells - half + taken / this.cell;
      return last <= half ? Math.max(cells / 2, last) : clamp(focus, half, last);
    };
    this.focus = {
      x: keepInSight(this.focus.x, this.columns, this.width, this.takenWidth()),
      y: keepInSight(this.focus.y, this.rows, this.height),
    };
    this.x = Math.round(this.middle - this.focus.x * this.cell);
    this.y = Math.round(this.height / 2 - this.focus.y * this.cell);
  }
}

function snap(cell: number): number {
  return cell < 1 ? cell : Math.floor(cell);
}
