import { goTo, PLACES, type PlaceName } from '../../state/places';
import { t } from '../../text';
import { Place } from '../Place';
import { Dialog } from './Dialog';

/** Everything that is not the game in hand, so that the first screen stays bare. */
export function MoreDialog() {
  return (
    <Dialog title={t('more.title')} isWide>
      <div class="places">
        {(Object.keys(PLACES) as PlaceName[]).map((name) => (
          <Place
            key={name}
            glyph={PLACES[name]}
            name={t(`more.${name}.name`)}
            about={t(`more.${name}.about`)}
            go={() => goTo(name)}
          />
        ))}
      </div>
    </Dialog>
  );
}
