import { dismissNotice, isGoodNews, notices } from '../shared/notices';
import { t } from '../text';
import { describeNotice } from '../text/errors';
import { Button, Glyph } from './Button';

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div key={notice.kind} class="notice card" data-good={isGoodNews(notice)}>
          {!isGoodNews(notice) && <Glyph name="warning" />}
          <p>{describeNotice(notice)}</p>
          <Button
            look="icon"
            glyph="close"
            label={t('close')}
            onClick={() => dismissNotice(notice)}
          />
        </div>
      ))}
    </div>
  );
}
