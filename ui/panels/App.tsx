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
        <Helm />
        <Board />
        <Dock />
      </main>
      <Dialogs />
    </>
  );
}
