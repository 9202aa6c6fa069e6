import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winByLogic } from '../harness/fresh-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** Each page, with the buttons that lead to its other parts. */
const PAGES = {
  Home: [],
  Daily: [],
  Channel: ['Begin'],
  Learn: ['Drills'],
  Statistics: ['Records', 'Games'],
  Open: [],
  Share: ['Code to play this board'],
  'Rules and controls': ['Controls', 'Keys', 'Log'],
  About: [],
};
const VIEWS = [
  { width: 640, height: 480, textSize: 200, language: 'en' },
  { width: 640, height: 480, textSize: 200, language: 'zh' },
  { width: 1366, height: 768, textSize: 150, language: 'zh' },
  { width: 3840, height: 2160, textSize: 200, language: 'en' },
];
const USUAL = { width: 1040, height: 690, textSize: 100, language: 'en' };

/** Runs in the page. */
function findFaults() {
  const dialog = document.querySelector('dialog[open]');
  const faults = [];
  const isBeyond = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const frame = dialog.getBoundingClientRect();
  if (
    frame.top < 0 ||
    frame.bottom > innerHeight ||
    isBeyond(frame, { left: 0, right: innerWidth })
  )
    faults.push('the page leaves the window');
  for (const part of [dialog, ...dialog.querySelectorAll('.page-body')]) {
    // A table may scroll sideways.
    if (part.scrollWidth > part.clientWidth + 1 && !part.querySelector('table.games'))
      faults.push('the page scrolls sideways');
  }

  const lines = [];
  const walker = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || element.closest('.unseen, svg, select, textarea')) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const holder = element.closest('button, .tile, .on-sea, .card')?.getBoundingClientRect();
    for (const rect of range.getClientRects()) {
      const middle = rect.top + rect.height / 2;
      if (holder && (isBeyond(rect, holder) || middle < holder.top || middle > holder.bottom))
        faults.push(`"${data}" leaves its box`);
      lines.push({ data, rect, middle, scroller: element.closest('.page-body') });
    }
  }
  for (const [order, a] of lines.entries()) {
    for (const b of lines.slice(order + 1)) {
      const across = Math.min(a.rect.right, b.rect.right) - Math.max(a.rect.left, b.rect.left);
      const isLevel = Math.abs(a.middle - b.middle) < (a.rect.height + b.rect.height) / 4;
      if (a.scroller === b.scroller && across > 2 && isLevel)
        faults.push(`"${a.data}" overlaps "${b.data}"`);
    }
  }

  for (const control of dialog.querySelectorAll('button:enabled, select, summary')) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`"${control.ariaLabel ?? control.textContent}" is out of reach`);
  }
  for (const part of [dialog, ...dialog.querySelectorAll('.page-body')]) part.scrollTo(0, 0);

  const [first, below] = [...dialog.querySelectorAll('.waterways td:first-child button')].map(
    (tile) => tile.getBoundingClientRect(),
  );
  if (first && Math.abs(below.top - first.bottom) > 1) faults.push('the rows come apart');
  return faults;
}

async function show(app, { width, height, ...changes }) {
  await app.tab.setViewportSize({ width, height });
  await app.page.evaluate(
    (changes) => window.__TAURI_INTERNALS__.invoke('change_settings', { changes }),
    changes,
  );
  await app.tab.waitForFunction(
    (code) => document.documentElement.lang.startsWith(code),
    changes.language,
  );
  await app.settle();
}

test('nothing on a page is cut off, overlapped or out of reach, at any size', async (t) => {
  const app = await browser.launch(t, { settings: { animation: false } });
  await winByLogic(app, 10);
  const found = new Set();
  async function check(page) {
    for (const view of [...VIEWS, USUAL]) {
      await show(app, view);
      for (const fault of await app.page.evaluate(findFaults))
        found.add(`${page} at ${Object.values(view).join(' ')}: ${fault}`);
    }
  }

  for (const [page, buttons] of Object.entries(PAGES)) {
    await (page === 'Home' ? app.clickOn('#home-button') : app.goTo(page));
    await waitFor(page, () => app.page.has('dialog[open]'));
    await check(page);
    for (const button of buttons) {
      await app.clickButton(button);
      await check(`${page}, ${button}`);
    }
    await app.closeDialog();
  }

  assert.deepEqual([...found], []);
});
