import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';

export function OpenDialog() {
  const [text, setText] = useState('');
  return (
    <Dialog title={t('open.title')}>
      <p>{t('open.about')}</p>
      <div class="buttons">
        <Button
          look="primary"
          label={t('open.chooseFile')}
          onClick={() => commands.chooseFiles(t('open.filter'))}
        />
        <Button label={t('open.chooseFolder')} onClick={commands.chooseFolder} />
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
          onClick={() => commands.openText(text)}
        />
      </div>
    </Dialog>
  );
}
