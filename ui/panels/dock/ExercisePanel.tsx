import type { ComponentChildren } from 'preact';
import { commands } from '../../backend';
import type { Pattern, Topic } from '../../backend/types';
import { openDialog } from '../../state/dialogs';
import { isOver } from '../../state/game';
import {
  answer,
  LESSON_LENGTH,
  lessonStep,
  PATTERNS,
  startDrills,
  startLesson,
  tutorialPage,
} from '../../state/learning';
import { t } from '../../text';
import { Button, Glyph } from '../Button';

export function ExercisePanel({ topic }: { topic: Topic }) {
  if (topic.kind === 'tutorial') {
    return (
      <Panel title={t('tutorial.title')} text={tutorialPage.value?.text ?? ''}>
        {isOver.value && (
          <Button label={t('learn.tabs.lessons')} onClick={() => openDialog({ kind: 'learn' })} />
        )}
        <Button
          look={isOver.value ? 'primary' : 'plain'}
          label={t(isOver.value ? 'tutorial.play' : 'tutorial.skip')}
          onClick={commands.comeBack}
        />
      </Panel>
    );
  }
  const pattern = t(`patterns.${topic.pattern}.name`);
  const isSolved = answer.value === 'solved';
  const task = isSolved ? t('learn.solved', { pattern }) : t('learn.task');
  if (topic.kind === 'drill') {
    return (
      <Panel title={t(topic.isOwn ? 'learn.ownDrill' : 'learn.drill')} text={task}>
        <Button
          look={isSolved ? 'primary' : 'plain'}
          label={t('learn.next')}
          onClick={() => startDrills()}
        />
        <Button label={t('learn.finish')} onClick={commands.comeBack} />
      </Panel>
    );
  }
  const progress = t('hint.progress', { page: lessonStep.value + 1, pages: LESSON_LENGTH });
  return (
    <Panel
      title={`${t('learn.lesson', { pattern })} · ${progress}`}
      text={isSolved ? task : `${t(`patterns.${topic.pattern}.about`)} ${task}`}
    >
      {isSolved && <Onward pattern={topic.pattern} />}
      <Button label={t('learn.finish')} onClick={commands.comeBack} />
    </Panel>
  );
}

function Onward({ pattern }: { pattern: Pattern }) {
  if (lessonStep.value < LESSON_LENGTH - 1) {
    return (
      <Button
        look="primary"
        label={t('learn.next')}
        onClick={() => startLesson(pattern, lessonStep.value + 1)}
      />
    );
  }
  const next = PATTERNS[PATTERNS.indexOf(pattern) + 1];
  return next ? (
    <Button look="primary" label={t('learn.nextLesson')} onClick={() => startLesson(next)} />
  ) : null;
}

function Panel({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ComponentChildren;
}) {
  const isSolved = answer.value === 'solved' && !tutorialPage.value;
  return (
    <section id="exercise" class="card panel" data-solved={isSolved} aria-label={title}>
      <div class="row">
        <span class="badge">
          <Glyph name={isSolved ? 'tick' : 'book'} />
        </span>
        <div class="telling">
          <small>{title}</small>
          <p>{text}</p>
        </div>
        {children}
      </div>
    </section>
  );
}
