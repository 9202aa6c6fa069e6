import type { HistoryError } from '../../backend/types';
import { t } from '../../text';
import { describeHistoryError } from '../../text/describe';

/** Stands in for what the history has not given yet, or cannot give. */
export function Unavailable({ error }: { error: HistoryError | undefined }) {
  if (!error) return null;
  return (
    <p class="empty field-error">
      {t('statistics.unavailable', { cause: describeHistoryError(error) })}
    </p>
  );
}
