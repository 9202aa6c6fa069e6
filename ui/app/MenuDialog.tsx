import type { Controls } from '../backend/generated/types';
import { t } from '../text';
import { Glyph } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { chooseItem, type MenuItem } from './menu';
import { shortcutName } from './shortcuts';

/** Each item with its glyph. */
const GROUPS = {
  play: {
    voyage: 'boat',
    endless: 'endless',
    daily: 'calendar',
    countdown: 'hourglass',
    channel: 'channel',
    retry: 'retry',
  },
  improve: { learn: 'book', odds: 'percent', analysis: 'lens', demonstration: 'film' },
  games: { statistics: 'chart', open: 'folder', share: 'share' },
  app: { settings: 'sliders', help: 'keys', fullScreen: 'screen', about: 'info', quit: 'power' },
} as const;
type Group = keyof typeof GROUPS;
type Listed = { [Each in Group]: keyof (typeof GROUPS)[Each] }[Group];

/** Everything that is not the game in hand. */
export function MenuDialog({ canRetry, canReview }: Controls) {
  const isOff = (item: MenuItem) =>
    (item === 'retry' && !canRetry) || (item === 'odds' && canReview);
  return (
    <Dialog id="menu" title={t('menu.title')} closesOutside>
      <div class="menu-groups">
        {(Object.keys(GROUPS) as Group[]).map((group) => (
          <div key={group}>
            <h3>{t(`menu.groups.${group}`)}</h3>
            {(Object.entries(GROUPS[group]) as [Listed, string][]).map(([item, glyph]) => (
              <button
                key={item}
                type="button"
                class="menu-item"
                data-item={item}
                data-name={t(`menu.${item}.name`)}
                disabled={isOff(item)}
                onClick={() => chooseItem(item)}
              >
                <Glyph name={glyph} />
                <span>
                  <strong>{t(`menu.${item}.name`)}</strong>{' '}
                  {isDescribed(item) && <small>{t(`menu.${item}.about`)}</small>}
                </span>
                <small>{shortcutName(item)}</small>
              </button>
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** The app's own items need no sentence. */
function isDescribed(item: Listed): item is Exclude<Listed, keyof typeof GROUPS.app> {
  return !(item in GROUPS.app);
}
