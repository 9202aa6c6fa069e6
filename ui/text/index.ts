// Every sentence that a player reads comes through `t`.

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

export const t: TFunction = i18next.t;
