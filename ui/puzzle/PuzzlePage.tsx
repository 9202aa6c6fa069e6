import type { ComponentChildren } from 'preact';
import { Dialog } from '../widgets/Dialog';

interface PuzzlePageProps {
  /** The puzzle's name. */
  heading?: ComponentChildren;
  /** The ways on from here. */
  exits?: ComponentChildren;
}

export function PuzzlePage({ heading, exits }: PuzzlePageProps) {
  return (
    <Dialog id="puzzle" title="Clearwater">
      {heading}
      {exits}
    </Dialog>
  );
}
