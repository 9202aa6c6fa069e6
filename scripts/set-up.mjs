// Given Rust and Node, installs whatever else is missing. Runs before every start and test, so it
// stays quiet and quick when nothing is, and it imports nothing from npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const isDebian = process.platform === 'linux' && succeeds('grep -qx ID=debian /etc/os-release');

// `probe` is a shell command that finds the same thing on a Linux without Debian's package names.
// What has none is optional there.
const SYSTEM_PACKAGES = {
  game: [
    { name: 'build-essential', why: 'a C compiler and linker', probe: 'command -v cc' },
    { name: 'pkg-config', why: 'finds system libraries', probe: 'command -v pkg-config' },
    { name: 'libwebkit2gtk-4.1-dev', why: 'the web view', probe: 'pkg-config webkit2gtk-4.1' },
    { name: 'gstreamer1.0-plugins-base', why: 'decodes sound' },
    { name: 'gstreamer1.0-plugins-good', why: 'plays sound' },
    { name: 'fonts-dejavu-core', why: 'a font for text' },
  ],
  privateDesktop: [
    { name: 'xvfb', why: 'a screen in memory', probe: 'command -v Xvfb' },
    { name: 'openbox', why: 'a window manager for that screen', probe: 'command -v openbox' },
    { name: 'dbus', why: 'a private session bus', probe: 'command -v dbus-daemon' },
    { name: 'pulseaudio', why: 'a sound device in memory', probe: 'command -v pulseaudio' },
  ],
  tests: [
    {
      // Debian's headless build runs the tests in half the time.
      name: isDebian ? 'chromium-headless-shell' : 'chromium',
      why: 'the engine of the Windows web view',
      probe: 'test -n "$CLEARWATER_CHROMIUM" || command -v chromium || command -v chromium-browser',
      // Ubuntu has it as a snap, which dpkg does not list.
      mayBeUnlisted: !isDebian,
    },
    { name: 'webkit2gtk-driver', why: 'reads the page', probe: 'command -v WebKitWebDriver' },
    { name: 'xdotool', why: 'moves the pointer and presses keys', probe: 'command -v xdotool' },
    { name: 'x11-utils', why: 'inspects windows', probe: 'command -v xwininfo && command -v xev' },
    { name: 'imagemagick', why: 'takes screenshots', probe: 'command -v import' },
    { name: 'pulseaudio-utils', why: 'records sound', probe: 'command -v parec' },
    { name: 'at-spi2-core', why: 'the accessibility bus' },
    { name: 'python3-gi', why: 'reads that bus', probe: '/usr/bin/python3 -c "import gi"' },
    { name: 'libglib2.0-bin', why: 'opens a file as a desktop does', probe: 'command -v gio' },
    { name: 'desktop-file-utils', why: 'registers the desktop entry' },
    { name: 'procps', why: 'lists processes', probe: 'command -v ps' },
    { name: 'libfaketime', why: 'gives the game a false clock' },
    { name: 'dpkg', why: 'unpacks the .deb', probe: 'command -v dpkg-deb' },
  ],
  bench: [
    { name: 'python3-xlib', why: 'watches the screen', probe: '/usr/bin/python3 -c "import Xlib"' },
    { name: 'gnome-mines', why: 'a game to compare with' },
    { name: 'kmines', why: 'a game to compare with' },
    { name: 'sgt-puzzles', why: 'a game to compare with' },
    { name: 'librsvg2-common', why: "draws GNOME Mines' pictures" },
  ],
};

const RUST_COMPONENTS = [
  { name: 'rustfmt', probe: 'cargo fmt --version' },
  { name: 'clippy', probe: 'cargo clippy --version' },
];

function fail(message) {
  console.error(message);
  process.exit(1);
}

function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;
}

function run(command) {
  console.log(`$ ${command}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) {
    fail(`Set-up stopped because this command failed: ${command}`);
  }
}

function describe(packages) {
  return packages.map(({ name, why }) => `  ${name}: ${why}`).join('\n');
}

function installWithApt(packages) {
  const query = spawnSync(
    'dpkg-query',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is dpkg's own format syntax
    ['--show', '--showformat=${Package} ${db:Status-Status}\n', ...packages.map((p) => p.name)],
    { encoding: 'utf8' },
  );
  const states = query.stdout.split('\n');
  const isInstalled = ({ name, probe, mayBeUnlisted }) =>
    states.includes(`${name} installed`) || (mayBeUnlisted && succeeds(probe));
  const missing = packages.filter((wanted) => !isInstalled(wanted));
  if (missing.length === 0) return;

  console.log(`Installing these system packages with apt-get:\n${describe(missing)}`);
  const sudo = process.getuid() === 0 ? '' : 'sudo ';
  const names = missing.map(({ name }) => name).join(' ');
  run(`${sudo}apt-get update`);
  run(
    `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${names}`,
  );
}

function requireInstalled(packages) {
  const missing = packages.filter(({ probe }) => probe && !succeeds(probe));
  if (missing.length === 0) return;

  const unchecked = packages.filter(({ probe }) => !probe);
  fail(
    `Install your distribution's equivalents of these Debian packages, then try again:\n` +
      `${describe(missing)}\nThese are used too, but were not checked:\n${describe(unchecked)}`,
  );
}

function setUpSystemPackages({ tests, bench }) {
  const packages = [
    ...SYSTEM_PACKAGES.game,
    ...(tests || bench ? SYSTEM_PACKAGES.privateDesktop : []),
    ...(tests ? SYSTEM_PACKAGES.tests : []),
    ...(bench ? SYSTEM_PACKAGES.bench : []),
  ];
  if (existsSync('/etc/debian_version')) installWithApt(packages);
  else requireInstalled(packages);
}

function setUpRustComponents() {
  for (const { name, probe } of RUST_COMPONENTS) {
    if (!succeeds(probe)) run(`rustup component add ${name}`);
  }
}

/** Compares versions, not file dates: a checkout changes dates, and `npm install` keeps in step. */
function npmPackagesAreCurrent() {
  const installedList = 'node_modules/.package-lock.json';
  if (!existsSync(installedList)) return false;

  const packagesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;
  const installed = packagesIn(installedList);
  const { '': _project, ...locked } = packagesIn('package-lock.json');
  // Optional packages are the builds of a tool for each platform, so most are rightly absent.
  return Object.entries(locked).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : optional,
  );
}

function readOptions() {
  try {
    return parseArgs({ options: { tests: { type: 'boolean' }, bench: { type: 'boolean' } } })
      .values;
  } catch (error) {
    fail(`${error.message}\nUsage: node scripts/set-up.mjs [--tests] [--bench]`);
  }
}

const options = readOptions();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// macOS and Windows come with a web view.
if (process.platform === 'linux') setUpSystemPackages(options);
if (options.tests) setUpRustComponents();
if (!npmPackagesAreCurrent()) run('npm ci --include=dev');
