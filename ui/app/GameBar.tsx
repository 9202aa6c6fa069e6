import { commands } from '../backend/generated/commands';
import { Instruments } from '../game/Instruments';
import { isSwapped, toggleSwap } from '../input/flag-switch';
import { isCompact } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { Button } from '../widgets/Button';

/** The counters and the controls of the game in hand. */
export function GameBar({ store }: { store: BoardStore }) {
  const { game, coach, odds } = store;
  const { parked, canRetry, canPause, canAskCoach } = game.controls.value;
  const isPaused = game.phase.value === 'paused';
  const [challenge, practice] = [game.variant?.challenge, game.practice.value];
  // A counter has one more place than digits, for a minus sign.
  const digits = String(game.tiles.codes.length).length + 1;
  return (
    <div class="game-bar" data-compact={isCompact.value} style={{ '--digits': digits }}>
      <div class="controls">
        {parked && (
          <Button
            look="primary"
            glyph="back"
            label={t(`controls.comeBack.${parked}`)}
            onClick={commands.comeBack}
          />
        )}
        <Button
          glyph="new"
          label={t('controls.newGame')}
          action="newGame"
          onClick={commands.newGame}
        />
      </div>
      <Instruments game={game} />
      <div class="controls">
        <Button
          look="icon"
          glyph="retry"
          label={t('controls.retry')}
          disabled={!canRetry}
          onClick={() => commands.retry(game.id)}
        />
        <Button
          look="icon"
          glyph={isPaused ? 'play' : 'pause'}
          label={isPaused ? t('controls.resume') : t('controls.pause')}
          action="pause"
          disabled={!canPause}
          onClick={() => store.togglePause()}
        />
        <Button
          look="icon"
          glyph="bulb"
          label={t('hint.label')}
          action="hint"
          disabled={!canAskCoach}
          onClick={() => coach.hint()}
        />
        {odds.isOn.value && (
          <Button
            look="icon"
            glyph="percent"
            label={t('hint.odds')}
            pressed
            onClick={() => odds.toggle()}
          />
        )}
        <Button
          look="icon"
          glyph="flag"
          label={t('controls.swap')}
          action="swap"
          pressed={isSwapped.value}
          onClick={toggleSwap}
        />
        <div class="chips">
          {challenge && <span class="chip">{t(`${challenge.kind}.title`)}</span>}
          {practice && (
            <span id="practice" class="chip" title={t(`practice.${practice}`)}>
              {t('practice.label')}
            </span>
          )}
        </div>
      </div>
    </div>
  );
}
