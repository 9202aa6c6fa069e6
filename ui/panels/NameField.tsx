import { commands, history } from '../backend';
import { t } from '../text';

const LONGEST_NAME = 100;

/** The name on a game. One given here also goes on the games that follow. */
export function NameField({
  id,
  name,
  isOwn = true,
}: {
  id?: number;
  name: string;
  isOwn?: boolean;
}) {
  function rename(typed: string): void {
    if (id !== undefined) history.rename(id, typed);
    if (isOwn) commands.changeSettings({ name: typed.trim() });
  }
  return (
    <input
      class="name"
      name="name"
      aria-label={t('settings.name')}
      placeholder={t('settings.name')}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      defaultValue={name}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
