import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BoardView } from '../board/board-view';
import { listenToKeyboard, ZOOM_STEP } from '../input/keyboard';
import { listenToMouse } from '../input/mouse';
import { listenToTouch } from '../input/touch';
import { listenToWheel } from '../input/wheel';
import { togglePause } from '../state/actions';
import { currentPage } from '../state/explanation';
import { game, onJump, onUpdate, phase } from '../state/game';
import { fixedCell, isAnimated, keyFor, theme } from '../state/settings';
import { t } from '../text';
import { Annotations } from './Annotations';
import { BoardGrid } from './BoardGrid';
import { Button, Glyph } from './Button';

export function Board() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<BoardView>();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const view = new BoardView(canvas.current, theme.value);
    setView(view);
    return bind(view);
  }, []);

  return (
    <div class="board" data-phase={phase.value}>
      {view && <Frame view={view} />}
      <canvas id="board" ref={canvas} />
      {view && <BoardGrid view={view} />}
      {view && <Annotations view={view} />}
      {phase.value === 'won' && isAnimated.value && (
        <div class="winner" aria-hidden="true">
          {t('board.winner')}
        </div>
      )}
      {phase.value === 'paused' && (
        <button id="pause-screen" type="button" onClick={togglePause}>
          <Glyph name="play" />
          <strong>{t('board.paused')}</strong>
          {t('board.howToResume', { key: keyFor('pause') })}
        </button>
      )}
    </div>
  );
}

/** Makes the view follow the game and feed it input. Returns the undoing. */
function bind(view: BoardView): () => void {
  const listening = new AbortController();
  const resizes = new ResizeObserver(() => view.resize());
  resizes.observe(view.canvas);
  for (const listen of [listenToMouse, listenToTouch, listenToWheel, listenToKeyboard]) {
    listen(view, listening.signal);
  }
  const unsubscribers = [
    theme.subscribe((name) => view.setTheme(name)),
    isAnimated.subscribe((animated) => {
      view.isAnimated = animated;
    }),
    fixedCell.subscribe((size) => view.look((camera) => camera.fixCell(size))),
    game.subscribe(({ tiles, start }) => view.showGame(tiles, start)),
    currentPage.subscribe((page) => {
      const cell = page?.marks.at(-1)?.cell;
      if (cell && view.camera.isRoaming) view.look((camera) => camera.bringIntoView(cell));
    }),
    onJump(() => view.redraw()),
    onUpdate((update, before) => view.showUpdate(update, before)),
  ];
  view.resize();
  return () => {
    listening.abort();
    resizes.disconnect();
    for (const unsubscribe of unsubscribers) unsubscribe();
  };
}

/** The rim around the board, and the zoom buttons of one that does not simply fit. */
function Frame({ view }: { view: BoardView }) {
  if (!view.placement.value) return null;
  const { isRoaming, left, top, width, height } = view.placement.value;
  const zoom = (factor: number) => () => view.look((camera) => camera.zoomBy(factor));
  const fit = () => view.look((camera) => camera.fit());
  return (
    <>
      <div
        id="board-frame"
        style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      />
      {isRoaming && (
        <div class="zoom">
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
