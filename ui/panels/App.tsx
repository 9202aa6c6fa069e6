import { announcement } from '../state/announcer';
import { Board } from './Board';
import { Dialogs } from './dialogs/Dialogs';
import { Dock } from './dock/Dock';
import { Helm } from './Helm';
import { TopBar } from './TopBar';

export function App() {
  return (
    <>
      <TopBar />
      <main>
        <h1 class="unseen">Clearwater</h1>
        <div id="announcer" class="unseen" role="status">
          {announcement}
        </div>
        <Helm />
        <Board />
        <Dock />
      </main>
      <Dialogs />
    </>
  );
}
