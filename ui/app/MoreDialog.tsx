import { t } from '../text';
import { CardButton } from '../widgets/CardButton';
import { Dialog } from '../widgets/Dialog';
import { MORE_ITEMS, type MoreItem, openItem } from './menu';

/** Everything that is not the game in hand, so that the first screen stays bare. */
export function MoreDialog() {
  return (
    <Dialog title={t('more.title')} isWide>
      <div class="cards">
        {(Object.keys(MORE_ITEMS) as MoreItem[]).map((name) => (
          <CardButton
            key={name}
            glyph={MORE_ITEMS[name]}
            name={t(`more.${name}.name`)}
            about={t(`more.${name}.about`)}
            onClick={() => openItem(name)}
          />
        ))}
      </div>
    </Dialog>
  );
}
