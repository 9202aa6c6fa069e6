import { ZOOM_STEP } from '../board/camera';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { FlagModeButton } from '../widgets/FlagModeButton';
import type { Desk, Tool } from './desk';
import { PencilMark } from './Notes';
import { PENCILS } from './speech';

export function Tools({ desk }: { desk: Desk }) {
  const { tool, colour, zoom } = desk;
  const { canUndo, canRedo, pencil, strokes, slips, hints } = desk.view.value;
  const toggle = (chosen: Tool) => () => {
    tool.value = tool.value === chosen ? undefined : chosen;
  };
  function choose(chosen: number): void {
    const isPutDown = tool.value === 'pencil' && colour.value === chosen;
    tool.value = isPutDown ? undefined : (tool.value ?? 'pencil');
    colour.value = chosen;
  }
  return (
    <div class="puzzle-tools">
      <div>
        <FlagModeButton look="icon" />
      </div>
      <div>
        <Button
          look="icon"
          glyph="pencil"
          label={t('puzzlePage.pencil')}
          pressed={tool.value === 'pencil'}
          onClick={toggle('pencil')}
        />
        <Button
          look="icon"
          glyph="scribble"
          label={t('puzzlePage.pen')}
          pressed={tool.value === 'pen'}
          onClick={toggle('pen')}
        />
        {PENCILS.map((name, at) => (
          <button
            key={name}
            type="button"
            class="button icon colour"
            aria-label={t(`puzzlePage.pencils.${name}`)}
            title={`${t(`puzzlePage.pencils.${name}`)} (${at + 1})`}
            aria-pressed={tool.value !== undefined && colour.value === at}
            onClick={() => choose(at)}
          >
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <PencilMark colour={at} />
            </svg>
          </button>
        ))}
        <Button
          look="icon"
          glyph="bin"
          label={t('puzzlePage.wipe')}
          disabled={strokes.length === 0 && pencil.every((mark) => mark === null)}
          onClick={() => desk.wipe()}
        />
      </div>
      <div>
        <Button
          look="icon"
          glyph="undo"
          label={t('controls.undo')}
          disabled={!canUndo}
          onClick={() => desk.undo()}
        />
        <Button
          look="icon"
          glyph="redo"
          label={t('controls.redo')}
          disabled={!canRedo}
          onClick={() => desk.redo()}
        />
        <Button
          look="icon"
          glyph="retry"
          label={t('puzzlePage.restart.label')}
          disabled={!canUndo && slips + hints === 0}
          onClick={() => desk.askToRestart()}
        />
      </div>
      <div>
        <Button
          look="icon"
          glyph="zoom-out"
          label={t('controls.zoomOut')}
          action="zoomOut"
          disabled={zoom.isWhole.value}
          onClick={() => zoom.by(1 / ZOOM_STEP)}
        />
        <Button
          look="icon"
          glyph="zoom-in"
          label={t('controls.zoomIn')}
          action="zoomIn"
          onClick={() => zoom.by(ZOOM_STEP)}
        />
        <Button
          look="icon"
          glyph="fit"
          label={t('controls.fit')}
          action="fit"
          disabled={zoom.isWhole.value}
          onClick={() => zoom.fit()}
        />
      </div>
    </div>
  );
}
