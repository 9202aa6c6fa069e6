import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { clickCells, safeCells, shownRows, winByLogic } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useDesktop } from '../window/harness/desktop.mjs';
import { below } from './random.mjs';

const GAMES = Number(process.env.GAMES ?? 1000);
const MOST_GROWTH = 1.1;
const AWAY_MS = 3000;
const NEVER_WON_AT_ONCE = { grade: 'pairs' };

const desktop = useDesktop();

function megabytes(app) {
  const own = app.processes.members().filter(({ name }) => !name.includes('Driv'));
  const kilobytes = own.map(({ pid }) =>
    Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1]),
  );
  return Math.round(kilobytes.reduce((a, b) => a + b) / 1024);
}

test(`memory is flat over ${GAMES} games`, async (t) => {
  const app = await desktop.launch(t, { settings: { mode: 'classic' } });
  const samples = [];
  for (let game = 1; game <= GAMES; game++) {
    await waitFor('the end of the game', async () => {
      await clickCells(
        app,
        Array.from({ length: 12 }, () => ({ x: below(9), y: below(9) })),
        9,
      );
      return app.page.has('#result');
    });
    // A key could overtake the clicks that are still on their way.
    await app.clickButton('Play again');
    await app.waitForCounters({ minesLeft: 10, unopened: 81 });
    if (game % (GAMES / 10) === 0) samples.push(megabytes(app));
  }
  t.diagnostic(`MB after each tenth: ${samples.join(' ')}`);
  assert.ok(Math.min(...samples.slice(-3)) <= MOST_GROWTH * Math.min(...samples.slice(1, 4)));
});

/** Wins a game with `interruption` in the middle, and returns what the history keeps of it. */
async function winDespite(app, interruption) {
  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await waitFor('an opening', async () => (await shownRows(app))[4][4] === '0');
  await interruption();
  await waitFor('the board', async () => (await shownRows(app))[4][4] === '0');
  await winByLogic(app, 10, safeCells(await shownRows(app), 10)[0]);
  const won = "SELECT time_ms, pauses, started_at FROM games WHERE outcome = 'won'";
  const [time, pauses, startedAt] = await waitFor('the save', () => app.profile.query(won)[0]);
  return { time, pauses, startedAt };
}

test('a stopped process is paused, and the pause is counted', async (t) => {
  const app = await desktop.launch(t, { settings: NEVER_WON_AT_ONCE });

  const { pauses } = await winDespite(app, async () => {
    app.processes.signal('SIGSTOP');
    await sleep(AWAY_MS);
    app.processes.signal('SIGCONT');
    await app.waitForPaused(true);
    await app.window.perform(keys('p'));
    await app.waitForPaused(false);
  });

  assert.equal(pauses, 1);
});

test('setting the clock back gains no time', async (t) => {
  const folder = readdirSync('/usr/lib').find((name) => name.endsWith('-linux-gnu'));
  const offset = join(desktop.newFolder('clock'), 'offset');
  writeFileSync(offset, '+30d');
  const env = {
    LD_PRELOAD: `/usr/lib/${folder}/faketime/libfaketimeMT.so.1`,
    FAKETIME_TIMESTAMP_FILE: offset,
    FAKETIME_CACHE_DURATION: '1',
    DONT_FAKE_MONOTONIC: '1',
  };
  const app = await desktop.launch(t, { env, settings: NEVER_WON_AT_ONCE });

  const { time, pauses, startedAt } = await winDespite(app, async () => {
    writeFileSync(offset, '+29d');
    await sleep(AWAY_MS);
  });

  assert.ok(time >= AWAY_MS && pauses === 0, `${time} ms, ${pauses} pauses`);
  assert.ok(startedAt > Date.now() + 28 * 86_400_000, 'the game did not see the false clock');
});
