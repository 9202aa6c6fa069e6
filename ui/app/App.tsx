import { ReviewPanel } from '../coach/ReviewPanel';
import { showsReview } from '../replay/replay';
import { announcement } from '../shared/announcer';
import { current } from '../store/current';
import { Board } from './Board';
import { Dialogs } from './Dialogs';
import { Dock } from './Dock';
import { GameBar } from './GameBar';
import { Strip } from './Strip';

export function App() {
  const store = current.value;
  if (!store) return null;
  return (
    <>
      <main>
        <h1 class="unseen">Clearwater</h1>
        <div id="announcer" class="unseen" role="status">
          {announcement}
        </div>
        <GameBar store={store} />
        <div class="stage">
          <Board store={store} />
          {store.replay && showsReview.value && (
            <ReviewPanel replay={store.replay} coach={store.coach} />
          )}
        </div>
        <Dock key={store.game.id} store={store} />
        <Strip store={store} />
      </main>
      <Dialogs store={store} />
    </>
  );
}
