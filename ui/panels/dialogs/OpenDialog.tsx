import { useState } from 'preact/hooks';
import { documents } from '../../backend';
import { t } from '../../text';
import { Button } from '../Button';
import { Dialog } from './Dialog';

export function OpenDialog() {
  const [text, setText] = useState('');
  return (
    <Dialog title={t('open.title')}>
      <p>{t('open.about')}</p>
      <div class="buttons">
        <Button
          look="primary"
          label={t('open.chooseFile')}
          onClick={() => documents.chooseFiles(t('open.filter'))}
        />
        <Button label={t('open.chooseFolder')} onClick={documents.chooseFolder} />
      </div>
      <label class="text-box">
        {t('open.paste')}
        <textarea
          name="text"
          rows={4}
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="answers">
        <Button
          label={t('open.openText')}
          disabled={!text.trim()}
          onClick={() => documents.openText(text)}
        />
      </div>
    </Dialog>
  );
}
