// What is drawn over the board: odds, marked cells, and a replay's pointer.

import type { Cell, Stretch } from '../backend/generated/types';
import type { Camera } from './camera';
import { inset } from './form';
import type { Geometry, Spot } from './geometry';
import { layOutOdds } from './odds-layout';
import { OddsPainter } from './odds-paint';
import { cellCount, widened } from './rect';
import { RULING } from './ruling';
import { FLAG, isWet } from './tiles';
import { roomIn } from './trace';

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
  | 'counted'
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
export const BADGES = {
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
export const RING = 'M.5 .06a.44 .44 0 1 0 .001 0z';

interface Outline {
  /** How far inside the cell's own outline it runs. Without one it is a ring. */
  margin?: number;
  colour: string;
  dashes?: number[];
}
const OUTLINES: Record<Exclude<MarkKind, keyof typeof BADGES>, Outline> = {
  clue: { colour: AMBER },
  fault: { colour: '#d81b36' },
  source: { margin: 0.1, colour: AMBER },
  region: { margin: 0.14, colour: AMBER, dashes: [0.06, 0.18] },
  counted: { margin: 0.05, colour: '#fff' },
  found: { margin: 0.14, colour: '#fff' },
};

export class Overlay {
  /** Draws in cells from the board's top left. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
    private readonly geometry: Geometry,
  ) {
    Object.assign(context.canvas, { width: camera.width, height: camera.height });
    context.setTransform(camera.cell, 0, 0, camera.cell, camera.x, camera.y);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  }

  /** Returns the figure that the far cells share, which it does not draw. */
  odds(odds: Uint8Array): number | undefined {
    const { context, camera, geometry } = this;
    const { tiles } = geometry;
    if (cellCount(camera.visible) > MOST_SHADED_CELLS) return undefined;
    const painter = new OddsPainter(context, camera);
    const { singles, shared } = layOutOdds(tiles, odds, geometry.cellsIn(camera.visible));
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
    for (const [cell, percent] of tinted) {
      for (const spot of this.spotsOf(cell)) painter.tint(spot, percent, tiles.at(cell) === FLAG);
    }
    context.restore();
    return shared === undefined ? undefined : shared % RULING;
  }

  /** Outlines again the covered neighbours of a number, which the odds would hide. */
  counted(indices: Iterable<number>): void {
    const { tiles } = this.geometry;
    for (const cell of [...indices].map((index) => tiles.cell(index))) {
      if (isWet(tiles.at(cell))) this.mark({ cell, kind: 'counted' });
    }
  }

  /** A proof by counting can cite every mine of a huge board. */
  marks(marks: Mark[]): void {
    const shown = marks.filter(({ cell }) => this.spotsOf(cell).length > 0);
    for (const { cell, joins, kind } of shown) {
      if (joins) for (const spot of this.spotsOf(cell)) this.join(spot, joins, kind);
    }
    for (const mark of shown.slice(-MOST_MARKS)) this.mark(mark);
  }

  private spotsOf(cell: Cell): Spot[] {
    const { geometry, camera } = this;
    return geometry.spotsOf(geometry.tiles.index(cell), camera.visible);
  }

  /** From the rim of one mark to the rim of the other. A long line bows round the cell between. */
  private join(from: Spot, to: Cell, kind: MarkKind): void {
    const { x: dx, y: dy } = this.geometry.between(from, this.geometry.centre(to));
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    const point = (share: number, aside: number) =>
      `${from.x + dx * share + (dy * aside) / length} ${from.y + dy * share - (dx * aside) / length}`;
    const [gap, bow] = [(RIM * roomIn(from)) / length, length > 1.5 ? RIM : 0];
    const line = new Path2D(`M${point(gap, bow)}Q${point(0.5, 1.7 * bow)} ${point(1 - gap, bow)}`);
    this.stroke(line, INK, 0.2);
    this.stroke(line, kind === 'found' ? '#fff' : AMBER, 0.12);
  }

  private mark({ cell, kind, figure }: Mark, size = 1): void {
    // What was known before is small, so that what this page finds stands out.
    const scale = kind === 'knownSafe' || kind === 'knownMine' ? 0.66 : size;
    for (const spot of this.spotsOf(cell)) {
      this.context.save();
      if (kind in BADGES) this.badge(spot, kind as keyof typeof BADGES, scale);
      else this.outline(spot, kind, Boolean(figure));
      this.context.restore();
      if (figure) this.letter(figure, spot);
    }
  }

  /** Makes the unit square lie on the cell. */
  private enter({ x, y, form }: Spot, scale: number): void {
    const side = scale * Math.min(form.span, 2.15 * form.radius);
    this.context.transform(side, 0, 0, side, x - side / 2, y - side / 2);
  }

  private badge(spot: Spot, kind: keyof typeof BADGES, scale: number): void {
    const { context } = this;
    const { plate, sign, fill, ink } = BADGES[kind];
    this.enter(spot, scale);
    context.fillStyle = fill;
    context.fill(new Path2D(plate));
    this.stroke(new Path2D(sign), ink, 0.1);
    // A broken rim says that it is only supposed.
    if (kind === 'ifSafe' || kind === 'ifMine') context.setLineDash([0.08, 0.12]);
    this.stroke(new Path2D(plate), ink, 0.05);
  }

  private outline(spot: Spot, kind: MarkKind, isFilled: boolean): void {
    const { context } = this;
    const { margin, colour, dashes = [] } = OUTLINES[kind as keyof typeof OUTLINES];
    const path = new Path2D(
      margin ? `M${inset(spot.form, margin * roomIn(spot)).join(' ')}z` : RING,
    );
    if (margin) context.translate(spot.x, spot.y);
    else this.enter(spot, 1);
    const weight = margin ? roomIn(spot) : 1;
    context.fillStyle = `${INK}c0`;
    if (isFilled) context.fill(path);
    context.setLineDash(dashes);
    const isThin = kind === 'source' || kind === 'counted';
    this.stroke(path, kind === 'fault' ? '#fff' : INK, weight * (isThin ? 0.1 : 0.15));
    this.stroke(path, colour, weight * (isThin ? 0.05 : 0.085));
  }

  /** The pointer at `ms`, and perhaps the way that it came. */
  pointer(path: Stretch['path'], ms: number, showsPath: boolean): void {
    const { context, camera, geometry } = this;
    const count = path.findLastIndex(([time]) => time <= ms) + 1;
    const points = path
      .slice(showsPath ? 0 : Math.max(0, count - 1), count)
      .map(([, x, y]) => geometry.pointAt({ x, y }));
    const last = points.at(-1);
    if (!last) return;
    const line = this.lineThrough(points);
    const arrow = new Path2D('M0 0v17l4.4-4 3 6.6 2.8-1.3-3-6.4h6z');
    const board = widened({ left: 0, top: 0, right: geometry.width, bottom: geometry.height });
    for (const shift of geometry.shifts(board, camera.visible)) {
      context.save();
      context.translate(shift.x, shift.y);
      this.stroke(line, '#ff7a1acc', (1.5 * camera.ratio) / camera.cell);
      context.translate(last.x, last.y);
      context.scale(camera.ratio / camera.cell, camera.ratio / camera.cell);
      context.fillStyle = AMBER;
      context.fill(arrow);
      this.stroke(arrow, INK, 1.5);
      context.restore();
    }
  }

  /** It leaves a wrapped board by one edge and comes back by the other. */
  private lineThrough(points: Cell[]): Path2D {
    const line = new Path2D();
    for (const [at, to] of points.entries()) {
      const from = points[at - 1];
      if (from) {
        const way = this.geometry.between(from, to);
        line.lineTo(from.x + way.x, from.y + way.y);
      }
      if (!from || this.geometry.wraps) line.moveTo(to.x, to.y);
    }
    return line;
  }

  private letter(text: string, { x, y, form: { span } }: Spot): void {
    const { context, camera } = this;
    context.save();
    context.resetTransform();
    context.font = `800 ${Math.round(camera.cell * span * 0.4)}px Nunito`;
    context.fillStyle = '#fff';
    context.fillText(text, camera.x + x * camera.cell, camera.y + (y + 0.12 * span) * camera.cell);
    context.restore();
  }

  private stroke(path: Path2D, strokeStyle: string, lineWidth: number): void {
    Object.assign(this.context, { strokeStyle, lineWidth }).stroke(path);
  }
}
