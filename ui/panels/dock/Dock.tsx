import { game, isOver, phase } from '../../state/game';
import { settings } from '../../state/settings';
import { t } from '../../text';
import { LiveFigures } from './Figures';
import { PositionPanel } from './PositionPanel';
import { ReplayControls } from './ReplayControls';
import { Result } from './Result';

/** The strip under the board. Its height is fixed, so the board never moves or is covered. */
export function Dock() {
  return (
    <div class="dock">
      <Contents key={game.value.id} />
    </div>
  );
}

function Contents() {
  const { role } = game.value;
  if (role.kind === 'replay') return <ReplayControls {...role} />;
  if (role.kind === 'position') return <PositionPanel />;
  if (isOver.value) return <Result />;
  if (phase.value === 'ready') return <Tips />;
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
