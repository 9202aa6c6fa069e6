// Times each feature through the window and the command line, at its usual size and at ten times
// that, on fresh boards. Takes the database that the engine benchmark's --keep-history leaves.
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { releaseCli, runCli } from '../tests/harness/build-products.mjs';
import { Profile } from '../tests/harness/profile.mjs';
import { useDesktop } from '../tests/window/harness/desktop.mjs';

const [history] = process.argv.slice(2);
const RUNS = 5;
const SIZES = [
  { board: '30x16/99', games: 10_000 },
  { board: '100x48/990', games: 100_000 },
];

const desktop = useDesktop();
const times = new Map();

function note(feature, size, ms) {
  times.set(feature, times.get(feature) ?? [[], []]);
  times.get(feature)[SIZES.indexOf(size)].push(ms);
}

/** A win by a player who knows the mines and opens the cells nearest to the start first. */
function replayOf({ rows, x, y }) {
  const cells = rows.flatMap((row, v) =>
    [...row].flatMap((symbol, u) => (symbol === '*' ? [] : [{ u, v }])),
  );
  cells.sort((a, b) => Math.hypot(a.u - x, a.v - y) - Math.hypot(b.u - x, b.v - y));
  const events = cells.flatMap(({ u, v }, order) =>
    ['lc', 'lr'].map((kind) => `${(order / 10).toFixed(3)} ${kind} (${u * 16 + 8} ${v * 16 + 8})`),
  );
  const header = [
    `Width: ${rows[0].length}`,
    `Height: ${rows.length}`,
    `Mines: ${rows.join('').split('*').length - 1}`,
  ];
  return [
    ...header,
    'Board:',
    ...rows.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events,
  ].join('\n');
}

/** Runs in the page: from the action until the frame after `selector` matches. */
async function timeInPage(action, selector) {
  const began = performance.now();
  if (action.command) window.__TAURI_INTERNALS__.invoke(action.command, action.with);
  else if (action.key) dispatchEvent(new KeyboardEvent('keydown', { key: action.key }));
  else if (action.seek)
    Object.assign(document.querySelector('[name="timeline"]'), {
      value: action.seek,
    }).dispatchEvent(new Event('input'));
  else
    [...document.querySelectorAll('button')]
      .findLast((it) => (it.dataset.name ?? it.ariaLabel ?? it.textContent) === action.button)
      .click();
  while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake));
  await new Promise((wake) => requestAnimationFrame(wake));
  return performance.now() - began;
}

for (const size of SIZES) {
  test(`the window on ${size.board}`, async (t) => {
    const profile = new Profile(desktop);
    copyFileSync(history, join(profile.folder, 'history.db'));
    profile.change(`PRAGMA foreign_keys = ON; DELETE FROM games WHERE id > ${size.games}`);
    const app = await desktop.launch(t, { profile, settings: { offersTutorial: false } });
    const act = (action, selector) => app.page.evaluate(timeInPage, action, selector);
    const time = async (feature, action, selector) =>
      note(feature, size, await act(action, selector));
    const [width, height, mines] = size.board.split(/\D/).map(Number);
    const choose = (level) => ({
      command: 'choose_game',
      with: { variant: { level, mode: 'noGuess' } },
    });

    for (let run = 0; run < RUNS; run++) {
      await act(choose({ width: 9, height: 9, mines: 10 }), '#grid[aria-colcount="9"]');
      await act({ button: 'Menu' }, 'dialog[open]');
      await time('Statistics, with its charts', { button: 'Statistics' }, '.chart canvas');
      await time('Records', { button: 'Records' }, 'table.games');
      await time('List of games', { button: 'Games' }, '.range');
      await act({ button: 'Overview' }, '.chart canvas');
      await act({ button: 'Close' }, 'body:not(:has(dialog))');

      await time('New game', choose({ width, height, mines }), `#grid[aria-colcount="${width}"]`);
      await act({ key: 'c' }, 'body');
      await time('No-guess first click', { key: ' ' }, '.board[data-phase="playing"]');
      await time('Odds', { key: 'o' }, '#annotations');
      await act({ key: 'o' }, '.board:not(:has(#annotations))');
      await time('Hint', { key: 'h' }, '#explanation');

      const [known] = runCli(['generate', '--board', size.board, '--no-guess']);
      const text = replayOf(known);
      await time(
        'Open a replay, with its review',
        { command: 'open_text', with: { text } },
        '.timeline:not(:has([max="0"])) .judgements > span',
      );
      await time('Seek to the end of a replay', { seek: 10_000_000 }, '.board[data-phase="won"]');
      await act({ seek: 1 }, '.board:not([data-phase="won"])');
      await time('Play from here', { button: 'Play from here' }, '#practice');
      await act({ button: 'Menu' }, 'dialog[open]');
      await act({ button: 'Share' }, '.buttons');
      await time('Share code', { button: 'Code to play this board' }, '.copy-box');
      if (size === SIZES[0]) {
        await time(
          'Start a drill',
          { command: 'start_drills', with: { pattern: null } },
          '#exercise',
        );
        await time('Watch it play', { command: 'demonstrate', with: {} }, '#replay');
        await time(
          'Hardest daily',
          { command: 'play_daily', with: { day: 20_821 - 7 * run } },
          '#grid[aria-rowcount="20"]',
        );
      }
    }
  });

  test(`the command line on ${size.board}`, () => {
    const folder = desktop.newFolder('inputs');
    const write = (name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    const boards = runCli(['generate', '--board', size.board, '--no-guess', '--count', '100']);
    const lines = write('boards.jsonl', boards.map((board) => JSON.stringify(board)).join('\n'));
    const replays = boards.map((board, order) => write(`${order}.rawvf`, replayOf(board)));
    const halfPlayed = (board) => {
      const text = replayOf(board);
      const half = write('half.rawvf', text.slice(0, text.indexOf('\n', text.length / 2)));
      execFileSync(releaseCli(), ['convert', half, join(folder, 'half.mine')]);
      return join(folder, 'half.mine');
    };
    for (let run = 0; run < RUNS; run++) {
      const position = halfPlayed(boards[run]);
      for (const [name, ...args] of [
        ['100 no-guess boards', 'generate', '--board', size.board, '--no-guess', '--count', '100'],
        ['100 boards', 'solvable', lines],
        ['a half-played position', 'probabilities', position],
        ['a half-played position', 'hint', position],
        ['100 replays', 'stats', ...replays],
        ['a replay', 'review', replays[run]],
        ['a replay', 'convert', replays[run], join(folder, 'out.evf')],
        ['100 games', 'autoplay', '--board', size.board, '--games', '100'],
      ]) {
        const began = performance.now();
        execFileSync(releaseCli(), [...args, '--json', '--threads', '1'], { stdio: 'ignore' });
        note(`\`${args[0]}\`, ${name}`, size, performance.now() - began);
      }
    }
  });
}

test('the table', () => {
  const median = (values) =>
    values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(0) ?? '-';
  console.log('| Feature | Usual, ms | Ten times, ms |\n|---|---:|---:|');
  for (const [feature, sizes] of times)
    console.log(`| ${feature} | ${sizes.map(median).join(' | ')} |`);
});
