// Every sentence that a player reads comes through `t`.

import { signal } from '@preact/signals';
import i18next, { type TFunction } from 'i18next';
import type { Language } from '../backend/types';
import { en } from './en';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // Preact shows every string as text.
  interpolation: { escapeValue: false },
});

export const language = signal('en');

/** Reading the signal makes whatever shows a message follow the language. */
export const t = ((key: never, options: object) =>
  i18next.t(key, { ...options, lng: language.value })) as unknown as TFunction;

export async function speak(chosen: Language): Promise<void> {
  const isChinese = chosen === 'system' ? navigator.language.startsWith('zh') : chosen === 'zh';
  if (isChinese) i18next.addResourceBundle('zh', 'translation', (await import('./zh')).zh);
  document.documentElement.lang = isChinese ? 'zh-Hans' : 'en';
  language.value = isChinese ? 'zh' : 'en';
}
