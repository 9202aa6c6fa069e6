import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { clickCells, shownRows } from '../harness/fresh-game.mjs';
import { click, keys, press, release, rest } from '../harness/gestures.mjs';
import { centreOf } from '../harness/rect.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useDesktop } from '../window/harness/desktop.mjs';
import { below, pick } from './random.mjs';

const EVENTS = Number(process.env.EVENTS ?? 100_000);
const EVENTS_BETWEEN_CHECKS = 5000;
const KEYS =
  'Up Down Left Right Up Down Left Right space space f f h h o u n c t p F2 Tab Escape plus minus 0 comma period'.split(
    ' ',
  );
/** These open the system's file dialogs, which are not the game's to survive, or take the window away. */
const FILE_BUTTONS =
  /^(Quit|Full screen|Save picture|Choose a file|Import a folder|Export CSV|Back up|Restore|Save the replay|RAWVF|MBF|\.mine)/;

const desktop = useDesktop();

function randomSteps({ width, height }) {
  const point = () => ({ x: below(width), y: below(height) });
  return pick([
    () => [point(), click()],
    () => [point(), click(1 + below(5))],
    () => [point(), press(1 + below(3))],
    () => [release(1 + below(3))],
    () => [point()],
    () => keys(pick(KEYS)),
    () => keys(pick(KEYS)),
  ])();
}

const countOf = (steps) =>
  steps.flat(Number.POSITIVE_INFINITY).filter(({ action }) => action !== 'sleep').length;

/** A blind click or key can land on those buttons too. */
function disarmButtons(app) {
  const disarm = (pattern) => {
    window.stopClick ??= (event) => {
      const button = event.target.closest('button');
      const name =
        button?.getAttribute('aria-label') ?? button?.dataset.name ?? button?.textContent;
      if (new RegExp(pattern).test(name?.trim() ?? '')) event.stopPropagation();
    };
    addEventListener('click', window.stopClick, true);
  };
  return app.page.evaluate(disarm, FILE_BUTTONS.source);
}

/** Closes whatever is in the way: native dialogs, the page's dialogs, an explanation. */
function clearTheWay(app) {
  return waitFor('the board', async () => {
    await app.window.perform([1, 2, 3].map(release), keys('Escape'), rest(150));
    return (await app.window.hasFocus()) && !(await app.page.has('dialog[open], #explanation'));
  });
}

/** Keys, the pointer and commands each wait in a queue, so something harmless is sent down each. */
async function drain(app) {
  await app.page.evaluate(() => {
    window.arrived = {};
    addEventListener('keyup', ({ key }) => {
      window.arrived.key ||= key === 'F8';
    });
    addEventListener('mousemove', ({ x, y }) => {
      window.arrived.pointer ||= x === 2 && y === 2;
    });
  });
  await waitFor('the end of the input', async () => {
    await app.window.perform({ x: 3, y: 3 }, rest(20), { x: 2, y: 2 }, keys('F8'));
    return app.page.evaluate(() => window.arrived.key && window.arrived.pointer);
  });
  await app.page.evaluate(() => window.__TAURI_INTERNALS__.invoke('timeline', { game: 0 }));
}

async function checkAgainstRust(app) {
  await clearTheWay(app);
  await drain(app);
  await clearTheWay(app);
  const resume = async () => (await app.page.has('#pause-screen')) && app.clickOn('#pause-screen');
  await resume();
  await waitForEqual(() => app.page.has('#pause-screen'), false);
  await sleep(500);
  const isComparable = !(await app.page.has('#replay'));
  const shown = await shownRows(app);
  // A page that is loaded again knows only what Rust then tells it.
  await app.page.evaluate(() => void setTimeout(() => location.reload()));
  await sleep(1000);
  await waitFor('the board', () => app.page.has('#grid [role="row"]'));
  await resume();
  if (isComparable) await waitForEqual(() => shownRows(app), shown);
  // A drill explains its last refusal again, in the picker's place.
  if (await app.page.has('#explanation')) await clearTheWay(app);

  await app.page.evaluate(() =>
    window.__TAURI_INTERNALS__.invoke('change_settings', {
      changes: { language: 'en', textSize: 100, keys: {} },
    }),
  );
  await app.pick({ level: 'beginner' });
  await app.clickButton('New game');
  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await waitFor('a plain click to open a cell', async () => (await app.counters()).unopened < 81);
  return isComparable;
}

test(`${EVENTS} random events break nothing`, async (t) => {
  const app = await desktop.launch(t);
  const area = await app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const pages = new Set();
  let [sent, compared] = [0, 0];
  for (let due = EVENTS_BETWEEN_CHECKS; sent < EVENTS; due += EVENTS_BETWEEN_CHECKS) {
    await disarmButtons(app);
    while (sent < Math.min(due, EVENTS)) {
      // Aiming at a button now and then reaches pages that blind clicks seldom would.
      const buttons = (await app.page.buttons()).filter(
        ({ name, rect }) =>
          !FILE_BUTTONS.test(name) && rect.y > 0 && rect.y + rect.height < area.height,
      );
      const more = below(3) === 0 && buttons.find(({ name }) => name === 'Menu');
      const steps =
        buttons.length > 0 ? [centreOf((more || pick(buttons)).rect), click(), rest(30)] : [];
      if (!more)
        steps.push(
          Array.from({ length: below(90) }, () => randomSteps(area)),
          [1, 2, 3].map(release),
        );
      await app.window.perform(steps);
      sent += countOf(steps);
      if (!(await app.window.hasFocus())) await clearTheWay(app);
      pages.add(
        await app.page.evaluate(
          () =>
            document.querySelector('dialog[open] h2')?.textContent ??
            document.querySelector('main section')?.id ??
            'game',
        ),
      );
    }
    compared += await checkAgainstRust(app);
    assert.doesNotMatch(app.profile.read('logs/clearwater.log'), /\[ERROR\]/);
  }
  t.diagnostic(`${sent} events, ${compared} boards compared, pages: ${[...pages].join(', ')}`);
});
