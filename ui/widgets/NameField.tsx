import { useLayoutEffect, useRef } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { t } from '../text';

const SHORTCUT_KEYS = ['Control', 'Alt', 'Meta'];

/** Sends a name once, however its edit ends. */
export function NameField({ name, onName }: { name: string; onName: (name: string) => void }) {
  const unsent = useRef<() => void>(undefined);
  function send(): void {
    unsent.current?.();
    unsent.current = undefined;
  }
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['blur', 'pagehide']) addEventListener(type, send, { signal });
    // A window that closes gives the page no warning, so the ways to close it end the edit too.
    document.documentElement.addEventListener('mouseleave', send, { signal });
    addEventListener('keydown', ({ key }) => SHORTCUT_KEYS.includes(key) && send(), { signal });
    return () => {
      listening.abort();
      send();
    };
  }, []);
  return (
    <input
      class="name"
      name="name"
      aria-label={t('settings.name')}
      placeholder={t('settings.name')}
      maxLength={catalogue.value.longestName}
      autocomplete="off"
      defaultValue={name}
      onInput={({ currentTarget: { value } }) => {
        unsent.current = () => onName(value.trim());
      }}
      onBlur={send}
      onKeyDown={({ key, isComposing, currentTarget }) =>
        key === 'Enter' && !isComposing && currentTarget.blur()
      }
    />
  );
}
