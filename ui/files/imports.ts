import { signal } from '@preact/signals';
import type { ImportNews } from '../backend/generated/types';
import { dialog, openDialog } from '../shared/dialog';

export const importNews = signal<ImportNews>();

/** The dialog opens at the start and at the end, and may be closed in between. */
export function receiveImport(news: ImportNews): void {
  const isUnderWay = importNews.value?.isDone === false;
  importNews.value = news;
  if (!isUnderWay || (news.isDone && !dialog.value)) openDialog({ kind: 'import' });
}
