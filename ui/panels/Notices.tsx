import { dismissNotice, notices } from '../state/notices';
import { text } from '../text';
import { Button, Glyph } from './Button';

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div key={notice.kind} class="notice card">
          <Glyph name="warning" />
          <p>{text.notice(notice)}</p>
          <Button
            look="icon"
            glyph="close"
            label={text.close}
            onClick={() => dismissNotice(notice)}
          />
        </div>
      ))}
    </div>
  );
}
