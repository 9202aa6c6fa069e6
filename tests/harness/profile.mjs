import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One player's saved files. */
export class Profile {
  constructor(platform) {
    this.dataHome = platform.newFolder('data');
    this.folder = join(this.dataHome, 'game.clearwater.minesweeper');
    mkdirSync(this.folder);
  }

  fileNames() {
    return readdirSync(this.folder);
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** Reads a copy of the history with another SQLite, which leaves recovery to the game. */
  query(sql) {
    const copy = join(this.dataHome, 'copy');
    rmSync(copy, { recursive: true, force: true });
    cpSync(this.folder, copy, {
      recursive: true,
      filter: (path) => path === this.folder || path.includes('history.db'),
    });
    const script =
      'import json, sqlite3, sys; print(json.dumps(list(sqlite3.connect(sys.argv[1]).execute(sys.argv[2]))))';
    return JSON.parse(
      execFileSync('/usr/bin/python3', ['-c', script, join(copy, 'history.db'), sql]),
    );
  }

  /** Edits the history itself. */
  change(sql) {
    const script = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
    execFileSync('/usr/bin/python3', ['-c', script, join(this.folder, 'history.db'), sql]);
  }

  readSettings() {
    return JSON.parse(this.read('settings.json'));
  }

  writeSettings(settings) {
    this.write('settings.json', JSON.stringify({ version: 1, ...settings }));
  }
}
