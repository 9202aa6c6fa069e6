import { commands } from '../backend/generated/commands';
import { Explanation } from '../coach/Explanation';
import { HomeButton } from '../game/HomeButton';
import { Instruments } from '../game/Instruments';
import { PickerButton } from '../game/PickerButton';
import { ResultPanel } from '../result/ResultPanel';
import { openDialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { FlagModeButton } from '../widgets/FlagModeButton';

/** The one bar. A hint or a result takes the place of its controls, so the board never moves. */
export function GameBar({ store }: { store: BoardStore }) {
  const { game, coach, odds, result } = store;
  const { canPause, canAskCoach } = game.controls.value;
  const isPaused = game.phase.value === 'paused';
  const isExplaining = coach.explanation.value && !isPaused;
  const shows = isExplaining ? 'hint' : result.isShown.value ? 'result' : 'play';
  return (
    <div class="game-bar" data-shows={shows}>
      <div class="bar-start">
        <HomeButton game={game} />
        <PickerButton game={game} />
        {shows === 'play' && (
          <Button
            id="new-game"
            glyph="new"
            label={t('controls.newGame')}
            action="newGame"
            onClick={commands.newGame}
          />
        )}
      </div>
      <Instruments game={game} />
      {shows === 'hint' && <Explanation coach={coach} odds={odds} />}
      {shows === 'result' && <ResultPanel key={game.id} result={result} coach={coach} />}
      <div class="bar-end">
        {shows === 'play' && (
          <>
            <Button
              id="hint-button"
              look="quiet"
              glyph="bulb"
              label={t('hint.label')}
              action="hint"
              disabled={!canAskCoach}
              onClick={() => coach.hint()}
            />
            <Button
              look="icon"
              glyph={isPaused ? 'play' : 'pause'}
              label={isPaused ? t('controls.resume') : t('controls.pause')}
              action="pause"
              disabled={!canPause}
              onClick={() => store.togglePause()}
            />
          </>
        )}
        {!result.isShown.value && !store.replay && <FlagModeButton id="flag-switch" look="quiet" />}
        <Button
          id="menu-button"
          look="icon"
          glyph="menu"
          label={t('menu.title')}
          onClick={() => openDialog({ kind: 'menu' })}
        />
      </div>
    </div>
  );
}
