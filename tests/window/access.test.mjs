import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { useDesktop } from './harness/desktop.mjs';

const desktop = useDesktop();

test('the game speaks Chinese on a Chinese system, and English when told to', async (t) => {
  const app = await desktop.launch(t, { env: { LANG: 'zh_CN.UTF-8', LANGUAGE: 'zh_CN' } });
  await app.goTo('设置');
  await app.clickOn('input[name="language"][value="en"]');
  await app.closeDialog();
  await app.waitForChoice('Beginner No-guess');
});

test('a shortcut opens a page without a menu bar', async (t) => {
  const app = await desktop.launch(t);
  await app.window.perform(keys('ctrl+comma'));
  await app.waitForText('dialog[open] h2', /Settings/);
});
