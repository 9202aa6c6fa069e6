import { signal } from '@preact/signals';
import type { Notice } from '../backend/types';

export const notices = signal<readonly Notice[]>([]);

/** A notice replaces an earlier one of its kind, so a repeated failure does not pile up. */
export function addNotice(notice: Notice): void {
  notices.value = [...notices.value.filter(({ kind }) => kind !== notice.kind), notice];
}

export function dismissNotice(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
