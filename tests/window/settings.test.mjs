import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { Profile } from '../harness/profile.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';

const desktop = useDesktop();

/** By tab, ending on the one that the dialog opens with. */
const TABS = {
  Controls: ['questionMarks', 'leftClickChord'],
  Assists: ['firstClickOpening'],
  General: ['sound', 'animation'],
};
const SWITCHES = Object.values(TABS).flat();
const EXPERT_COUNTERS = { minesLeft: 99, unopened: 480 };

const field = (name) => `dialog[open] input[name="${name}"]`;
const everySwitch = (on) => Object.fromEntries(SWITCHES.map((name) => [name, on]));

async function visitSwitches(app, visit) {
  for (const [tab, names] of Object.entries(TABS)) {
    await app.clickButton(tab);
    await waitFor(`the ${tab} tab`, () => app.page.has(field(names[0])));
    for (const name of names) await visit(name);
  }
}

async function shownSwitches(app) {
  const shown = {};
  await visitSwitches(app, async (name) => {
    shown[name] = await app.page.property(field(name), 'checked');
  });
  return shown;
}

function waitForTheme(app, theme) {
  return waitForEqual(() => app.page.attribute('html', 'data-theme'), theme);
}

test('settings, level and window size survive a restart', async (t) => {
  const size = { width: 1100, height: 680 };
  const first = await desktop.launch(t);
  await first.pick({ level: 'expert' });
  await first.waitForCounters(EXPERT_COUNTERS);
  await waitForTheme(first, 'light');

  await first.goTo('Settings');
  assert.deepEqual(await shownSwitches(first), everySwitch(true));
  const loudest = await first.page.property(field('volume'), 'max');
  assert.notEqual(await first.page.property(field('volume'), 'value'), loudest);
  await first.focusOn(field('volume'));
  await first.window.perform(keys('End'));
  await waitForEqual(() => first.page.property(field('volume'), 'value'), loudest);
  await visitSwitches(first, (name) => first.clickOn(field(name)));
  await first.clickOn(`${field('theme')}[value="dark"]`);
  await waitForTheme(first, 'dark');
  await first.closeDialog();

  await first.window.resize(size);
  await waitForEqual(() => first.page.evaluate(() => innerWidth), size.width);
  await first.quit();

  const second = await desktop.launch(t, { profile: first.profile });
  await second.waitForCounters(EXPERT_COUNTERS);
  await waitForTheme(second, 'dark');
  await waitForEqual(() => second.window.size(), size);
  await second.goTo('Settings');
  assert.deepEqual(await shownSwitches(second), everySwitch(false));
  assert.equal(await second.page.property(field('volume'), 'value'), loudest);
  assert.equal(second.profile.readSettings().version, 1);
});

test('a change is saved at once, so it survives kill -9', async (t) => {
  const first = await desktop.launch(t);
  await first.goTo('Settings');
  await first.clickOn(`${field('theme')}[value="dark"]`);
  await waitForEqual(() => first.profile.readSettings().theme, 'dark');
  await first.kill();

  await waitForTheme(await desktop.launch(t, { profile: first.profile }), 'dark');
});

test('a damaged file is set aside with a notice, and never overwritten', async (t) => {
  const damaged = '{"version": 1, "theme": "da';
  const profile = new Profile(desktop);
  profile.write('settings.json', damaged);

  const app = await desktop.launch(t, { profile });
  await waitFor('a notice', () => app.page.isShown('.notice'));
  await app.pick({ level: 'expert' });
  await app.waitForCounters(EXPERT_COUNTERS);
  await app.quit();

  const setAside = profile.fileNames().filter((name) => /^settings\.damaged-.*\.json$/.test(name));
  assert.deepEqual(
    setAside.map((name) => profile.read(name)),
    [damaged],
  );
  assert.deepEqual(profile.readSettings().board, { width: 30, height: 16, mines: 99 });
});

test('one bad value resets only itself', async (t) => {
  const board = { width: 30, height: 16, mines: 99 };
  const settings = { ...everySwitch(false), questionMarks: 'perhaps', theme: 'dark', board };

  const app = await desktop.launch(t, { settings });

  await app.waitForCounters(EXPERT_COUNTERS);
  await waitForTheme(app, 'dark');
  await app.goTo('Settings');
  assert.deepEqual(await shownSwitches(app), { ...everySwitch(false), questionMarks: true });
});
