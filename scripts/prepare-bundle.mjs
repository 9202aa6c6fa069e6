// Puts into gen/bundle what the packages hold besides the game: the command line and the licences.
import { execSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDER = 'gen/bundle';

const read = (command) =>
  execSync(command, { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['ignore', 'pipe', 'inherit'] });

const host = read('rustc --print host-tuple').trim();
const metadata = JSON.parse(read(`cargo metadata --format-version 1 --filter-platform ${host}`));

function crates() {
  const linked = read(
    'cargo tree -p clearwater -p clearwater-cli -e normal,no-proc-macro --prefix none',
  );
  const names = new Set(linked.split('\n').map((line) => line.split(' ', 2).join(' ')));
  return metadata.packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

function npmPackages() {
  return Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages)
    .filter(
      ([folder, { dev, devOptional, optional }]) => folder && !dev && !devOptional && !optional,
    )
    .map(([folder, { license }]) => ({
      name: folder.replace('node_modules/', ''),
      license,
      folder,
    }));
}

/** Each text once, under the names of all that use it. */
function licences(packages) {
  const users = new Map();
  for (const { name, license, folder } of packages) {
    const files = readdirSync(folder).filter(
      (file) => /^(licen[cs]e|copying|notice)/i.test(file) && statSync(join(folder, file)).isFile(),
    );
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`])
      users.set(text, [...(users.get(text) ?? []), name]);
  }
  return [...users].map(([text, names]) => `==== ${names.join(', ')}\n\n${text}\n`).join('\n');
}

mkdirSync(FOLDER, { recursive: true });
writeFileSync(join(FOLDER, 'third-party-licences.txt'), licences([...crates(), ...npmPackages()]));

read('cargo build --release -p clearwater-cli');
const program = process.platform === 'win32' ? 'clearwater-cli.exe' : 'clearwater-cli';
copyFileSync(join(metadata.target_directory, 'release', program), join(FOLDER, program));
