import { commands } from '../backend/generated/commands';
import type { Controls, Offer, Variant } from '../backend/generated/types';
import { t } from '../text';
import { describeSize } from '../text/describe';
import { clockTime } from '../text/time';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';

/** What Rust is waiting to hear, if anything. */
export function QuestionDialog({ question, hidesTimer }: Controls) {
  if (!question || question.kind === 'dailyHelp') return null;
  if (question.kind === 'noBoard') return <NoBoard {...question} />;
  return (
    <Dialog title={t('discard.title')} onClose={commands.decline}>
      <p>
        {hidesTimer
          ? t('discard.bodyWithoutTime')
          : t('discard.body', { time: clockTime(question.elapsedMs) })}
      </p>
      {question.isDaily && <p>{t('discard.daily')}</p>}
      <div class="answers">
        <Button look="primary" label={t('discard.keep')} onClick={commands.decline} />
        <Button label={t('discard.confirm')} onClick={() => commands.accept(0)} />
      </div>
    </Dialog>
  );
}

function NoBoard({ variant: { level, grade }, offers }: { variant: Variant; offers: Offer[] }) {
  return (
    <Dialog title={t('refusal.title')} onClose={commands.decline}>
      <p>
        {t(grade ? 'refusal.bodyWithGrade' : 'refusal.body', {
          level: describeSize(level),
          grade: t(`grades.${grade ?? 'any'}.name`),
        })}
      </p>
      <div class="answers">
        {offers.map((offer, place) => (
          <Button
            key={offer.kind}
            label={describeOffer(offer)}
            onClick={() => commands.accept(place)}
          />
        ))}
      </div>
    </Dialog>
  );
}

function describeOffer(offer: Offer): string {
  if (offer.kind !== 'fewerMines') return t(`refusal.${offer.kind}`);
  return t('refusal.fewerMines', { mines: t('mines', { count: offer.level.mines }) });
}
