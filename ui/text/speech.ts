// The board in words, for a screen reader.

import type { Cell } from '../backend/generated/types';
import { RULING } from '../board/ruling';
import * as board from '../board/tiles';
import { language, t } from '.';
import { describeShape } from './describe';
import { joinSentences, type Page } from './page';

const TILE_NAMES = {
  [board.COVERED]: 'covered',
  [board.FLAG]: 'flag',
  [board.QUESTION]: 'question',
  [board.ZERO]: 'empty',
  [board.STRUCK]: 'struck',
  [board.SUNK]: 'mine',
  [board.SUNK_FLAGGED]: 'flaggedMine',
  [board.WRONG_FLAG]: 'wrongFlag',
} as const;
const COMPASS = ['nw', 'n', 'ne', 'w', undefined, 'e', 'sw', 's', 'se'] as const;
/** Enough for every cell of one number. */
const MOST_PLACES_READ = board.LARGEST_CLUE;

/** A move relabels hundreds of cells with the same few phrases. */
const phrases = new Map<string, string>();

function remembered(key: string, make: () => string): string {
  const full = `${language.peek()} ${key}`;
  if (!phrases.has(full)) phrases.set(full, make());
  return phrases.get(full) ?? '';
}

function describeTile(tile: board.Tile): string {
  const clue = board.sunkenNumberOf(tile);
  if (clue !== undefined) return remembered(`sunken ${clue}`, () => t('sea.sunken', { clue }));
  const name = TILE_NAMES[tile];
  return name ? remembered(name, () => t(`speech.tiles.${name}`)) : String(board.numberOf(tile));
}

export function describeCell(
  tiles: board.Tiles,
  cell: Cell,
  isStart = false,
  percent?: number,
): string {
  const tile = tiles.at(cell);
  const clue = board.numberOf(tile);
  if (isStart && tile === board.COVERED) return t('speech.tiles.start');
  if (percent !== undefined && board.isCovered(tile))
    return remembered(`${tile}%${percent}`, () =>
      percent < RULING
        ? t('speech.odds', { tile: describeTile(tile), percent })
        : t(percent === RULING ? 'fairOdds.spared' : 'fairOdds.punished', {
            tile: describeTile(tile),
          }),
    );
  if (!clue) return describeTile(tile);
  if (tiles.mesh) return describeShapedNumber(tiles, cell, clue);
  const { flags, covered } = board.countAround(tiles, cell);
  return remembered(`${clue},${flags},${covered}`, () =>
    t('speech.number', { clue, flags: t('speech.flags', { count: flags }), covered }),
  );
}

/** Off plain squares the grid does not show which cells a number counts, so it names those left. */
function describeShapedNumber(tiles: board.Tiles, cell: Cell, clue: number): string {
  const { flags, covered } = board.countAround(tiles, cell);
  const counts = remembered(`shaped ${clue},${flags},${covered}`, () =>
    t('speech.shapedNumber', { clue, flags: t('speech.flags', { count: flags }), covered }),
  );
  if (covered === 0) return counts;
  const left = tiles
    .neighbours(cell)
    .filter((near) => board.isCovered(tiles.at(near)) && tiles.at(near) !== board.FLAG);
  const places = left.map(describePlace).join('; ');
  return `${counts}: ${places}`;
}

export function describePlace({ x, y }: Cell): string {
  return t('speech.place', { column: x + 1, row: y + 1 });
}

/** Plain squares go without saying. */
export function describeShapeOf({ mesh, width, height }: board.Tiles): string | false {
  return (
    mesh !== null &&
    t('speech.shape', { shape: describeShape(mesh.shape), columns: width, rows: height })
  );
}

export function describeNeighbours(tiles: board.Tiles, cell: Cell): string {
  if (!tiles.mesh) return describeByCompass(tiles, cell);
  const describe = (near: Cell) =>
    t('speech.tileAt', { tile: describeTile(tiles.at(near)), place: describePlace(near) });
  return tiles.neighbours(cell).map(describe).join('; ') || t('speech.noNeighbours');
}

function describeByCompass(tiles: board.Tiles, { x, y }: Cell): string {
  const parts = COMPASS.flatMap((point, order) => {
    const cell = { x: x + (order % 3) - 1, y: y + Math.floor(order / 3) - 1 };
    return point && tiles.has(cell)
      ? [`${t(`speech.compass.${point}`)} ${describeTile(tiles.at(cell))}`]
      : [];
  });
  return parts.join(', ');
}

/** "This 1" means nothing without sight, so the marked cells are named. */
export function describePage({ text, marks, groups = [] }: Page): string {
  const list = (cells: Cell[]) => cells.slice(-MOST_PLACES_READ).map(describePlace).join('; ');
  const kinds = [
    'fault',
    'source',
    'clue',
    'region',
    'knownMine',
    'knownSafe',
    'ifMine',
    'ifSafe',
    'mine',
    'safe',
    'guess',
  ] as const;
  const lists = kinds.flatMap((kind) => {
    const cells = marks.filter((mark) => mark.kind === kind).map(({ cell }) => cell);
    const isRead = cells.length > 0 && !(kind === 'region' && groups.length > 0);
    return isRead ? [t(`speech.marks.${kind}`, { places: list(cells) })] : [];
  });
  const figures = groups.map(({ words, cells }) =>
    t('speech.marks.group', { words, places: list(cells) }),
  );
  return joinSentences([text, ...figures, ...lists]);
}
