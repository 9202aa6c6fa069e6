import { TopBar } from '../game/TopBar';
import { announcement } from '../shared/announcer';
import { current } from '../store/current';
import { Board } from './Board';
import { Dialogs } from './Dialogs';
import { Dock } from './Dock';
import { GameBar } from './GameBar';

export function App() {
  const store = current.value;
  if (!store) return null;
  return (
    <>
      <TopBar game={store.game} />
      <main>
        <h1 class="unseen">Clearwater</h1>
        <div id="announcer" class="unseen" role="status">
          {announcement}
        </div>
        <GameBar store={store} />
        <Board store={store} />
        <Dock store={store} />
      </main>
      <Dialogs store={store} />
    </>
  );
}
