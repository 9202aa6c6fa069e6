import { signal } from '@preact/signals';
import type { Notice } from '../backend/generated/types';

export const notices = signal<readonly Notice[]>([]);

const GOOD_NEWS_MS = 6000;

export function isGoodNews({ kind }: Notice): boolean {
  return kind === 'saved' || kind === 'restored';
}

/** A notice replaces an earlier one of its kind, so a repeated failure does not pile up. */
export function addNotice(notice: Notice): void {
  notices.value = [...notices.value.filter(({ kind }) => kind !== notice.kind), notice];
  if (isGoodNews(notice)) setTimeout(() => dismissNotice(notice), GOOD_NEWS_MS);
}

export function dismissNotice(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissGoodNews(): void {
  notices.value = notices.value.filter((notice) => !isGoodNews(notice));
}

export function endNotice(kind: string): void {
  notices.value = notices.value.filter((notice) => notice.kind !== kind);
}
