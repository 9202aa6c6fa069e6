import { signal } from '@preact/signals';
import type { Column, Filter, Kind, Outcome, Sort } from '../backend/generated/types';

export type Tab = 'overview' | 'records' | 'games';

/** Where the player is in the statistics. */
export interface View {
  tab: Tab;
  filter: Filter;
  rankBy: Column;
  /** These three are of the games list alone. */
  outcome: Outcome | null;
  sort: Sort;
  offset: number;
}

export interface TabProps {
  view: View;
  onChange: (changes: Partial<View>) => void;
  onWatch: (id: number) => void;
}

/** The view that was left for a replay, to come back to. */
export const viewBeforeReplay = signal<View>();

/** Where another page wants the statistics to open. */
export const viewToOpen = signal<View>();

export function firstView(imported: boolean, ownKind: Kind): View {
  return {
    tab: imported ? 'games' : 'overview',
    filter: {
      imported,
      kind: imported ? null : ownKind,
      outcome: null,
      noFlags: false,
      noPauses: false,
    },
    rankBy: 'time',
    outcome: null,
    sort: { column: 'date', descending: true },
    offset: 0,
  };
}
