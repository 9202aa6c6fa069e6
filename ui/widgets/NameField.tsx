import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text';

const LONGEST_NAME = 100;

/** Sends a name once, however its edit ends. */
export function NameField({ name, onName }: { name: string; onName: (name: string) => void }) {
  const unsent = useRef<() => void>(undefined);
  function send(): void {
    unsent.current?.();
    unsent.current = undefined;
  }
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['blur', 'pagehide'])
      addEventListener(type, send, { signal: listening.signal });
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
      maxLength={LONGEST_NAME}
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
