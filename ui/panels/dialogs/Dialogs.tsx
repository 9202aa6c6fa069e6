import { dialog } from '../../state/dialogs';
import { ChannelPage } from '../channel/ChannelPage';
import { Notices } from '../Notices';
import { StatisticsPage } from '../statistics/StatisticsPage';
import { CountdownDialog } from './CountdownDialog';
import { CustomDialog } from './CustomDialog';
import { DailyDialog } from './DailyDialog';
import { DiscardDialog } from './DiscardDialog';
import { HelpDialog } from './HelpDialog';
import { ImportDialog } from './ImportDialog';
import { LearnDialog } from './LearnDialog';
import { MoreDialog } from './MoreDialog';
import { OpenDialog } from './OpenDialog';
import { RefusalDialog } from './RefusalDialog';
import { ReviewDialog } from './ReviewDialog';
import { SettingsDialog } from './SettingsDialog';
import { ShareDialog } from './ShareDialog';

/** Notices show inside an open dialog, since all else is then out of reach. */
export function Dialogs() {
  const open = dialog.value;
  switch (open?.kind) {
    case undefined:
      return <Notices />;
    case 'settings':
      return <SettingsDialog />;
    case 'custom':
      return <CustomDialog />;
    case 'refusal':
      return <RefusalDialog start={open.start} />;
    case 'discard':
      return <DiscardDialog proceed={open.proceed} />;
    case 'more':
      return <MoreDialog />;
    case 'learn':
      return <LearnDialog />;
    case 'review':
      return <ReviewDialog />;
    case 'daily':
      return <DailyDialog />;
    case 'countdown':
      return <CountdownDialog />;
    case 'channel':
      return <ChannelPage />;
    case 'help':
      return <HelpDialog />;
    case 'open':
      return <OpenDialog />;
    case 'share':
      return <ShareDialog />;
    case 'import':
      return <ImportDialog />;
    case 'statistics':
      return <StatisticsPage imported={open.imported ?? false} />;
  }
}
