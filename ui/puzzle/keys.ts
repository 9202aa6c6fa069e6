// The keys of the puzzle's page. They are the player's own wherever the game has the same action.

import type { Cell } from '../backend/generated/types';
import { ZOOM_STEP } from '../board/camera';
import { announce } from '../shared/announcer';
import { toggleSwap } from '../shared/flag-switch';
import { type Action, actionOf, keyOf } from '../shared/keymap';
import { keymap } from '../shared/settings';
import { t } from '../text';
import { clueAt, idOf, type Target, targetOf } from './clues';
import type { Desk } from './desk';
import { PENCILS } from './speech';
import { stepsBetween, type Way } from './steps';

const REPEATING: Action[] = ['up', 'down', 'left', 'right', 'nextNumber', 'zoomIn', 'zoomOut'];
const WITH_CONTROL: Action[] = ['zoomIn', 'zoomOut', 'fit'];

type Stop = Cell & { target: Target };

const focus = (target: Target) => document.getElementById(idOf(target))?.focus();

export class Keys {
  /** Every place on the board that takes the focus. */
  private readonly stops: Stop[];
  private steps: Record<Way, Map<Stop, Stop | undefined>> | undefined;

  constructor(private readonly desk: Desk) {
    const { spots, posts } = desk.layout;
    this.stops = [
      ...spots.map(({ x, y, cell, index }) => ({ x, y, cell, target: { cell: index } })),
      ...posts.map(({ x, y, clue }) => ({ x, y, target: { clue } })),
    ];
  }

  press(event: KeyboardEvent): void {
    const effect = event.altKey ? undefined : this.effectOf(event);
    if (!effect) return;
    event.preventDefault();
    effect();
  }

  private effectOf(event: KeyboardEvent): (() => void) | undefined {
    const { desk } = this;
    const [key, action] = [keyOf(event), actionOf(keymap.value, event)];
    const element = event.target instanceof Element ? event.target : undefined;
    if (key === 'escape') return desk.message.value && (() => desk.dismiss());
    if (element?.closest('input, textarea, dialog:not(#puzzle)')) return undefined;
    if (element?.matches('button, summary') && (key === ' ' || key === 'enter')) return undefined;
    if (element?.matches('.prose, aside') && key.match(/^(arrow|page)/)) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === 'y' || (key === 'z' && event.shiftKey)) return () => desk.redo();
      if (key === 'z') return () => desk.undo();
      if (!action || !WITH_CONTROL.includes(action)) return undefined;
    }
    if (!action) return this.spareEffectOf(key);
    if (event.repeat && !REPEATING.includes(action)) return () => {};
    return this.effects(event.shiftKey)[action];
  }

  private effects(isShifted: boolean): Partial<Record<Action, () => void>> {
    const { desk } = this;
    const { target } = this;
    return {
      up: () => this.step('up'),
      down: () => this.step('down'),
      left: () => this.step('left'),
      right: () => this.step('right'),
      open: () => target && desk.play(target, false),
      flag: () => target && desk.play(target, true),
      nextNumber: () => this.jumpToClue(isShifted ? -1 : 1),
      neighbours: () => {
        const shown = target && clueAt(desk.view.value, target);
        announce(shown ? desk.speech.value.counted(shown) : t('puzzlePage.noClue'));
      },
      status: () => announce(desk.speech.value.status()),
      hint: () => desk.hint(),
      swap: toggleSwap,
      zoomIn: () => desk.zoom.by(ZOOM_STEP),
      zoomOut: () => desk.zoom.by(1 / ZOOM_STEP),
      fit: () => desk.zoom.fit(),
    };
  }

  private spareEffectOf(key: string): (() => void) | undefined {
    const [cell, colour] = [this.target?.cell, Number(key) - 1];
    if (cell !== undefined && PENCILS[colour]) return () => this.desk.pencil(cell, colour);
    if (key === 'pagedown') return () => this.stepInOrder(1);
    if (key === 'pageup') return () => this.stepInOrder(-1);
    return undefined;
  }

  /** As in the game, a key acts on what is under the pointer, until the focus is moved. */
  private get target(): Target | undefined {
    return this.desk.pointed.value ?? this.stops[this.focused]?.target;
  }

  private get focused(): number {
    return this.stops.findIndex(({ target }) => idOf(target) === document.activeElement?.id);
  }

  private step(way: Way): void {
    const from = this.stops[this.focused];
    if (!from) {
      focusBoard();
      return;
    }
    this.steps ??= stepsBetween(this.stops);
    const next = this.steps[way].get(from);
    if (next) focus(next.target);
    else announce(t('puzzlePage.edge'));
  }

  /** Visits every stop once, however the board is shaped. */
  private stepInOrder(by: number): void {
    const next = this.stops.at((this.focused + by) % this.stops.length);
    if (next) focus(next.target);
  }

  private jumpToClue(by: 1 | -1): void {
    const drawn = this.desk.view.value.clues.filter(
      ({ kind }) => kind !== 'quad' && kind !== 'triplet',
    );
    if (by < 0) drawn.reverse();
    const after = drawn.findIndex((it) => idOf(targetOf(it)) === document.activeElement?.id) + 1;
    const next = [...drawn.slice(after), ...drawn].find(({ isDone }) => !isDone);
    if (next) focus(targetOf(next));
    else announce(t('speech.noNumber'));
  }
}

export function focusBoard(options?: FocusOptions): void {
  document.querySelector<SVGElement>('.targets [tabindex="0"]')?.focus(options);
}
