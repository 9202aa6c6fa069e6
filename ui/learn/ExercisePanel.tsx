import { commands } from '../backend/generated/commands';
import type { GameId, LessonState } from '../backend/generated/types';
import { howToFlag } from '../shared/device';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { lessonPage, lessonTitle } from '../text/explain-lesson';
import { Button, Glyph } from '../widgets/Button';

interface ExerciseProps {
  id: GameId;
  lesson: LessonState;
}

export function ExercisePanel({ id, lesson }: ExerciseProps) {
  const isTutorial = lesson.topic.kind === 'tutorial';
  const isPraised = !isTutorial && lesson.isDone && lesson.standing === 'solved';
  const title = lessonTitle(lesson);
  return (
    <section id="exercise" class="panel" data-solved={isPraised} aria-label={title}>
      <div class="row">
        <span class="badge">
          <Glyph name={isPraised ? 'tick' : 'book'} />
        </span>
        <div class="telling">
          <small>{title}</small>
          <p>{lessonPage(lesson, howToFlag).text}</p>
        </div>
        {isTutorial ? <TutorialButtons {...lesson} /> : <LessonButtons id={id} lesson={lesson} />}
      </div>
    </section>
  );
}

function TutorialButtons({ isDone }: LessonState) {
  return (
    <>
      {isDone && (
        <Button label={t('learn.tabs.lessons')} onClick={() => openDialog({ kind: 'learn' })} />
      )}
      <Button
        look={isDone ? 'primary' : 'plain'}
        label={t(isDone ? 'tutorial.play' : 'tutorial.skip')}
        onClick={commands.comeBack}
      />
    </>
  );
}

function LessonButtons({ id, lesson: { next, isDone } }: ExerciseProps) {
  return (
    <>
      {next && (
        <Button
          look={isDone ? 'primary' : 'plain'}
          label={t(next === 'lesson' ? 'learn.nextLesson' : 'learn.next')}
          onClick={() => commands.nextExercise(id)}
        />
      )}
      <Button label={t('learn.leave')} onClick={commands.comeBack} />
    </>
  );
}
