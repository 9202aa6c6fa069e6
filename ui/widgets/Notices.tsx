import { dismissNotice, isGoodNews, notices } from '../shared/notices';
import { t } from '../text';
import { describeNotice } from '../text/errors';
import { Button, Glyph } from './Button';
import { Prose } from './Prose';

/** Only the newest is shown, so that it has room. Closing it brings back the one before. */
export function Notices() {
  const notice = notices.value.at(-1);
  const earlier = notices.value.length - 1;
  return (
    <div class="notices" role="alert">
      {notice && (
        <div class="notice card" data-good={isGoodNews(notice)}>
          {!isGoodNews(notice) && <Glyph name="warning" />}
          <Prose>
            <p>{describeNotice(notice)}</p>
          </Prose>
          {earlier > 0 && <span class="chip">{t('notices.more', { number: earlier })}</span>}
          <Button
            look="icon"
            glyph="close"
            label={t('close')}
            onClick={() => dismissNotice(notice)}
          />
        </div>
      )}
    </div>
  );
}
