// What a screen reader is told, beyond the label of the cell that it is on.

import { signal } from '@preact/signals';
import { t } from '../text';
import { describeKind, describeSeconds } from '../text/describe';
import { describeCell, speakPage } from '../text/speak';
import { afterPaint } from './after-paint';
import { currentPage } from './explanation';
import { game, onUpdate } from './game';
import { tutorialPage } from './learning';
import { isRunning } from './replay';

export const announcement = signal('');

/** A text that is repeated must still change, or it would not be read out again. */
export function announce(text: string): void {
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}

let wasPaused = false;

game.subscribe(({ id, role, ...variant }) => {
  if (id < 0) return;
  afterPaint(() => {
    if (role.kind === 'play') announce(describeKind({ variant }));
    if (role.kind === 'exercise' && role.topic.kind !== 'tutorial')
      announce(document.querySelector('#exercise p')?.textContent ?? '');
  });
});

onUpdate(({ happening, origin, progress }, before) => {
  const { tiles, role } = game.value;
  const isPaused = progress.phase === 'paused';
  const pauseChanged = isPaused !== wasPaused;
  wasPaused = isPaused;
  const say = (text: () => string) => afterPaint(() => announce(text()));
  if (isRunning.value || tutorialPage.value) return;
  if (happening === 'won') say(() => `${t('result.won')} ${describeSeconds(progress.elapsedMs)}`);
  else if (happening === 'progress' && pauseChanged)
    say(() => t(isPaused ? 'board.paused' : 'speech.resumed'));
  else if (happening === 'progress' && origin) say(() => t('speech.nothing'));
  else if ((happening === 'reveal' || happening === 'mark') && origin && before) {
    say(() => {
      const count = before.countOpenedIn(tiles);
      const isChord = !(before.has(origin) && before.at(origin) !== tiles.at(origin));
      return role.kind !== 'position' && (count > 1 || isChord)
        ? t('speech.opened', { count })
        : describeCell(tiles, origin);
    });
  }
});

for (const page of [currentPage, tutorialPage])
  page.subscribe((shown) => shown && announce(speakPage(shown)));
