// What is drawn over the board: odds, marked cells, and a replay's pointer.

import type { Cell, Stretch } from '../backend/generated/types';
import type { Camera } from './camera';
import { layOutOdds } from './odds-layout';
import { OddsPainter } from './odds-paint';
import { cellCount } from './rect';
import { RULING } from './ruling';
import { FLAG, type Tiles } from './tiles';

const INK = '#0b2540';
const AMBER = '#ffc53d';
const MOST_SHADED_CELLS = 40_000;
const MOST_MARKS = 5000;

/** Each kind differs in shape as well as in colour. */
export type MarkKind =
  | 'clue'
  | 'source'
  | 'region'
  | 'found'
  | 'safe'
  | 'mine'
  | 'certainMine'
  | 'knownSafe'
  | 'knownMine'
  | 'ifSafe'
  | 'ifMine'
  | 'guess'
  | 'fault';
export interface Mark {
  cell: Cell;
  kind: MarkKind;
  /** A line is drawn to this cell. */
  joins?: Cell;
  figure?: string;
}

const DISC = 'M.5 .12a.38 .38 0 1 0 .001 0z';
const SAFE = { plate: DISC, sign: 'M.3 .52l.15.15.26-.32' };
const MINE = { plate: 'M.5 .04l.46.46-.46.46L.04 .5z', sign: 'M.37 .37l.26.26m0-.26l-.26.26' };
const SPIKES = 'M.5 .15v.7M.15 .5h.7M.26 .26l.48.48m0-.48l-.48.48';
const BALL = 'M.5 .3a.2 .2 0 1 0 .001 0zm0 .09a.11 .11 0 1 0 .001 0z';
const BADGES = {
  safe: { ...SAFE, fill: '#b9f6d3', ink: INK },
  mine: { ...MINE, fill: '#d81b36', ink: '#fff' },
  // Among the odds no sentence explains a cross, which would read as a mistake.
  certainMine: {
    plate: 'M.2 0h.6q.2 0 .2.2v.6q0 .2-.2.2H.2Q0 1 0 .8V.2Q0 0 .2 0z',
    sign: SPIKES + BALL,
    fill: '#ff8a78',
    ink: INK,
  },
  knownSafe: { ...SAFE, fill: '#b9f6d3', ink: INK },
  knownMine: { ...MINE, fill: INK, ink: '#fff' },
  ifSafe: { ...SAFE, fill: '#fff', ink: '#47667f' },
  ifMine: { ...MINE, fill: '#fff', ink: '#b3122a' },
  guess: {
    plate: 'M.16 .16h.68v.68H.16z',
    sign: 'M.38 .4a.12 .12 0 1 1 .17.1L.5 .55m0 .16v.001',
    fill: AMBER,
    ink: INK,
  },
};

const RIM = 0.36;
const RING = 'M.5 .06a.44 .44 0 1 0 .001 0z';
const BOX = 'M.14 .14h.72v.72H.14z';
const OUTLINES = {
  clue: { path: RING, colour: AMBER, dashes: [] },
  fault: { path: RING, colour: '#d81b36', dashes: [] },
  source: { path: 'M.1 .1h.8v.8H.1z', colour: AMBER, dashes: [] },
  region: { path: BOX, colour: AMBER, dashes: [0.06, 0.18] },
  found: { path: BOX, colour: '#fff', dashes: [] },
};

export class Overlay {
  /** Draws in cells from the board's top left. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
  ) {
    Object.assign(context.canvas, { width: camera.width, height: camera.height });
    context.setTransform(camera.cell, 0, 0, camera.cell, camera.x, camera.y);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  }

  /** Returns the figure that the far cells share, which it does not draw. */
  odds(tiles: Tiles, odds: Uint8Array): number | undefined {
    const { context, camera } = this;
    if (cellCount(camera.visible) > MOST_SHADED_CELLS) return undefined;
    const painter = new OddsPainter(context, camera);
    const { singles, shared } = layOutOdds(tiles, odds, camera.visible);
    const tinted: [Cell, number][] = [];
    for (const cell of singles) {
      const code = odds[tiles.index(cell)] ?? 0;
      if (code === 0 && tiles.at(cell) === FLAG) this.mark({ cell, kind: 'fault' });
      else if (code === 0 || code === 100)
        this.mark({ cell, kind: code === 0 ? 'safe' : 'certainMine' }, 0.8);
      else tinted.push([cell, code % RULING]);
    }
    context.save();
    context.resetTransform();
    for (const [cell, percent] of tinted) painter.tint(cell, percent, tiles.at(cell) === FLAG);
    context.restore();
    return shared === undefined ? undefined : shared % RULING;
  }

  /** A proof by counting can cite every mine of a huge board. */
  marks(marks: Mark[]): void {
    const { left, top, right, bottom } = this.camera.visible;
    const shown = marks.filter(
      ({ cell: { x, y } }) => x >= left && x < right && y >= top && y < bottom,
    );
    for (const { cell, joins, kind } of shown) if (joins) this.join(cell, joins, kind);
    for (const mark of shown.slice(-MOST_MARKS)) this.mark(mark);
  }

  /** From the rim of one mark to the rim of the other. A long line bows round the cell between. */
  private join(from: Cell, to: Cell, kind: MarkKind): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    const point = (share: number, aside: number) =>
      `${from.x + 0.5 + dx * share + (dy * aside) / length} ${from.y + 0.5 + dy * share - (dx * aside) / length}`;
    const [inset, bow] = [RIM / length, length > 1 ? RIM : 0];
    const line = new Path2D(
      `M${point(inset, bow)}Q${point(0.5, 1.7 * bow)} ${point(1 - inset, bow)}`,
    );
    this.stroke(line, INK, 0.2);
    this.stroke(line, kind === 'found' ? '#fff' : AMBER, 0.12);
  }

  private mark({ cell, kind, figure }: Mark, size = 1): void {
    const { context } = this;
    context.save();
    context.translate(cell.x, cell.y);
    // What was known before is small, so that what this page finds stands out.
    const scale = kind === 'knownSafe' || kind === 'knownMine' ? 0.66 : size;
    context.transform(scale, 0, 0, scale, (1 - scale) / 2, (1 - scale) / 2);
    if (kind in BADGES) {
      const { plate, sign, fill, ink } = BADGES[kind as keyof typeof BADGES];
      context.fillStyle = fill;
      context.fill(new Path2D(plate));
      this.stroke(new Path2D(sign), ink, 0.1);
      // A broken rim says that it is only supposed.
      if (kind === 'ifSafe' || kind === 'ifMine') context.setLineDash([0.08, 0.12]);
      this.stroke(new Path2D(plate), ink, 0.05);
    } else {
      const { path, colour, dashes } = OUTLINES[kind as keyof typeof OUTLINES];
      const outline = new Path2D(path);
      context.fillStyle = `${INK}c0`;
      if (figure) context.fill(outline);
      context.setLineDash(dashes);
      this.stroke(outline, kind === 'fault' ? '#fff' : INK, kind === 'source' ? 0.1 : 0.15);
      this.stroke(outline, colour, kind === 'source' ? 0.05 : 0.085);
    }
    context.restore();
    if (figure) this.letter(figure, cell);
  }

  /** The pointer at `ms`, and perhaps the way that it came. */
  pointer(path: Stretch['path'], ms: number, showsPath: boolean): void {
    const { context, camera } = this;
    const count = path.findLastIndex(([time]) => time <= ms) + 1;
    if (showsPath) {
      const line = new Path2D();
      for (const [, x, y] of path.slice(0, count)) line.lineTo(x, y);
      this.stroke(line, '#ff7a1acc', (1.5 * camera.ratio) / camera.cell);
    }
    const [, x, y] = path[count - 1] ?? [];
    if (x === undefined || y === undefined) return;
    const arrow = new Path2D('M0 0v17l4.4-4 3 6.6 2.8-1.3-3-6.4h6z');
    context.setTransform(
      camera.ratio,
      0,
      0,
      camera.ratio,
      camera.x + x * camera.cell,
      camera.y + y * camera.cell,
    );
    context.fillStyle = AMBER;
    context.fill(arrow);
    this.stroke(arrow, INK, 1.5);
  }

  private letter(text: string, { x, y }: Cell): void {
    const { context, camera } = this;
    context.save();
    context.resetTransform();
    context.font = `800 ${Math.round(camera.cell * 0.4)}px Nunito`;
    context.fillStyle = '#fff';
    context.fillText(text, camera.x + (x + 0.5) * camera.cell, camera.y + (y + 0.62) * camera.cell);
    context.restore();
  }

  private stroke(path: Path2D, strokeStyle: string, lineWidth: number): void {
    Object.assign(this.context, { strokeStyle, lineWidth }).stroke(path);
  }
}
