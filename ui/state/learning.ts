// The course of the tutorial, a lesson or a run of drills.

import { computed, signal } from '@preact/signals';
import { coach, commands } from '../backend';
import type { Pattern } from '../backend/types';
import { COVERED, FLAG, isCovered } from '../board/tiles';
import { t } from '../text';
import { en } from '../text/en';
import { explainHint, page } from '../text/explain';
import { explanation } from './explanation';
import { game, isOver, onUpdate, revision } from './game';
import { consult } from './hints';
import { settings } from './settings';

export const PATTERNS = Object.keys(en.patterns) as Pattern[];
export const LESSON_LENGTH = 3;

export const answer = signal<'solved' | 'missed'>();
export const lessonStep = signal(0);
/** The pattern that the player chose to drill, or null for all. */
let drilled: Pattern | null = null;

export function startLesson(pattern: Pattern, step = 0): void {
  lessonStep.value = step;
  coach.startLesson(pattern);
}

export function startDrills(pattern = drilled): void {
  drilled = pattern;
  coach.startDrill(pattern);
}

export function startTutorial(): void {
  commands.changeSettings({ offersTutorial: false });
  coach.startTutorial();
}

/** What the tutorial says now: the first cue that has not been followed. */
export const tutorialPage = computed(() => {
  const { role, tiles } = game.value;
  if (role.kind !== 'exercise' || role.topic.kind !== 'tutorial' || revision.value < 0) return;
  const cue = role.cues.find(({ kind, cell }) =>
    kind === 'flag' ? tiles.at(cell) !== FLAG : isCovered(tiles.at(cell)),
  );
  const refusal = answer.value === 'missed' && t('tutorial.refused');
  if (isOver.value) return page([t('tutorial.won')]);
  if (!cue) return page([refusal, t('tutorial.alone')]);
  const clue = 'clue' in cue ? [cue.clue] : [];
  const target = tiles.at(cue.cell) === COVERED && cue.kind !== 'chord' ? [cue.cell] : [];
  return page([refusal, t(`tutorial.${cue.kind}`)], {
    clue,
    [cue.kind === 'flag' ? 'region' : 'safe']: target,
  });
});

game.subscribe(() => {
  answer.value = undefined;
});

onUpdate(({ happening, origin }) => {
  const { role, tiles } = game.value;
  if (role.kind !== 'exercise') return;
  const { topic } = role;
  if (happening === 'refused') {
    if (topic.kind === 'tutorial' || !answer.value) answer.value = 'missed';
    if (topic.kind === 'tutorial' || explanation.value) return;
    consult({}, (hint) => [
      page([t('learn.missed')], { fault: [origin] }),
      ...explainHint(hint, tiles, false).slice(1),
    ]);
  } else if (happening === 'reveal' || happening === 'won') {
    answer.value = 'solved';
    const done = settings.value?.lessonsDone ?? [];
    if (
      topic.kind === 'lesson' &&
      lessonStep.value === LESSON_LENGTH - 1 &&
      !done.includes(topic.pattern)
    ) {
      commands.changeSettings({ lessonsDone: [...done, topic.pattern] });
    }
  }
});
