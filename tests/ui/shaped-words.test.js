import { expect, test } from 'vitest';
import { Tiles } from '../../ui/board/tiles';
import { explainProof } from '../../ui/text/explain-proof';
import { describeCell, describePage, describePlace } from '../../ui/text/speech';

/** A row of squares in which the first, a 12, counts all the others. */
function rowOfThirteen(symbols) {
  const columns = [...symbols].map((_, x) => x);
  const mesh = {
    outlines: columns.map((x) => [
      [x, 0],
      [x + 1, 0],
      [x + 1, 1],
      [x, 1],
    ]),
    neighbours: columns.map((x) => (x === 0 ? columns.slice(1) : [0])),
    period: null,
  };
  const tiles = new Tiles(symbols.length, 1, 0, 0, mesh);
  tiles.apply({ area: tiles.area, tiles: symbols });
  return tiles;
}

const clue = { x: 0, y: 0 };

test('a number on a shaped board names the neighbours that are covered and have no flag', () => {
  expect(describeCell(rowOfThirteen('CFFFFFFFFFF?.'), clue)).toBe(
    '12, with 10 flags and 2 covered: column 12, row 1; column 13, row 1',
  );
});

test('a proof reads a 12, and names all its mines', () => {
  const tiles = rowOfThirteen('C............');
  const mines = tiles.neighbours(clue);
  const empty = { groups: [], knownMines: [], knownSafe: [], safe: [] };
  const steps = [{ reason: { kind: 'full' }, clues: [clue], mines, ...empty }];

  const [page] = explainProof({ pattern: 'single', steps }, tiles);

  expect(page.text).toMatch(/^This 12 needs 12 mines/);
  expect(describePage(page)).toContain(mines.map(describePlace).join('; '));
});
