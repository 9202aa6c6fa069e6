import { click, keys } from '../../harness/gestures.mjs';
import { Picture } from '../../harness/picture.mjs';
import { eventually, waitFor } from '../../harness/wait.mjs';

/** A window as the window manager sees it. Points and rects are relative to its page. */
export class NativeWindow {
  #desktop;
  #id;

  static async find(desktop, title, pid) {
    const owner = pid ? ['--all', '--pid', pid] : [];
    const search = ['search', '--onlyvisible', ...owner, '--name', `^${title}$`];
    const ids = await eventually(() => desktop.run('xdotool', search));
    return new NativeWindow(desktop, ids.split('\n')[0]);
  }

  /** Opens a small window of another program in the screen's corner, and gives it the focus. */
  static async openAnother(t, desktop) {
    const program = await desktop.start('xev', ['-name', 'Another', '-geometry', '60x60+0+0']);
    t.after(() => program.stop());
    const window = await NativeWindow.find(desktop, 'Another');
    await window.activate();
    return window;
  }

  constructor(desktop, id) {
    this.#desktop = desktop;
    this.#id = id;
  }

  /** Sends gestures through X, since WebDriver's right and middle clicks reach the page wrong. */
  async perform(...steps) {
    const origin = await this.#rect();
    const words = steps
      .flat(Number.POSITIVE_INFINITY)
      .flatMap((step) =>
        step.action
          ? [step.action, step.value]
          : ['mousemove', Math.round(origin.x + step.x), Math.round(origin.y + step.y)],
      );
    if (words.length > 0) await this.#xdotool(...words);
  }

  async size() {
    const { width, height } = await this.#rect();
    return { width, height };
  }

  async resize({ width, height }) {
    await this.#xdotool('windowsize', this.#id, width, height);
  }

  async hasFocus() {
    return (await this.#xdotool('getwindowfocus')).trim() === this.#id;
  }

  /** Restores, raises and focuses the window, as a task bar does. */
  async activate() {
    await this.#xdotool('windowactivate', this.#id);
    await waitFor('the window to get the focus', () => this.hasFocus());
  }

  /** Does what a click-to-focus desktop does: the focus, and the click right behind it. */
  async clickIntoFocus(point) {
    await this.perform(point, { action: 'windowfocus', value: this.#id }, click());
  }

  async minimise() {
    await this.#xdotool('windowminimize', this.#id);
    await waitFor('the window to be minimised', async () => !(await this.isVisible()));
  }

  async isVisible() {
    return (await this.#describe()).includes('IsViewable');
  }

  /** Asks the window to close, as its close button does. */
  async close() {
    await this.activate();
    await this.perform(keys('super+q'));
  }

  async picture(rect) {
    const origin = await this.#rect();
    const [x, y] = [origin.x + rect.x, origin.y + rect.y].map(Math.round);
    const crop = ['-crop', `${Math.round(rect.width)}x${Math.round(rect.height)}+${x}+${y}`];
    const args = ['-silent', '-window', 'root', ...crop, '-depth', 8, 'rgb:-'];
    return new Picture(await this.#desktop.run('import', args, { encoding: 'buffer' }));
  }

  async #rect() {
    const description = await this.#describe();
    const field = (name) => Number(description.match(new RegExp(`${name}: +(-?\\d+)`))[1]);
    return {
      x: field('Absolute upper-left X'),
      y: field('Absolute upper-left Y'),
      width: field('Width'),
      height: field('Height'),
    };
  }

  #describe() {
    return this.#desktop.run('xwininfo', ['-id', this.#id]);
  }

  #xdotool(...words) {
    return this.#desktop.run('xdotool', words);
  }
}
