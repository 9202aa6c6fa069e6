// What the tutorial, a lesson or a drill says now.

import type { Cue, Finding, Hint, LessonState, Pattern, Refusal } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { t } from '.';
import { explainHint } from './explain';
import { describePattern } from './explain-proof';
import { type Marked, type Page, page } from './page';

export function lessonTitle({ topic }: LessonState): string {
  if (topic.kind === 'tutorial') return t('tutorial.title');
  if (topic.kind === 'drill') return t(topic.isOwn ? 'learn.ownDrill' : 'learn.drill');
  const title = t('learn.lesson', { pattern: t(`patterns.${topic.pattern}.name`) });
  return `${title} · ${t('hint.progress', { page: topic.step, pages: topic.steps })}`;
}

/** `howToFlag` words the gesture for the device in use. */
export function lessonPage(lesson: LessonState, howToFlag: () => string): Page {
  const { topic, task, finding, standing } = lesson;
  if (topic.kind === 'tutorial') return refused(lesson.refusal, tutorialPage(lesson, howToFlag));
  if (!lesson.isDone) {
    const about = topic.kind === 'lesson' && t(`patterns.${topic.pattern}.about`);
    return page([about, t(`learn.task.${task}`)]);
  }
  const isSolved = standing === 'solved';
  return page([
    t(isSolved ? 'learn.solved' : 'learn.finished'),
    finding !== null && describeFinding(finding, topic.pattern, isSolved),
    !isSolved && topic.kind === 'drill' && t('learn.comesBack'),
  ]);
}

/** Any provable cell is an answer, so the move may not be the one that the position was set for. */
function describeFinding(finding: Finding, set: Pattern, isSolved: boolean): string {
  const pattern = describePattern(finding);
  if (finding.pattern !== set)
    return t('learn.otherPattern', { used: pattern, set: t(`patterns.${set}.name`) });
  return t(isSolved ? 'learn.thatWas' : 'learn.patternWas', { pattern });
}

/** An exercise takes no guess, so none is offered. After a refusal it begins at where to look. */
export function explainLessonHint(hint: Hint, tiles: Tiles, refusal: Refusal | null): Page[] {
  const { kind } = hint.advice;
  if (kind !== 'safe' && kind !== 'mine') return [refused(refusal, page([t('learn.noneLeft')]))];
  const [exists, ...rest] = explainHint(hint, tiles, false);
  const wrongFlags = rest.splice(0, hint.wrongFlags.length > 0 ? 1 : 0);
  const [look, ...proof] = rest;
  if (!exists || !look) return [];
  if (refusal) return [refused(refusal, look), ...wrongFlags, ...proof];
  return [kind === 'safe' ? exists : page([t('learn.mineExists')]), ...wrongFlags, look, ...proof];
}

/** Puts the reason for a refusal before what comes next. */
function refused(refusal: Refusal | null, next: Page): Page {
  if (!refusal) return next;
  const { text, marks } = page([t(`learn.refused.${refusal.misstep}`), next.text], {
    fault: [refusal.cell],
  });
  return { text, marks: [...next.marks, ...marks] };
}

function tutorialPage({ cue, isDone }: LessonState, howToFlag: () => string): Page {
  if (cue?.kind === 'flag' || cue?.kind === 'unflag')
    return page([t(`tutorial.${cue.kind}`, { flagIt: howToFlag() })], marksOf(cue));
  if (cue) return page([t(`tutorial.${cue.kind}`)], marksOf(cue));
  return page([t(isDone ? 'tutorial.won' : 'tutorial.alone')]);
}

function marksOf(cue: Cue): Marked {
  if (cue.kind === 'begin') return { safe: [cue.cell] };
  if (cue.kind === 'unflag') return { region: [cue.cell] };
  if (cue.kind === 'chord') return { clue: [cue.clue] };
  return { clue: [cue.clue], [cue.kind === 'flag' ? 'region' : 'safe']: [cue.cell] };
}
