import { openDialog } from '../../state/dialogs';
import { t } from '../../text';
import { Glyph } from '../Button';
import { Dialog } from './Dialog';

const PLACES = [
  { name: 'statistics', glyph: 'chart', go: () => openDialog({ kind: 'statistics' }) },
  { name: 'open', glyph: 'folder', go: () => openDialog({ kind: 'open' }) },
  { name: 'share', glyph: 'share', go: () => openDialog({ kind: 'share' }) },
] as const;

/** Everything that is not the game in hand, so that the first screen stays bare. */
export function MoreDialog() {
  return (
    <Dialog title={t('more.title')} isWide>
      <div class="places">
        {PLACES.map(({ name, glyph, go }) => (
          <button
            key={name}
            type="button"
            class="card"
            aria-label={t(`more.${name}.name`)}
            onClick={go}
          >
            <Glyph name={glyph} />
            <span>
              <strong>{t(`more.${name}.name`)}</strong>
              <small>{t(`more.${name}.about`)}</small>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
