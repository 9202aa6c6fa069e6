import assert from 'node:assert/strict';
import { test } from 'node:test';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const labelsOf = (app, name) =>
  app.page.evaluate(
    (name) =>
      [...document.querySelectorAll(`[name="${name}"]`)].map((it) => it.labels[0].textContent),
    name,
  );

for (const language of ['en', 'zh']) {
  test(`every shape has a name in ${language}`, async (t) => {
    const app = await browser.launch(t, { settings: { language } });
    await app.openPicker();
    const names = await labelsOf(app, 'shape');
    assert.ok(names.length >= 9);
    for (const name of names) assert.match(name, language === 'en' ? /^[A-Z]/ : /^\p{Script=Han}/u);
  });
}

test('a shape brings its own presets, wraps if it can, and is remembered', async (t) => {
  const app = await browser.launch(t);
  await app.openPicker({ level: 'expert', shape: 'cairo' });
  assert.equal(await app.page.has('[name="wrap"]'), false);
  await app.clickOn('[name="shape"][value="hexagons"]');
  await app.clickOn('[name="wrap"]');
  await app.waitForText('.option:has([name="level"]:checked)', /Expert 30×16, 121 mines/);
  assert.equal((await labelsOf(app, 'level')).length, 4);
  await app.closeDialog('Start');
  await app.waitForChoice('Expert Hexagons, wrapped · No-guess');

  await app.restart();
  await app.waitForChoice('Expert Hexagons, wrapped · No-guess');
  await app.pick({ shape: 'knight' });
  await app.waitForChoice('Expert Knight · No-guess');
});

test('a custom board has the limits of its shape', async (t) => {
  const app = await browser.launch(t);
  await app.openPicker({ level: 'custom' });
  await app.fillIn('width', 151);
  await app.clickOn('[name="shape"][value="penrose"]');
  await app.waitForText('.field-error:not(:empty)', /1 to 150/);
});

test('a shaped game is shared as a code, with no button for a file', async (t) => {
  const app = await browser.launch(t, { args: ['--shape', 'triangles', '--wrap', '--seed', '7'] });
  await app.waitForChoice('Beginner Triangles, wrapped · Classic');
  await app.goTo('Share');
  await app.waitForText('dialog', /only plain squares/);
  const buttons = (await app.page.buttons()).map(({ name }) => name);
  assert.ok(buttons.includes('Code to play this board') && !buttons.includes('Save the replay'));
  assert.equal(await app.page.has('.other-formats'), false);
});

test('the analysis board takes any shape, with the numbers that it allows', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Analysis board');
  await waitFor('the panel', () => app.page.has('#position'));
  const largest = async () => Math.max(...(await app.page.buttons()).map(({ name }) => +name || 0));
  for (const [shape, number] of [
    ['Triangles', 12],
    ['Hexagons, wrapped', 6],
    ['Squares', 8],
  ]) {
    await app.choose('shape', shape);
    await waitForEqual(largest, number);
    assert.equal(await app.page.property('#position [name="width"]', 'value'), '9');
  }
});
