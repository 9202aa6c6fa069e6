// The board as a screen reader sees it. It is built by hand, since a move changes only a few labels.

import type { Cell, Rect } from '../backend/generated/types';
import { cellsOf, clamp } from './rect';
import type { Tiles } from './tiles';

/** A larger board shows only this much of itself, around the cursor. */
const MOST_COLUMNS = 30;
const MOST_ROWS = 24;

const idOf = ({ x, y }: Cell) => `cell-${x}-${y}`;

export class AriaGrid {
  private area: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  private cells: [Cell, HTMLElement][] = [];

  constructor(private readonly element: HTMLElement) {}

  show(
    tiles: Tiles,
    cursor: Cell,
    describe: (cell: Cell) => [symbol: string, label: string],
  ): void {
    const { left, top, right, bottom } = this.area;
    const follow = (first: number, end: number, at: number, length: number, most: number) => {
      const span = Math.min(length, most);
      const stays = end - first === span && end <= length && at >= first && at < end;
      const start = stays ? first : clamp(at - Math.floor(span / 2), 0, length - span);
      return [start, start + span] as const;
    };
    const columns = follow(left, right, cursor.x, tiles.width, MOST_COLUMNS);
    const rows = follow(top, bottom, cursor.y, tiles.height, MOST_ROWS);
    if (String([columns, rows]) !== String([left, right, top, bottom])) {
      this.build({ left: columns[0], right: columns[1], top: rows[0], bottom: rows[1] });
    }
    for (const [cell, element] of this.cells) {
      const [symbol, label] = describe(cell);
      set(element, 'data-tile', symbol);
      set(element, 'aria-label', label);
    }
    set(this.element, 'aria-colcount', String(tiles.width));
    set(this.element, 'aria-rowcount', String(tiles.height));
    set(this.element, 'aria-activedescendant', idOf(cursor));
  }

  private build(area: Rect): void {
    this.area = area;
    this.cells = [];
    const rows: HTMLElement[] = [];
    for (const cell of cellsOf(area)) {
      if (cell.x === area.left) rows.push(create('row', 'aria-rowindex', cell.y));
      const element = Object.assign(create('gridcell', 'aria-colindex', cell.x), {
        id: idOf(cell),
      });
      rows.at(-1)?.append(element);
      this.cells.push([cell, element]);
    }
    this.element.replaceChildren(...rows);
  }
}

function create(role: string, indexName: string, index: number): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.setAttribute(indexName, String(index + 1));
  return element;
}

/** Setting an attribute to the value that it has would still be reported as a change. */
function set(element: HTMLElement, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
