import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Format } from '../backend/generated/types';
import type { Game } from '../game/game';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { CopyBox } from '../widgets/CopyBox';
import { Dialog } from '../widgets/Dialog';

/** In a replay, `index` is the moment whose position is shared. */
export function ShareDialog({ game, index }: { game: Game; index: number | null }) {
  const [text, setText] = useState<string | null>(null);
  const { canShareMines, sharingMakesPractice } = game.controls.value;
  const show = (format: Format, isPosition: boolean) => () =>
    commands.share(game.id, index, format, isPosition).then(setText);
  return (
    <Dialog title={t('share.title')}>
      {sharingMakesPractice && <p class="field-error">{t('share.warning')}</p>}
      <h3>{t('share.asText')}</h3>
      <div class="buttons">
        <Button
          label={t('share.boardCode')}
          disabled={!canShareMines}
          onClick={show('code', false)}
        />
        <Button label={t('share.positionCode')} onClick={show('code', true)} />
        <Button
          label={t('share.tatham')}
          disabled={!canShareMines}
          onClick={show('tatham', false)}
        />
      </div>
      {text && <CopyBox key={text} text={text.trim()} />}
      <h3>{t('share.asFile')}</h3>
      <div class="buttons">
        {(['evf', 'rawvf', 'mbf', 'mine'] as const).map((format) => (
          <Button
            key={format}
            label={t(`share.${format}`)}
            disabled={!canShareMines && format !== 'mine'}
            onClick={() => commands.export(game.id, index, format)}
          />
        ))}
      </div>
    </Dialog>
  );
}
