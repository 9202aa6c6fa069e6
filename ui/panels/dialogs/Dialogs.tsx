import { dialog } from '../../state/dialogs';
import { Notices } from '../Notices';
import { StatisticsPage } from '../statistics/StatisticsPage';
import { CustomDialog } from './CustomDialog';
import { DiscardDialog } from './DiscardDialog';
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
