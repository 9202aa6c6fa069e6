import type { CommandError } from '../backend/generated/types';
import { t } from '../text';
import { describeCommandError } from '../text/errors';

/** Stands in for what the history has not given yet, or cannot give. */
export function Unavailable({ error }: { error: CommandError | undefined }) {
  if (!error) return null;
  return (
    <p class="empty field-error">
      {t('statistics.unavailable', { cause: describeCommandError(error) })}
    </p>
  );
}
