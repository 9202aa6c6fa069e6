import { useState } from 'preact/hooks';
import { t } from '../text';
import { Button } from './Button';

export function CopyBox({ text, rows = 3 }: { text: string; rows?: number }) {
  const [isCopied, setCopied] = useState(false);
  return (
    <div class="text-box copy-box">
      <textarea readOnly rows={rows} aria-label={t('share.text')} value={text} />
      <Button
        look="primary"
        label={t(isCopied ? 'share.copied' : 'share.copy')}
        onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
      />
    </div>
  );
}
