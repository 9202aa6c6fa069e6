import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { json } from 'node:stream/consumers';
import { BROWSER_BUNDLE, CHECKOUT } from '../../harness/build-products.mjs';

const { csp } = JSON.parse(readFileSync(join(CHECKOUT, 'tauri.conf.json'))).app.security;
const POLICY = Object.entries(csp)
  .map((directive) => directive.join(' '))
  .join('; ');

/** The types that a browser will not guess. */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const FILES = new Map(
  readdirSync(BROWSER_BUNDLE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [`/${relative(BROWSER_BUNDLE, path).replaceAll(sep, '/')}`, readFileSync(path)]),
);

function sendFile(path, response) {
  if (!FILES.has(path)) return response.writeHead(404).end();
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'content-security-policy': POLICY });
  response.end(FILES.get(path));
}

function streamLines(host, response) {
  const send = (line) => response.write(`data: ${line}\n\n`);
  host.on('line', send);
  response.on('close', () => host.off('line', send));
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
}

async function passCommand(host, request, response) {
  // A page that closes may cut its last request short.
  const call = await json(request).catch(() => null);
  if (call) host.send({ ...call, action: 'call' });
  response.writeHead(204).end();
}

/** Serves the bundle, and stands between `tauri-stand-in.js` and the host. */
export async function serve(host) {
  const server = createServer((request, response) => {
    if (request.url === '/lines') streamLines(host, response);
    else if (request.url === '/command') passCommand(host, request, response);
    else sendFile(request.url, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/index.html`,
    close: () => server.close().closeAllConnections(),
  };
}
