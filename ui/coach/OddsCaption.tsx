import { RULING } from '../board/ruling';
import { t } from '../text';
import type { Odds } from './odds';

/** What the odds say of the cells that carry no figure of their own. */
export function OddsCaption({ odds }: { odds: Odds }) {
  const percent = odds.elsewhere.value;
  const parts = [
    percent !== undefined && t('sea.elsewhere', { percent }),
    odds.percents.value?.some((code) => code >= RULING) && t('sea.rulings'),
  ];
  return <p id="odds-caption">{parts.filter(Boolean).join(' · ')}</p>;
}
