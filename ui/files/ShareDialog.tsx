import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Format } from '../backend/generated/types';
import type { Game } from '../game/game';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { CopyBox } from '../widgets/CopyBox';
import { Dialog } from '../widgets/Dialog';
import { SharePicture } from './SharePicture';

/** In a replay, `index` is the moment whose position is shared. */
export function ShareDialog({ game, index }: { game: Game; index: number | null }) {
  const [shown, setShown] = useState<{ format: Format; text: string | null }>();
  const { canShareMines, canExport, sharingMakesPractice } = game.controls.value;
  const show = (format: Format, isPosition: boolean) => () =>
    commands.share(game.id, index, format, isPosition).then((text) => setShown({ format, text }));
  const textIn = (format: Format) =>
    shown?.format === format && shown.text && <CopyBox key={shown.text} text={shown.text.trim()} />;
  const saveAs = (format: 'evf' | 'rawvf' | 'mbf' | 'mine') => (
    <Button
      label={t(`share.${format}`)}
      disabled={!canShareMines && format !== 'mine'}
      onClick={() => commands.export(game.id, index, format)}
    />
  );
  return (
    <Dialog title={t('share.title')} isWide>
      {sharingMakesPractice && <p class="lead field-error">{t('share.warning')}</p>}
      {!canShareMines && <p class="lead">{t('share.noMines')}</p>}
      <div class="share">
        <div>
          <section class="tile">
            <h3>{t('share.code.name')}</h3>
            <small>{t('share.code.about')}</small>
            <div class="buttons">
              <Button
                look="primary"
                label={t('share.boardCode')}
                disabled={!canShareMines}
                onClick={show('code', false)}
              />
              <Button label={t('share.positionCode')} onClick={show('code', true)} />
            </div>
            {textIn('code')}
          </section>
          {canExport ? (
            <section class="tile">
              <h3>{t('share.replay.name')}</h3>
              <small>{t('share.replay.about')}</small>
              <div class="buttons">{saveAs('evf')}</div>
            </section>
          ) : (
            <p>
              <small>{t('share.noFiles')}</small>
            </p>
          )}
        </div>
        <SharePicture game={game} />
      </div>
      {canExport && (
        <details class="other-formats">
          <summary>{t('share.others')}</summary>
          <div class="buttons">
            {saveAs('rawvf')}
            {saveAs('mbf')}
            {saveAs('mine')}
            <Button
              label={t('share.tatham')}
              disabled={!canShareMines}
              onClick={show('tatham', false)}
            />
          </div>
          {textIn('tatham')}
        </details>
      )}
    </Dialog>
  );
}
