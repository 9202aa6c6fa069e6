import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One player's saved files. Launch twice with the same profile to test a restart. */
export class Profile {
  #folder;

  constructor(desktop) {
    this.dataHome = desktop.newFolder('data');
    this.#folder = join(this.dataHome, 'game.clearwater.minesweeper');
    mkdirSync(this.#folder);
  }

  fileNames() {
    return readdirSync(this.#folder);
  }

  read(name) {
    return readFileSync(join(this.#folder, name), 'utf8');
  }

  write(name, text) {
    writeFileSync(join(this.#folder, name), text);
  }

  readSettings() {
    return JSON.parse(this.read('settings.json'));
  }

  writeSettings(settings) {
    this.write('settings.json', JSON.stringify({ version: 1, ...settings }));
  }
}
