import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { clickCells } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { Profile } from '../harness/profile.mjs';
import { useDesktop } from '../window/harness/desktop.mjs';
import { below } from './random.mjs';

const KILLS = Number(process.env.KILLS ?? 200);
const SETTINGS = {
  name: 'Kept',
  volume: 35,
  theme: 'dark',
  animation: false,
  board: { width: 4, height: 4, mines: 2 },
  mode: 'classic',
  firstClickOpening: false,
  // The first win would otherwise store this.
  offersTutorial: false,
};

const desktop = useDesktop();

test(`${KILLS} kills lose no setting, finished game or record`, async (t) => {
  const profile = new Profile(desktop);
  profile.writeSettings(SETTINGS);
  let [kept, shown] = [[], 0];

  for (let kill = 0; kill < KILLS; kill++) {
    const app = await desktop.launch(t, { profile });
    const results = [];
    async function play() {
      if (await app.page.has('#pause-screen')) await app.window.perform(keys('p'));
      while (!app.hasEnded) {
        // Each change of size saves the settings.
        await app.window.resize({ width: 1000 + below(40), height: 700 });
        await clickCells(
          app,
          [0, 1, 2, 3].map(() => ({ x: below(4), y: below(4) })),
          4,
        );
        const time = await app.page.text('#result .time');
        if (!time) continue;
        results.push(Math.round(1000 * Number.parseFloat(time)));
        await app.window.perform(keys('F2'));
      }
    }
    const playing = play().catch((error) => assert.ok(app.hasEnded, error));
    await sleep(below(900));
    await app.kill();
    await playing;

    assert.deepEqual(profile.query('PRAGMA integrity_check'), [['ok']]);
    const games = profile.query(
      'SELECT uid || "", outcome, time_ms, hex(packed) FROM games JOIN recordings USING (id) WHERE outcome IS NOT NULL ORDER BY id',
    );
    assert.deepEqual(games.slice(0, kept.length), kept);
    const newTimes = games.slice(kept.length).map((game) => game[2]);
    for (const time of results)
      assert.ok(newTimes.includes(time), `a game of ${time} ms was shown but not kept`);
    const { window: _, version: __, ...settings } = profile.readSettings();
    assert.deepEqual(settings, SETTINGS);
    [kept, shown] = [games, shown + results.length];
  }

  assert.ok(shown > 0);
  t.diagnostic(`${kept.length} finished games kept, ${shown} of them seen on screen before a kill`);
});
