import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

/** A folder of `ui` may import from itself and from those before it. */
const ORDER = [
  ...['backend', 'board', 'text', 'shared', 'sound', 'widgets'],
  ...['game', 'replay', 'coach', 'learn', 'analysis', 'result'],
  ...['puzzle', 'voyage', 'history', 'challenges', 'files', 'settings', 'home'],
  ...['store', 'input', 'app', 'main.tsx'],
];

const root = new URL('../../ui/', import.meta.url);
const files = readdirSync(root, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll(sep, '/'));
const sourceOf = (file) => readFileSync(new URL(file, root), 'utf8');

/** Imports of types count too. */
function importsOf(file) {
  return [...sourceOf(file).matchAll(/(?:from |import |import\()'(\.[^']*)'/g)].flatMap(
    ([, path]) => {
      const stem = posix.join(posix.dirname(file), path);
      return [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].filter((name) =>
        files.includes(name),
      );
    },
  );
}

const rankOf = (file) => ORDER.indexOf(file.split('/')[0]);

test('every folder has its place in the order', () => {
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
});

test('no import runs upwards', () => {
  const upwards = files.flatMap((file) =>
    importsOf(file)
      .filter((other) => rankOf(other) > rankOf(file))
      .map((other) => `${file} imports ${other}`),
  );
  expect(upwards).toEqual([]);
});

test('no imports form a circle', () => {
  const cleared = new Set();
  function visit(file, trail) {
    expect(trail, [...trail, file].join(' imports ')).not.toContain(file);
    if (cleared.has(file)) return;
    for (const other of importsOf(file)) visit(other, [...trail, file]);
    cleared.add(file);
  }
  for (const file of files) visit(file, []);
});

test('only the transport imports Tauri', () => {
  expect(files.filter((file) => sourceOf(file).includes('@tauri-apps'))).toEqual([
    'backend/transport.ts',
  ]);
});
