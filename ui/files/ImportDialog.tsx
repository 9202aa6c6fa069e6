import { commands } from '../backend/generated/commands';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeReadError } from '../text/errors';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { importNews } from './imports';

export function ImportDialog() {
  if (!importNews.value) return null;
  const { isDone, import: progress } = importNews.value;
  const { files, added, known, failures } = progress;
  const listed = failures.map(({ file, cause }) =>
    t('notices.fileFailed', { file, cause: describeReadError(cause) }),
  );
  return (
    <Dialog title={t('import.title')}>
      <progress
        aria-label={t('import.progress')}
        max={files || 1}
        value={added + known + failures.length}
      />
      <p id="import-summary" role={isDone ? 'status' : undefined}>
        {t('import.summary', { added, known, failed: failures.length })}
      </p>
      {failures.length > 0 && (
        <div class="text-box">
          <textarea readOnly rows={8} aria-labelledby="import-summary" value={listed.join('\n')} />
        </div>
      )}
      <div class="answers">
        {isDone ? (
          <Button
            look="primary"
            label={t('import.show')}
            onClick={() => openDialog({ kind: 'statistics', imported: true })}
          />
        ) : (
          <Button label={t('import.stop')} onClick={commands.cancelImport} />
        )}
      </div>
    </Dialog>
  );
}
