import { commands } from '../../backend';
import { explanation } from '../../state/explanation';
import { game, isDealt, isOver, phase } from '../../state/game';
import { startTutorial } from '../../state/learning';
import { settings } from '../../state/settings';
import { t } from '../../text';
import { Button } from '../Button';
import { ExercisePanel } from './ExercisePanel';
import { Explanation } from './Explanation';
import { LiveFigures } from './Figures';
import { PositionPanel } from './PositionPanel';
import { ReplayControls } from './ReplayControls';
import { Result } from './Result';

/** The strip under the board. Its height is fixed, so the board never moves or is covered. */
export function Dock() {
  return (
    <div class="dock">
      {explanation.value && phase.value !== 'paused' ? (
        <Explanation />
      ) : (
        <Contents key={game.value.id} />
      )}
    </div>
  );
}

function Contents() {
  const { role } = game.value;
  if (role.kind === 'replay') return <ReplayControls {...role} />;
  if (role.kind === 'position') return <PositionPanel />;
  if (role.kind === 'exercise') return <ExercisePanel topic={role.topic} />;
  if (isOver.value) return <Result />;
  if (phase.value === 'ready') {
    return (
      <>
        <Tips />
        {settings.value?.offersTutorial && !isDealt.value && <TutorialOffer />}
      </>
    );
  }
  return settings.value?.liveFigures === 'off' ? null : <LiveFigures />;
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
      <Button look="primary" label={t('tutorial.start')} onClick={startTutorial} />
      <Button
        label={t('tutorial.skip')}
        onClick={() => commands.changeSettings({ offersTutorial: false })}
      />
    </div>
  );
}
