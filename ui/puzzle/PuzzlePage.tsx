import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { AboutPuzzle, PuzzleView } from '../backend/generated/types';
import { announcement } from '../shared/announcer';
import { t } from '../text';
import { Dialog } from '../widgets/Dialog';
import { Counters } from './Counters';
import { Desk, openDesk } from './desk';
import { focusBoard, Keys } from './keys';
import { Messages } from './Messages';
import { PuzzleBoard } from './PuzzleBoard';
import { openings, puzzle } from './puzzle';
import { RegionTotals } from './Regions';
import { RuleReminders } from './RuleReminder';
import { Tools } from './Tools';

interface PuzzlePageProps {
  /** The puzzle's name. */
  heading?: ComponentChildren;
  /** The ways on from here. */
  exits?: ComponentChildren;
}

export function PuzzlePage(props: PuzzlePageProps) {
  const view = puzzle.value?.view;
  const kind = puzzle.value?.source.kind === 'voyage' ? 'voyage' : 'endless';
  return (
    <Dialog id="puzzle" title={t('puzzlePage.title')} backTo={{ kind }}>
      {view && <Play key={openings.value} view={view} {...props} />}
      <div id="puzzle-announcer" class="unseen" role="status">
        {announcement}
      </div>
    </Dialog>
  );
}

/** A desk never sees the next puzzle, whose cells its layout would not have. */
function deskFor(first: PuzzleView): Desk {
  const opening = openings.peek();
  return new Desk(computed(() => (openings.value === opening && puzzle.value?.view) || first));
}

function Play({ view, heading, exits }: PuzzlePageProps & { view: PuzzleView }) {
  const desk = useMemo(() => deskFor(view), []);
  useLayoutEffect(() => {
    const [keys, listening] = [new Keys(desk), new AbortController()];
    addEventListener('keydown', (event) => keys.press(event), { signal: listening.signal });
    openDesk.value = desk;
    return () => {
      listening.abort();
      if (openDesk.value === desk) openDesk.value = undefined;
    };
  }, [desk]);
  useEffect(() => focusBoard(), []);
  return (
    <div class="puzzle-play" data-solved={view.isSolved}>
      <div class="puzzle-bar">
        <div class="puzzle-name">{heading}</div>
        <Counters desk={desk} />
        <Tools desk={desk} />
      </div>
      <PuzzleBoard desk={desk} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it. */}
      <aside tabIndex={0} aria-label={t('puzzlePage.about')}>
        <RegionTotals desk={desk} />
        <Credits {...view.about} />
        <RuleReminders view={view} />
        {!view.isSolved && <div class="puzzle-exits">{exits}</div>}
      </aside>
      <Messages desk={desk} exits={exits} />
    </div>
  );
}

function Credits({ title, author, text }: AboutPuzzle) {
  if (!title && !author && !text) return null;
  return (
    <div class="puzzle-credits">
      <strong>{title}</strong>
      {author && <small>{t('puzzlePage.by', { author })}</small>}
      {text && <p>{text}</p>}
    </div>
  );
}
