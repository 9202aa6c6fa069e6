import { t } from '../text';
import { Glyph } from '../widgets/Button';
import { idOf, totalOf } from './clues';
import type { Desk } from './desk';
import { pointing } from './pointing';

export function Counters({ desk }: { desk: Desk }) {
  const view = desk.view.value;
  const total = totalOf(view);
  return (
    <div class="puzzle-counters">
      {total && (
        <button
          id={idOf({ clue: total.id })}
          type="button"
          class="mines"
          data-role={desk.hintPage.value?.clues.find(({ id }) => id === total.id)?.role}
          aria-label={desk.speech.value.minesLeft()}
          title={t('counters.minesLeft')}
          onClick={() => desk.play({ clue: total.id }, false)}
          {...pointing(desk, { clue: total.id })}
        >
          <Glyph name="flag" />
          {total.clue.count - total.found}
        </button>
      )}
      <small id="puzzle-slips">{t('puzzlePage.slips', { slips: view.slips })}</small>
    </div>
  );
}
