import type { Cell, CellLists, Patch, Rect } from '../backend/generated/types';
import { blockAround, cellsOf, overlap } from './rect';

/** A tile is the character code of its symbol in a `Patch`. */
export type Tile = number;

const code = (symbol: string): Tile => symbol.charCodeAt(0);

export const ZERO = code('0');
export const COVERED = code('.');
export const FLAG = code('F');
export const QUESTION = code('?');
export const STRUCK = code('!');
export const SUNK = code('*');
export const SUNK_FLAGGED = code('M');
export const WRONG_FLAG = code('X');
/** After a loss, a safe cell that was never opened. Its clue is added to this. */
export const SUNKEN_ZERO = code('a');
/** Mines that have not gone off yet. Only the loss animation shows them. */
export const LIVE_MINE = code('y');
export const LIVE_STRUCK = code('z');

export const LARGEST_CLUE = 12;
const TEN = code('A');

export function isCovered(tile: Tile): boolean {
  return tile === COVERED || tile === FLAG || tile === QUESTION;
}

/** The clue that a tile shows, or undefined if it is not open. */
export function numberOf(tile: Tile): number | undefined {
  if (tile >= ZERO && tile <= ZERO + 9) return tile - ZERO;
  return tile >= TEN && tile <= TEN + LARGEST_CLUE - 10 ? tile - TEN + 10 : undefined;
}

/** The clue that a loss shows under the water, or undefined for any other tile. */
export function sunkenNumberOf(tile: Tile): number | undefined {
  return tile >= SUNKEN_ZERO && tile <= SUNKEN_ZERO + LARGEST_CLUE ? tile - SUNKEN_ZERO : undefined;
}

/** Every cell that the player has not cleared lies under water. */
export function isWet(tile: Tile): boolean {
  return numberOf(tile) === undefined;
}

/** Whether the water over it is the dark water of a loss. */
export function isDeep(tile: Tile): boolean {
  return isWet(tile) && !isCovered(tile);
}

/** `covered` leaves out the flags. */
export function countAround(tiles: Tiles, cell: Cell): { flags: number; covered: number } {
  const around = tiles.neighbours(cell).map((near) => tiles.at(near));
  const flags = around.filter((tile) => tile === FLAG).length;
  return { flags, covered: around.filter(isCovered).length - flags };
}

/** A rectangle of tiles, addressed by board coordinates. */
export class Tiles {
  readonly codes: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly left = 0,
    readonly top = 0,
    /** The outlines and neighbours of a whole board that is not plain squares. */
    readonly mesh: CellLists | null = null,
  ) {
    this.codes = new Uint8Array(width * height).fill(COVERED);
  }

  get area(): Rect {
    const { left, top, width, height } = this;
    return { left, top, right: left + width, bottom: top + height };
  }

  index({ x, y }: Cell): number {
    return (y - this.top) * this.width + x - this.left;
  }

  cell(index: number): Cell {
    return { x: this.left + (index % this.width), y: this.top + Math.floor(index / this.width) };
  }

  has({ x, y }: Cell): boolean {
    return (
      x >= this.left && y >= this.top && x < this.left + this.width && y < this.top + this.height
    );
  }

  /** The cells that its number counts. */
  neighbours(cell: Cell): Cell[] {
    if (this.mesh) return this.mesh.neighbours[this.index(cell)]?.map((at) => this.cell(at)) ?? [];
    const block = cellsOf(overlap(blockAround(cell), this.area));
    return block.filter(({ x, y }) => x !== cell.x || y !== cell.y);
  }

  /** How many of these tiles are covered here and open in `later`. */
  countOpenedIn(later: Tiles): number {
    let count = 0;
    for (let row = 0, at = 0; row < this.height; row++) {
      const start = later.index({ x: this.left, y: this.top + row });
      for (let x = 0; x < this.width; x++, at++) {
        if (isCovered(this.codes[at] ?? 0) && !isCovered(later.codes[start + x] ?? 0)) count++;
      }
    }
    return count;
  }

  at(cell: Cell): Tile {
    return this.codes[this.index(cell)] ?? COVERED;
  }

  find(tile: Tile): Cell | undefined {
    const index = this.codes.indexOf(tile);
    return index < 0 ? undefined : this.cell(index);
  }

  /** Returns the tiles that the patch replaced. */
  apply({ area, tiles }: Patch): Tiles {
    const before = new Tiles(area.right - area.left, area.bottom - area.top, area.left, area.top);
    new TextEncoder().encodeInto(tiles, before.codes);
    this.exchange(before);
    return before;
  }

  /** Swaps the tiles of `part`'s area with it, which undoes the `apply` that returned it. */
  exchange(part: Tiles): void {
    const { width, left, top } = part;
    for (let row = 0; row < part.height; row++) {
      const start = this.index({ x: left, y: top + row });
      const own = this.codes.slice(start, start + width);
      this.codes.set(part.codes.subarray(row * width, (row + 1) * width), start);
      part.codes.set(own, row * width);
    }
  }
}
