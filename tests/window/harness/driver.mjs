import { once } from 'node:events';
import { createServer } from 'node:net';
import { Builder } from 'selenium-webdriver';
import { Page } from '../../harness/page.mjs';
import { eventually, withinPatience } from '../../harness/wait.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts WebKitWebDriver. `open` makes it launch the game, which joins its `processes`.
 * Tauri lets it in when TAURI_WEBVIEW_AUTOMATION is set, in any build.
 */
export async function startDriver(desktop, env) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const processes = await desktop.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    ...env,
    TAURI_WEBVIEW_AUTOMATION: 'true',
  });
  async function open(binary, args) {
    await eventually(async () => (await fetch(`${url}/status`)).json());
    const session = new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary, args } })
      .build();
    const driver = await withinPatience('the game to start', session);
    return new Page((read, args) => driver.executeScript(read, ...args));
  }
  return { processes, open };
}
