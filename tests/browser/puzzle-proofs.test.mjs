// Walks fixed puzzles by their hints, with no browser, and checks each page against its own marks.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runnerImport } from 'vite';
import { CHECKOUT } from '../harness/build-products.mjs';
import { waitFor, withinPatience } from '../harness/wait.mjs';
import { Host } from './harness/host.mjs';

const RULES = ['hidden', 'lines', 'regions', 'runs', 'cross', 'liar', 'double', 'quad', 'triplet'];
const MIXES = [...RULES.map((rule) => [rule]), ['liar', 'double'], ['lines', 'runs']];
const CODES = MIXES.flatMap((rules) =>
  ['easy', 'hard'].map((difficulty) => `CWP1-${difficulty}-squares-7x7x19-${rules.join('-')}-1`),
);

const { explainHint } = (await runnerImport(join(CHECKOUT, 'ui/puzzle/explain.ts'))).module;

async function startFlow(t) {
  const folder = mkdtempSync(join(tmpdir(), 'clearwater-'));
  const host = new Host(folder);
  let calls = 0;
  const flow = {
    call(name, args = {}) {
      const number = calls++;
      const id = `call-${number}`;
      host.send({ action: 'call', id, name, args: { ...args, number } });
      return withinPatience(name, new Promise((resolve) => answers.set(id, resolve)));
    },
  };
  const answers = new Map();
  host.on('line', (line) => {
    const { id, value, error, name, payload } = JSON.parse(line);
    if (name === 'puzzle') flow.view = payload.view;
    answers.get(id)?.(error ?? value);
  });
  host.start([]);
  t.after(() => host.stop().finally(() => rmSync(folder, { recursive: true })));
  await flow.call('connect');
  return flow;
}

/** Each pattern's figure, as someone would count it on the board. */
function countFigures({ clues, cells }, view) {
  const { clue, kind } = view.clues.find(({ id }) => id === clues[0].id);
  const counted = clue.cells.filter((id) => id !== null);
  const withMark = (...marks) =>
    cells.filter(({ mark }) => marks.includes(mark)).map(({ id }) => id);
  const weigh = (ids) => counted.filter((id) => ids.includes(id)).length;
  const known = counted.filter((id) => view.cells[id]).length;
  const unknown = counted.filter((id) => view.cells[id] === null).length;
  const isSupposing = clues[0].role === 'main' && withMark('ifMine', 'ifSafe').length > 0;
  if (isSupposing) {
    const supposed = weigh(withMark('ifMine'));
    return [
      [/But then .* has (\w+)(?: mines?)?, and /, known + supposed],
      [/can reach only (\d+)/, known + unknown - weigh(withMark('ifSafe'))],
    ];
  }
  const needs = (extra) => clue.count + extra - known;
  return [
    [/has (\w+)(?: mines?)? and needs/, known],
    [/^This \S+ (?:has .* and )?needs (\w+)(?: more| mines?)?\./, needs(0)],
    [/needs (\d+) or \d+ more/, needs(-1)],
    [/needs \d+ or (\d+) more/, needs(1)],
    [/has (\w+) mines? left to find/, kind === 'total' && needs(0)],
    [/room for only (\d+) elsewhere/, weigh(withMark('ifMine'))],
    [/room for only (\d+) elsewhere/, unknown - weigh(withMark('group'))],
    [/its (\d+) remaining cells are safe/, withMark('safe').length],
    [/just (\w+) cells? left/, unknown],
    [/other (\d+) cells/, withMark('safe', 'mine').length],
  ];
}

const figureIn = (word) => ({ no: 0, one: 1 })[word] ?? Number(word);

/** `matches` counts how often each pattern that was tried has matched. */
function checkHint(hint, view, matches) {
  const pages = explainHint(hint, view);
  const withMark = (wanted) =>
    pages.at(-1).cells.flatMap(({ id, mark }) => (mark === wanted ? [id] : []));
  assert.deepEqual(pages[0].cells, []);
  assert.deepEqual([withMark('safe'), withMark('mine')], [hint.step.safe, hint.step.mines]);
  assert.ok(pages.length <= 9, `${pages.length} pages`);
  for (const page of pages) {
    const { text, spoken, cells, clues } = page;
    assert.doesNotMatch(spoken, /puzzleProof|proof\.|{{|undefined|NaN|\b1 (mines|cells)/);
    assert.ok(spoken.startsWith(text) && spoken.length > text.length, spoken);
    assert.equal(new Set(cells.map(({ id }) => id)).size, cells.length, text);
    assert.ok(
      cells.every(({ id }) => view.cells[id] === null),
      text,
    );
    for (const [pattern, figure] of clues.length === 1 ? countFigures(page, view) : []) {
      const [, word] = pattern.exec(text) ?? [];
      matches.set(pattern.source, (matches.get(pattern.source) ?? 0) + (word ? 1 : 0));
      if (word) assert.equal(figureIn(word), figure, `${pattern} in: ${text}`);
    }
  }
}

test('every hint reads truly, and every pattern matches some hint', async (t) => {
  const flow = await startFlow(t);
  const matches = new Map();
  for (const code of CODES) {
    flow.view = undefined;
    await flow.call('open_text', { text: code });
    await waitFor(code, () => flow.view && !flow.view.isSolved);
    while (!flow.view.isSolved) {
      const hint = await flow.call('puzzle_hint');
      checkHint(hint, flow.view, matches);
      const { safe, mines } = hint.step;
      for (const cell of [...safe, ...mines])
        await flow.call('settle_cell', { cell, mine: mines.includes(cell) });
    }
  }
  assert.ok(matches.size > 0);
  assert.deepEqual(
    [...matches].filter(([, count]) => count === 0),
    [],
  );
});
