import { newGame } from '../state/actions';
import { elapsedMs, finalGrade, game, isOver, phase } from '../state/game';
import { settings } from '../state/settings';
import { text } from '../text';
import { exactSeconds } from '../text/time';
import { Button, Glyph } from './Button';

/** The strip under the board. Its height is fixed, so the board never moves or is covered. */
export function Dock() {
  return (
    <div class="dock" aria-live="polite">
      {isOver.value && <Result />}
      {phase.value === 'ready' && <Tips />}
    </div>
  );
}

function Result() {
  const outcome = phase.value === 'won' ? 'won' : 'lost';
  return (
    <div id="result" class="card" data-outcome={outcome}>
      <span class="badge">
        <Glyph name={outcome === 'won' ? 'trophy' : 'wreck'} />
      </span>
      <div>
        <h2>{text.result[outcome]}</h2>
        <p>{text.levels.describe(game.value.level)}</p>
      </div>
      {finalGrade.value && (
        <span class="grade" title={text.grades[finalGrade.value][1]}>
          <small>{text.result.grade}</small>
          {text.grades[finalGrade.value][0]}
        </span>
      )}
      <span class="time">{text.result.seconds(exactSeconds(elapsedMs.value))}</span>
      <Button look="primary" label={text.result.playAgain} shortcut="F2" onClick={newGame} />
    </div>
  );
}

function Tips() {
  const { open, flag, chord, chordWithBothButtons } = text.tips;
  const tips = [open, flag, settings.value?.leftClickChord ? chord : chordWithBothButtons];
  return (
    <ul class="tips">
      {tips.map(([action, effect]) => (
        <li key={action}>
          <strong>{action}</strong> {effect}
        </li>
      ))}
    </ul>
  );
}
