// What the tutorial, a lesson or a drill says now.

import type { LessonState } from '../backend/generated/types';
import { t } from '../text';
import { type Page, page } from '../text/page';

export function lessonTitle({ topic }: LessonState): string {
  if (topic.kind === 'tutorial') return t('tutorial.title');
  if (topic.kind === 'drill') return t(topic.isOwn ? 'learn.ownDrill' : 'learn.drill');
  const title = t('learn.lesson', { pattern: t(`patterns.${topic.pattern}.name`) });
  return `${title} · ${t('hint.progress', { page: topic.step, pages: topic.steps })}`;
}

export function lessonPage(lesson: LessonState): Page {
  const { topic, standing, isDone } = lesson;
  if (topic.kind === 'tutorial') return tutorialPage(lesson);
  const pattern = t(`patterns.${topic.pattern}.name`);
  if (isDone)
    return page([t(standing === 'solved' ? 'learn.solved' : 'learn.finished', { pattern })]);
  return page([topic.kind === 'lesson' && t(`patterns.${topic.pattern}.about`), t('learn.task')]);
}

function tutorialPage({ cue, isDone, wasRefused }: LessonState): Page {
  const refusal = wasRefused && t('tutorial.refused');
  if (isDone) return page([t('tutorial.won')]);
  if (!cue) return page([refusal, t('tutorial.alone')]);
  return page([refusal, t(`tutorial.${cue.kind}`)], {
    clue: 'clue' in cue ? [cue.clue] : [],
    [cue.kind === 'flag' ? 'region' : 'safe']: cue.kind === 'chord' ? [] : [cue.cell],
  });
}
