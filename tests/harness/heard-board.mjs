// Plays from the names that a screen reader gets, with no knowledge of the board's shape.

/** The cells that a sentence names. */
export function placesIn(words) {
  const places = [...words.matchAll(/column (\d+), row (\d+)/g)];
  return places.map(([, column, row]) => ({ x: column - 1, y: row - 1 }));
}

/** What one or two numbers at a time prove safe, on a board with no flags. */
export function safeCellsByName(rows) {
  const indexOf = ({ x, y }) => y * rows[0].length + x;
  const clues = rows
    .flat()
    .map((name) => ({ need: Number.parseInt(name, 10), cells: placesIn(name).map(indexOf) }))
    .filter(({ cells }) => cells.length > 0);
  const [mines, safe] = [new Set(), new Set()];
  const undecided = ({ need, cells }) => ({
    need: need - cells.filter((cell) => mines.has(cell)).length,
    cells: cells.filter((cell) => !mines.has(cell) && !safe.has(cell)),
  });
  const own = (clue, other) => clue.cells.filter((cell) => !other.cells.includes(cell));
  for (let known = -1; known < mines.size + safe.size; ) {
    known = mines.size + safe.size;
    // Beside a clue with no cells, the rule for two is the rule for one.
    const open = [{ need: 0, cells: [] }, ...clues.map(undecided)];
    for (const [more, fewer] of open.flatMap((a) => open.map((b) => [a, b]))) {
      if (more.need - fewer.need !== own(more, fewer).length) continue;
      for (const cell of own(more, fewer)) mines.add(cell);
      for (const cell of own(fewer, more)) safe.add(cell);
    }
  }
  const cells = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  return cells.filter((cell) => safe.has(indexOf(cell)));
}
