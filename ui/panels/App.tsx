import { dialog } from '../state/dialogs';
import { Board } from './Board';
import { CustomDialog } from './CustomDialog';
import { DiscardDialog } from './DiscardDialog';
import { Dock } from './Dock';
import { Helm } from './Helm';
import { Notices } from './Notices';
import { RefusalDialog } from './RefusalDialog';
import { SettingsDialog } from './SettingsDialog';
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
      <Notices />
      <Dialogs />
    </>
  );
}

function Dialogs() {
  switch (dialog.value?.kind) {
    case 'settings':
      return <SettingsDialog />;
    case 'custom':
      return <CustomDialog />;
    case 'refusal':
      return <RefusalDialog start={dialog.value.start} />;
    case 'discard':
      return <DiscardDialog proceed={dialog.value.proceed} />;
    case undefined:
      return null;
  }
}
