import { PositionPanel } from '../analysis/PositionPanel';
import { commands } from '../backend/generated/commands';
import { Explanation } from '../coach/Explanation';
import { LiveFigures } from '../game/Figures';
import { ExercisePanel } from '../learn/ExercisePanel';
import { ReplayControls } from '../replay/ReplayControls';
import { ResultPanel } from '../result/ResultPanel';
import { dialog } from '../shared/dialog';
import { settings } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Notices } from '../widgets/Notices';

/** The strip under the board. Only a notice can change its height, and so move the board. */
export function Dock({ store }: { store: BoardStore }) {
  const { game, coach, odds } = store;
  const isExplaining = coach.explanation.value && game.phase.value !== 'paused';
  return (
    <div class="dock">
      {/* An open dialog shows them itself, since all else is then out of reach. */}
      {!dialog.value && <Notices />}
      <div class="dock-contents">
        {isExplaining ? (
          <Explanation coach={coach} odds={odds} />
        ) : (
          <Contents key={game.id} store={store} />
        )}
      </div>
    </div>
  );
}

function Contents({ store: { game, replay, coach, odds, result } }: { store: BoardStore }) {
  const { lesson, offersTutorial } = game.controls.value;
  if (game.role.kind === 'replay' && replay)
    return <ReplayControls {...game.role} replay={replay} />;
  if (game.role.kind === 'position') return <PositionPanel game={game} odds={odds} />;
  if (lesson) return <ExercisePanel id={game.id} lesson={lesson} />;
  if (game.isOver.value) return <ResultPanel result={result} coach={coach} />;
  if (game.phase.value === 'ready') {
    return (
      <>
        <Tips />
        {offersTutorial && <TutorialOffer />}
      </>
    );
  }
  return settings.value?.liveFigures === 'off' ? null : <LiveFigures game={game} />;
}

function Tips() {
  const tips = ['open', 'flag', settings.value?.leftClickChord ? 'chord' : 'bothButtons'] as const;
  return (
    <ul class="tips">
      {tips.map((tip) => (
        <li key={tip}>
          <strong>{t(`tips.${tip}.action`)}</strong> {t(`tips.${tip}.effect`)}
        </li>
      ))}
    </ul>
  );
}

function TutorialOffer() {
  return (
    <div class="row offer">
      {t('tutorial.offer')}
      <Button look="primary" label={t('tutorial.start')} onClick={commands.startTutorial} />
      <Button
        label={t('tutorial.skip')}
        onClick={() => commands.changeSettings({ offersTutorial: false })}
      />
    </div>
  );
}
