// Dates and attempts of the Daily, in words.

import type { Attempt } from '../backend/generated/types';
import { t } from '../text';
import { describeSeconds } from '../text/describe';

export const DAY_MS = 86_400_000;
export const GLYPHS = { won: 'star', practice: 'tick', lost: 'close', open: 'pause' };

/** A day is a count from 1970, so it is read as UTC whatever the time zone. */
export function formatDay(day: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString(document.documentElement.lang, {
    ...options,
    timeZone: 'UTC',
  });
}

export function stateOf({ outcome, isPractice }: Attempt): keyof typeof GLYPHS {
  if (outcome === 'won') return isPractice ? 'practice' : 'won';
  return outcome ? 'lost' : 'open';
}

export function describeAttempt(attempt: Attempt): string {
  return t(`daily.states.${stateOf(attempt)}`, { time: describeSeconds(attempt.timeMs) });
}

export function describeDay(day: number, attempt: Attempt | undefined): string {
  const date = formatDay(day, { dateStyle: 'full' });
  return attempt ? `${date}: ${describeAttempt(attempt)}` : date;
}

/** What playing today's board would be. */
export function describePlaying(attempt: Attempt | undefined): string {
  return t(!attempt ? 'daily.play' : attempt.outcome ? 'daily.again' : 'daily.carryOn');
}
