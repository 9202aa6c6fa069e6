import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { paletteOf } from '../board/palette';
import { keyName } from '../shared/key-names';
import { theme } from '../shared/settings';
import { t } from '../text';
import { Contents, Doubles } from './Contents';
import type { Desk } from './desk';
import { Ground } from './Ground';
import { Marks, Pointed } from './Marks';
import { Notes, Sheet } from './Notes';
import { RegionLetters, Regions } from './Regions';
import { Targets } from './Targets';

const ZOOM_PER_WHEEL_PIXEL = 0.998;
const MIDDLE_BUTTON = 4;

export function PuzzleBoard({ desk }: { desk: Desk }) {
  const { zoom } = desk;
  const { left, top, right, bottom } = desk.layout.box;
  const [cell, { counted, coats }] = [zoom.cell.value, paletteOf(theme.value)];
  const element = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const room = element.current;
    if (!room) return;
    const measure = () => {
      zoom.room.value = { width: room.offsetWidth - 1, height: room.offsetHeight - 1 };
    };
    // Once the dialog is open, and before it is painted.
    queueMicrotask(measure);
    // Measuring resizes the board, which must not happen while observers are being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(room, { box: 'border-box' });
    return () => observer.disconnect();
  }, [zoom]);
  // Zooming keeps the middle of the view where it is.
  useLayoutEffect(() => {
    const [room, { x, y }] = [element.current, middle.current];
    room?.scrollTo(
      x * room.scrollWidth - room.clientWidth / 2,
      y * room.scrollHeight - room.clientHeight / 2,
    );
  }, [cell]);
  // The same nodes each time, so that a zoom draws none of them again.
  const ground = useMemo(
    () => (
      <>
        <Ground desk={desk} />
        <Regions desk={desk} />
      </>
    ),
    [desk],
  );
  const layers = useMemo(
    () => (
      <>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
        <g class="scenery" aria-hidden="true">
          <Pointed desk={desk} />
          <Notes desk={desk} />
          <Marks desk={desk} />
          <RegionLetters desk={desk} />
          <Contents desk={desk} />
          <Doubles desk={desk} />
        </g>
        <Targets desk={desk} />
      </>
    ),
    [desk],
  );
  const [width, height] = [right - left, bottom - top];
  const frame = {
    viewBox: `${left} ${top} ${width} ${height}`,
    width: cell * width,
    height: cell * height,
  };
  const keys = {
    open: keyName('open'),
    flag: keyName('flag'),
    hint: keyName('hint'),
    next: keyName('nextNumber'),
    counted: keyName('neighbours'),
  };
  return (
    <div
      class="puzzle-board"
      ref={element}
      inert={!desk.isLive}
      role="application"
      aria-label={t('board.label')}
      aria-describedby="puzzle-keys"
      style={{
        '--counted-wet': counted.wet,
        '--counted-dry': counted.dry,
        '--halo': coats.sand.face,
      }}
      onScroll={({ currentTarget: room }) => {
        middle.current = {
          x: (room.scrollLeft + room.clientWidth / 2) / room.scrollWidth,
          y: (room.scrollTop + room.clientHeight / 2) / room.scrollHeight,
        };
      }}
      onPointerMove={({ buttons, currentTarget, movementX, movementY }) => {
        if (buttons === MIDDLE_BUTTON) currentTarget.scrollBy(-movementX, -movementY);
      }}
      onWheel={(event) => event.ctrlKey && zoom.by(ZOOM_PER_WHEEL_PIXEL ** event.deltaY)}
    >
      <p id="puzzle-keys" hidden>
        {t('puzzlePage.keys', keys)}
      </p>
      <svg aria-hidden="true" {...frame}>
        {ground}
      </svg>
      <svg class="over" role="none" {...frame}>
        {layers}
        {desk.tool.value === 'pen' && <Sheet desk={desk} />}
      </svg>
    </div>
  );
}
