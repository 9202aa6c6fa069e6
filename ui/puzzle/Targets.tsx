import { useLayoutEffect, useRef } from 'preact/hooks';
import { isSwapped } from '../shared/flag-switch';
import { longPressMs } from '../shared/settings';
import { clueAt, idOf, type Target } from './clues';
import type { Desk } from './desk';
import { outlineOf } from './paths';
import { pointing } from './pointing';

const POST_RADIUS = 0.27;
/** In pixels. A press that moves farther is a drag. */
const LONGEST_SLIDE = 10;

interface Press {
  start?: PointerEvent;
  timer?: ReturnType<typeof setTimeout>;
  /** Its click is to do nothing. */
  isSpent?: boolean;
}

/** What the pointer, the focus and a screen reader meet: a button for each cell and line total. */
export function Targets({ desk }: { desk: Desk }) {
  const { layout } = desk;
  const [view, speech] = [desk.view.value, desk.speech.value];
  const tabStop = useRef(idOf({ cell: Math.max(0, view.cells.indexOf(false)) }));
  const press = useRef<Press>({}).current;
  useLayoutEffect(() => {
    // On the window, since a second finger may land anywhere.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', abandon, options);
    addEventListener('pointermove', slide, options);
    addEventListener('pointerup', end, options);
    addEventListener('pointercancel', end, options);
    return () => {
      listening.abort();
      end();
    };
  }, []);

  function end(): void {
    clearTimeout(press.timer);
    press.start = undefined;
  }
  function abandon(): void {
    if (press.start) press.isSpent = true;
    end();
  }
  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    const { start } = press;
    if (start?.pointerId !== pointerId) return;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > LONGEST_SLIDE) abandon();
  }
  function act(target: Target, isSecondary: boolean): void {
    const { cell } = target;
    const isPencilled = desk.tool.value === 'pencil' && !isSecondary;
    if (isPencilled && cell !== undefined) desk.pencil(cell, desk.colour.value);
    else desk.play(target, isSecondary !== isSwapped.value);
  }
  function begin(target: Target, event: PointerEvent): void {
    const actSecondarily = () => {
      press.isSpent = true;
      act(target, true);
    };
    press.isSpent = !event.isPrimary;
    if (press.isSpent) return;
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) actSecondarily();
    else if (event.pointerType !== 'mouse') {
      press.start = event;
      press.timer = setTimeout(actSecondarily, longPressMs());
    }
  }
  /** By hand, since naming every cell again for each step would be slow on a large board. */
  function moveTabStop(id: string): void {
    document.getElementById(tabStop.current)?.setAttribute('tabindex', '-1');
    document.getElementById(id)?.setAttribute('tabindex', '0');
    tabStop.current = id;
  }
  function button(target: Target, d: string, label: string | undefined) {
    const [id, handlers] = [idOf(target), pointing(desk, target)];
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
      <path
        key={id}
        id={id}
        d={d}
        role="button"
        aria-label={label}
        tabindex={tabStop.current === id ? 0 : -1}
        {...handlers}
        onFocus={(event) => {
          moveTabStop(id);
          handlers.onFocus(event);
        }}
        onPointerDown={(event) => {
          handlers.onPointerDown();
          begin(target, event);
        }}
        onClick={(event) => (press.isSpent && event.detail > 0) || act(target, false)}
      />
    );
  }
  const r = POST_RADIUS;
  return (
    <g class="targets">
      {layout.spots.map((spot) =>
        button({ cell: spot.index }, outlineOf(spot), speech.cell(spot.index)),
      )}
      {layout.posts.map(({ clue, x, y }) => {
        const shown = clueAt(view, { clue });
        const disc = `M${x} ${y - r}a${r} ${r} 0 1 0 .001 0z`;
        return button({ clue }, disc, shown && speech.clue(shown));
      })}
    </g>
  );
}
