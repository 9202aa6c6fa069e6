import { useState } from 'preact/hooks';
import { documents } from '../../backend';
import type { Format } from '../../backend/types';
import { game, isDealt, isOver, isPlay, practice } from '../../state/game';
import { here } from '../../state/replay';
import { t } from '../../text';
import { Button } from '../Button';
import { CopyBox } from '../CopyBox';
import { Dialog } from './Dialog';

export function ShareDialog() {
  const [text, setText] = useState<string | null>(null);
  const { kind } = game.value.role;
  const hasMines = kind === 'replay' || (kind === 'play' && isDealt.value);
  const show = (format: Format, isPosition: boolean) => () =>
    documents.share(here.value, format, isPosition).then(setText);
  return (
    <Dialog title={t('share.title')}>
      {isPlay.value && hasMines && !isOver.value && !practice.value && (
        <p class="field-error">{t('share.warning')}</p>
      )}
      <h3>{t('share.asText')}</h3>
      <div class="buttons">
        <Button label={t('share.boardCode')} disabled={!hasMines} onClick={show('code', false)} />
        <Button label={t('share.positionCode')} onClick={show('code', true)} />
        <Button label={t('share.tatham')} disabled={!hasMines} onClick={show('tatham', false)} />
      </div>
      {text && <CopyBox key={text} text={text.trim()} />}
      <h3>{t('share.asFile')}</h3>
      <div class="buttons">
        {(['evf', 'rawvf', 'mbf', 'mine'] as const).map((format) => (
          <Button
            key={format}
            label={t(`share.${format}`)}
            disabled={!hasMines && format !== 'mine'}
            onClick={() => documents.export(here.value, format)}
          />
        ))}
      </div>
    </Dialog>
  );
}
