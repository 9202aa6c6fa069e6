// Every sentence that a player reads comes through `t`.

import { signal } from '@preact/signals';
import i18next, { type TFunction } from 'i18next';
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

/** Undefined until Rust has named one and its messages have loaded. */
export const language = signal<string>();

/** Reading the signal makes whatever shows a message follow the language. */
export const t = ((key: never, options: object) =>
  i18next.t(key, { ...options, lng: language.value })) as unknown as TFunction;

export async function setLanguage(code: string): Promise<void> {
  if (code === 'zh' && !i18next.hasResourceBundle(code, 'translation')) {
    i18next.addResourceBundle(code, 'translation', (await import('./zh')).zh);
  }
  document.documentElement.lang = code === 'zh' ? 'zh-Hans' : code;
  // uPlot formats numbers with this, and fails on the "C" that a bare Linux reports.
  Object.defineProperty(navigator, 'language', { value: code, configurable: true });
  language.value = code;
}
