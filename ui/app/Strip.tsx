import { commands } from '../backend/generated/commands';
import { OddsCaption } from '../coach/OddsCaption';
import { LiveFigures } from '../game/Figures';
import type { Game } from '../game/game';
import { Tips } from '../input/Tips';
import { showsReview } from '../replay/replay';
import { dialog } from '../shared/dialog';
import { settings } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Notices } from '../widgets/Notices';
import { Prose } from '../widgets/Prose';

/** The quiet line at the foot of the window, whose room is kept even when it is empty. */
export function Strip({ store: { game, coach, odds, result } }: { store: BoardStore }) {
  const { parked, lesson } = game.controls.value;
  const practice = game.practice.value;
  const isGame = game.role.kind === 'play' && !lesson;
  return (
    <div class="strip">
      {/* An open dialog shows them itself, since all else is then out of reach. */}
      {!dialog.value && <Notices />}
      {parked && (
        <Button glyph="back" label={t(`controls.comeBack.${parked}`)} onClick={commands.comeBack} />
      )}
      {practice && (
        <span id="practice" class="chip" title={t(`practice.${practice}`)}>
          {t('practice.label')}
        </span>
      )}
      <Prose>
        {odds.percents.value ? <OddsCaption odds={odds} /> : isGame && <Aside game={game} />}
      </Prose>
      {odds.isOn.value && !result.isShown.value && !coach.currentPage.value && (
        <Button
          look="icon"
          glyph="percent"
          label={t('hint.odds')}
          pressed
          onClick={() => odds.toggle()}
        />
      )}
      {practice && isGame && !game.isOver.value && <UndoButtons game={game} />}
      {result.isShown.value && <SecondLooks game={game} />}
    </div>
  );
}

function Aside({ game }: { game: Game }) {
  const practice = game.practice.value;
  if (game.phase.value === 'ready') {
    return (
      <div class="welcome">
        <Tips />
        {game.controls.value.offersTutorial && <TutorialOffer />}
      </div>
    );
  }
  if (!game.isOver.value && settings.value?.liveFigures !== 'off')
    return <LiveFigures game={game} />;
  return practice && <p class="reason">{t(`practice.${practice}`)}</p>;
}

function TutorialOffer() {
  return (
    <div class="offer">
      <span>{t('tutorial.offer')}</span>
      <Button label={t('tutorial.start')} onClick={commands.startTutorial} />
      <Button
        look="quiet"
        label={t('tutorial.skip')}
        onClick={() => commands.changeSettings({ offersTutorial: false })}
      />
    </div>
  );
}

function UndoButtons({ game: { id, controls } }: { game: Game }) {
  const { canUndo, canRedo } = controls.value;
  return (
    <>
      <Button
        look="quiet"
        glyph="undo"
        label={t('controls.undo')}
        disabled={!canUndo}
        onClick={() => commands.undo(id)}
      />
      <Button
        look="quiet"
        glyph="redo"
        label={t('controls.redo')}
        disabled={!canRedo}
        onClick={() => commands.redo(id)}
      />
    </>
  );
}

/** The ways back into a game that is over. */
function SecondLooks({ game: { id, controls } }: { game: Game }) {
  const { canRetry, isLossUnsaved } = controls.value;
  const watch = (withReview: boolean) => () => {
    showsReview.value = withReview;
    commands.watch(id);
  };
  return (
    <>
      <Button
        look="quiet"
        glyph="retry"
        label={t('controls.retry')}
        disabled={!canRetry}
        onClick={() => commands.retry(id)}
      />
      <Button
        look="quiet"
        glyph="film"
        label={t('result.watch')}
        disabled={isLossUnsaved}
        onClick={watch(false)}
      />
      <Button
        look="quiet"
        glyph="lens"
        label={t('review.title')}
        disabled={isLossUnsaved}
        onClick={watch(true)}
      />
    </>
  );
}
