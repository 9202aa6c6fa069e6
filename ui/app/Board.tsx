import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BoardView } from '../board/board-view';
import { NAVIGATOR_WIDTH, ZOOM_STEP } from '../board/camera';
import type { Geometry } from '../board/geometry';
import { device } from '../shared/device';
import { isSwapped } from '../shared/flag-switch';
import { keyName } from '../shared/key-names';
import { isAnimated, theme } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { Button, Glyph } from '../widgets/Button';
import { Annotations } from './Annotations';
import { BoardGrid } from './BoardGrid';
import { bindView } from './bind-view';
import { Minimap } from './Minimap';
import { Winner } from './Winner';

export function Board({ store }: { store: BoardStore }) {
  const { phase } = store.game;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<BoardView>();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const view = new BoardView(canvas.current, theme.value);
    setView(view);
    return bindView(view);
  }, []);
  useLayoutEffect(() => {
    // A replay starts at once, and would play under the water still closing over the last board.
    if (store.replay) view?.redraw();
  }, [view, store]);

  return (
    <div class="board" data-phase={phase.value} data-flagging={isSwapped.value}>
      {view && <Frame view={view} store={store} />}
      <canvas id="board" ref={canvas} />
      {view && <BoardGrid view={view} store={store} />}
      {view && <Annotations view={view} store={store} />}
      {phase.value === 'won' && isAnimated.value && <Winner />}
      {phase.value === 'paused' && (
        <button id="pause-screen" type="button" onClick={() => store.togglePause()}>
          <Glyph name="play" />
          <strong>{t('board.paused')}</strong>
          {t('board.howToResume', { key: keyName('pause') })}
        </button>
      )}
    </div>
  );
}

function rimOf(geometry: Geometry): string {
  if (geometry.wraps) return 'endless';
  return geometry.isGrid ? 'straight' : 'ragged';
}

/** The rim around the board, and the minimap and zoom buttons of one that does not simply fit. */
function Frame({ view, store }: { view: BoardView; store: BoardStore }) {
  if (!view.placement.value) return null;
  const { isRoaming, left, top, width, height, cell } = view.placement.value;
  const zoom = (factor: number) => () => view.look((camera) => camera.zoomBy(factor));
  const fit = () => view.look((camera) => camera.fit());
  return (
    <>
      <div
        id="board-frame"
        data-rim={rimOf(view.geometry)}
        style={{
          left: `${left}px`,
          top: `${top}px`,
          width: `${width}px`,
          height: `${height}px`,
          '--left': `${left}px`,
          '--top': `${top}px`,
          '--cell': `${cell}px`,
        }}
      />
      {isRoaming && (
        <div class="zoom" style={{ width: `${NAVIGATOR_WIDTH}px` }}>
          <p id="pan-tip">
            {view.geometry.wraps && <strong>{t('sea.wraps')}</strong>}
            {t(`sea.howToPan.${device.value}`)}
          </p>
          <Minimap view={view} game={store.game} />
          <Button
            look="icon"
            glyph="zoom-in"
            label={t('controls.zoomIn')}
            action="zoomIn"
            onClick={zoom(ZOOM_STEP)}
          />
          <Button
            look="icon"
            glyph="zoom-out"
            label={t('controls.zoomOut')}
            action="zoomOut"
            onClick={zoom(1 / ZOOM_STEP)}
          />
          <Button look="icon" glyph="fit" label={t('controls.fit')} action="fit" onClick={fit} />
        </div>
      )}
    </>
  );
}
