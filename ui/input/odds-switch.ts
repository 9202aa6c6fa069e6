import type { BoardStore } from '../store/board-store';

/** Odds switched on unseen, as in a pause, would cost the game its rank when it went on. */
export function toggleOdds({ game, odds, coach }: BoardStore): void {
  if (odds.isOn.value || game.controls.value.canAskCoach) odds.toggleOver(coach);
}
