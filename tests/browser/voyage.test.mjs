import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** A column of an open cell and the mine that it counts. */
function level(title) {
  const rows = Array.from({ length: 33 }, (_, y) => ({ 0: 'O+', 2: 'x.' })[y] ?? '..');
  return `Hexcells level v1\n${title}\nSomeone\n\n\n${rows.map((it) => it.padEnd(66, '.')).join('\n')}\n`;
}

async function openText(app, text) {
  await app.goTo('Open');
  await app.tab.fill('textarea', text);
  await app.clickButton('Open the text');
}

const markOf = (app, stage) => app.tab.getAttribute(`[data-stage="${stage}"]`, 'data-mark');

test('home leads to the chart, which keeps a begun puzzle over a restart', async (t) => {
  const app = await browser.launch(t);
  await app.clickOn('#home-button');
  await app.clickButton('The Voyage');
  await app.clickButton('Continue: Harbour 1');
  await app.waitForText('#puzzle-heading', /Harbour 1/);
  await app.clickButton('Skip for now');
  await app.waitForText('#puzzle-heading', /Harbour 2/);
  await app.clickButton('Hint');

  await app.restart();
  await app.goTo('The Voyage');

  await app.waitForText('#continue-voyage', /Harbour 2/);
  assert.equal(await markOf(app, 'harbour-1'), 'unsolved');
  assert.equal(await markOf(app, 'harbour-2'), 'underWay');
});

test('the keys go through every island, and open a puzzle of the last', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('The Voyage');
  await app.tab.focus('[name="island"]:checked');
  for (let step = 0; step < 13; step++) {
    await app.tab.keyboard.press('ArrowRight');
    assert.doesNotMatch(await app.page.text('#island'), /islands\./);
  }
  await app.tab.keyboard.press('Tab');
  await app.tab.keyboard.press('Enter');

  await app.waitForText('#puzzle-heading', /Horizon 1/);
});

test('Endless offers the rules that suit a shape, and its code opens the same puzzle', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Endless');
  await app.tab.check('[value="cross"]');
  await app.tab.check('[value="lines"]');
  await app.tab.check('[value="hexagons"]');
  assert.ok(await app.tab.isDisabled('[value="cross"]'));
  await app.clickButton('Deal a puzzle');
  await app.clickButton('Copy code');
  const code = await waitFor('the code', () =>
    app.tab.evaluate(() => navigator.clipboard.readText()),
  );
  assert.match(code, /^CWP1-easy-hexagons-\w+-lines-\d+$/);
  const labels = () =>
    app.tab.$$eval('.targets > *', (all) => all.map((it) => it.getAttribute('aria-label')));
  const dealt = await labels();
  assert.ok(dealt.length > 0);

  await app.restart();
  await app.window.paste(code);

  await waitFor('the same code', () => app.page.has(`#puzzle [title="${code}"]`));
  assert.deepEqual(await labels(), dealt);
});

test('pasted levels follow each other, and a broken one says why', async (t) => {
  const app = await browser.launch(t);
  await openText(app, level('First').replace('x.', 'q.'));
  await app.waitForText('dialog .notice', /“q\.”, in row 3 of the level/);
  await app.closeDialog();

  await openText(app, level('<b>First</b>') + level('Second').replace('O+', 'Oc'));
  await app.waitForText('#puzzle-heading', /<b>First<\/b> Level 1 of 2/);
  await app.clickButton('Next level');

  await app.waitForText('#puzzle-heading', /Second Level 2 of 2/);
});

test('a code is pasted on the chart, on a puzzle and on Endless, which leads to Open', async (t) => {
  const app = await browser.launch(t);
  async function paste(seed) {
    const code = `CWP1-easy-squares-6x6x12-${seed}`;
    await app.window.paste(code);
    await waitFor(code, () => app.page.has(`#puzzle [title="${code}"]`));
  }
  await app.goTo('The Voyage');
  await paste(1);
  await paste(2);
  await app.clickButton('Change rules');
  await app.tab.check('[value="lines"]');
  await paste(3);
  await app.clickButton('Change rules');
  await app.clickButton('Open a code');
  await waitFor('the Open dialog', () => app.page.has('dialog textarea'));
});

test('closing a puzzle leads to the chart, or to Endless, which names it', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('The Voyage');
  await app.clickButton('Continue: Harbour 1');
  await app.tab.waitForSelector('.targets > :focus');
  await app.tab.keyboard.press('Escape');
  await app.tab.waitForSelector('#voyage');

  await app.window.paste('CWP1-easy-squares-6x6x12-lines-1');
  await app.clickButton('Hint');
  await app.tab.click('#puzzle > [aria-label="Close"]');
  await app.waitForText('#endless', /Easy · Squares · Line/);
});

for (const [theme, language, isSmall] of [
  ['light', 'en', false],
  ['dark', 'en', true],
  ['contrast', 'zh', false],
  ['flat', 'zh', true],
]) {
  test(`the chart and Endless fit and pass axe-core: ${theme}, ${language}`, async (t) => {
    const size = isSmall ? { width: 640, height: 480 } : undefined;
    const settings = { theme, language, animation: false, textSize: isSmall ? 200 : 100 };
    const app = await browser.launch(t, { size, settings });
    await app.page.evaluate(new Function(axe.source));
    const faults = async () => [
      ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...[...document.querySelectorAll('dialog, .page-body, .sea-chart, .stage-button')]
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => `too wide: ${it.className}`),
    ];
    for (const page of ['voyage', 'endless']) {
      await app.tab.click('#menu-button');
      await app.tab.click(`[data-item="${page}"]`);
      await waitFor(page, () => app.page.has(`#${page}`));
      assert.deepEqual(await app.page.evaluate(faults), []);
      await app.tab.keyboard.press('Escape');
      await waitForEqual(() => app.page.has('dialog[open]'), false);
    }
  });
}
