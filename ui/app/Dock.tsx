import { PositionPanel } from '../analysis/PositionPanel';
import { ExercisePanel } from '../learn/ExercisePanel';
import { ReplayControls } from '../replay/ReplayControls';
import { Details } from '../result/Details';
import { settings } from '../shared/settings';
import type { BoardStore } from '../store/board-store';

/** A panel under the board. It keeps its height, and never comes or goes during play. */
export function Dock({ store: { game, replay, odds, result } }: { store: BoardStore }) {
  const { lesson } = game.controls.value;
  if (game.role.kind === 'replay' && replay)
    return <ReplayControls {...game.role} replay={replay} />;
  if (game.role.kind === 'position') return <PositionPanel game={game} odds={odds} />;
  if (lesson) return <ExercisePanel id={game.id} lesson={lesson} />;
  return settings.value?.showsDetails ? <Details result={result} /> : null;
}
