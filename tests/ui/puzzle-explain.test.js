import { expect, test } from 'vitest';
import { explainHint } from '../../ui/puzzle/explain';

const HEXAGON = Array.from({ length: 6 }, (_, corner) => [Math.cos(corner), Math.sin(corner)]);

/** A row of cells, `o` if safe, `x` if a mine and `.` if unknown. */
function viewOf(row, clues, about = {}) {
  const cells = [...row].map((symbol) => ({ o: false, x: true })[symbol] ?? null);
  return {
    about: { rules: [], doubles: [], places: cells.map((_, x) => ({ x, y: 0 })), ...about },
    outlines: cells.map(() => HEXAGON),
    cells,
    clues: clues.map((clue, id) => ({ id, kind: clue.kind ?? 'number', clue })),
  };
}

const reading = (clue, found, room, least, most = least) => ({ clue, found, room, least, most });
const explain = (view, reason, safe, mines) =>
  explainHint({ kind: 'step', step: { reason, safe, mines } }, view);
const texts = (pages) => pages.map(({ text }) => text);

test('a liar says which of its two numbers is ruled out', () => {
  const view = viewOf('ox...', [
    { on: 0, cells: [1, 2, 3], count: 1, rule: 'liar' },
    { kind: 'line', cells: [2, 3, 4], count: 1 },
  ]);
  const source = reading(0, 1, 2, 1);
  const reason = { kind: 'groups', reading: reading(1, 0, 3, 1), least: 0, most: 0 };
  const groups = [{ source, cells: [2, 3], least: 1, most: 1 }];
  expect(texts(explain(view, { ...reason, groups }, [4], []))).toEqual([
    'Look at these 2 clues together.',
    'This 1 is really 0 or 2. It is already past 0, so it is 2. It has one mine and needs 1 more. Only the dotted cells are left to it, so they hold exactly 1.',
    'This line needs one mine. The dotted cells hold exactly 1. That leaves none for its other cell, so that is safe.',
  ]);
});

test('a mine’s number tells of its reach, and a screen reader of every place', () => {
  const view = viewOf('x.', [{ on: 0, cells: [1], count: 1 }]);
  const reason = { kind: 'oneClue', reading: reading(0, 0, 1, 1), effect: 'full' };
  const [look, proof] = explain(view, reason, [], [1]);
  expect(look.text).toBe(
    'Look at this mine’s 1. A number on a mine counts the cells that light up when you point at it.',
  );
  expect(proof.spoken).toBe(
    `${proof.text} The 1 is at column 1, row 1. Crossed as a mine: column 2, row 1.`,
  );
});

test('a supposition passes through limits from a pasted form', () => {
  const view = viewOf('...', [
    { kind: 'region', cells: [0, 1, 2], count: 1, rule: 'atMost' },
    { kind: 'region', cells: [1, 2], count: 1, rule: 'atLeast' },
  ]);
  const links = [
    { reading: reading(0, 1, 2, 0), effect: 'satisfied', safe: [1, 2], mines: [] },
    { reading: reading(1, 0, 0, 0), effect: 'tooFew', safe: [], mines: [] },
  ];
  expect(texts(explain(view, { kind: 'suppose', links }, [0], [])).slice(1)).toEqual([
    'Suppose that the crossed cell is a mine. Then this region is at its limit of 1. So its 2 remaining cells are safe.',
    'But then this region has no mines, and it must have at least 1. So the cell that we began with cannot be a mine: it is safe.',
  ]);
});

test('a step with no short reason says so', () => {
  const view = viewOf('..', [{ kind: 'total', cells: [0, 1], count: 1 }]);
  expect(texts(explain(view, { kind: 'cases', clues: [0] }, [1], []))).toEqual([
    'Look at how many mines are left.',
    'This one has no short reason. Every way of meeting these clues leaves the ticked cell safe.',
  ]);
});

test.each([
  ['nothingCertain', 'needs a guess'],
  ['tooTangled', 'too tangled'],
])('%s is one page with no marks', (kind, words) => {
  const text = expect.stringContaining(words);
  expect(explainHint({ kind }, viewOf('.', []))).toEqual([
    { text, spoken: text, clues: [], cells: [] },
  ]);
});
