import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Game } from '../game/game';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { drawBoardOn, pngOf } from './picture';

export function SharePicture({ game }: { game: Game }) {
  // The clock is stopped here, so a game that counts is not shown without asking.
  const [isShown, setShown] = useState(!game.controls.value.sharingMakesPractice);
  return (
    <section class="tile share-picture">
      <h3>{t('share.picture.name')}</h3>
      {isShown ? (
        <Picture />
      ) : (
        <>
          <small>{t('share.picture.about')}</small>
          <div class="buttons">
            <Button
              label={t('share.picture.take')}
              onClick={() => commands.allowPicture(game.id).then(setShown)}
            />
          </div>
        </>
      )}
    </section>
  );
}

function Picture() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [news, setNews] = useState<'copied' | 'notCopied'>();
  useLayoutEffect(() => {
    if (canvas.current) drawBoardOn(canvas.current);
  }, []);
  async function save(): Promise<void> {
    const png = canvas.current && (await pngOf(canvas.current));
    if (png) commands.savePicture([...new Uint8Array(await png.arrayBuffer())]);
  }
  async function copy(): Promise<void> {
    if (!canvas.current) return;
    try {
      // WebKit takes the clipboard only during the click, so it is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(canvas.current) })]);
      setNews('copied');
    } catch {
      setNews('notCopied');
    }
  }
  return (
    <>
      <canvas ref={canvas} role="img" aria-label={t('share.picture.about')} />
      <div class="buttons">
        <Button label={t('share.picture.copy')} onClick={copy} />
        <Button label={t('share.picture.save')} onClick={save} />
      </div>
      <small role="status">{news && t(`share.picture.${news}`)}</small>
    </>
  );
}
