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
        <Announcer />
        <Helm />
        <Board />
        <Dock />
      </main>
      <Dialogs />
    </>
  );
}

function Announcer() {
  const { text, count } = announcement.value;
  return (
    <div id="announcer" class="unseen" role="status">
      <p key={count}>{text}</p>
    </div>
  );
}
