import type { Class, Hesitation, Judged } from '../../backend/types';
import { explain } from '../../state/explanation';
import { game } from '../../state/game';
import { askAbout, hint } from '../../state/hints';
import { goBefore, review } from '../../state/review';
import { t } from '../../text';
import { describeRisk, describeSeconds } from '../../text/describe';
import { describePattern, describeVerdict, explainProof, explainVerdict } from '../../text/explain';
import { Button } from '../Button';
import { Totals } from '../Totals';
import { Dialog } from './Dialog';

const CLASSES: Class[] = ['deduced', 'forcedGuess', 'needlessGuess', 'blunder'];
const MOST_RISKS_LISTED = 100;

export function ReviewDialog() {
  if (!review.value) return <Dialog title={t('review.title')}>{t('review.waiting')}</Dialog>;
  const { moves, survival, hesitations, wastedClicks, verdict } = review.value;
  const risks = moves.filter((move) => move.class !== 'deduced').slice(-MOST_RISKS_LISTED);
  const counts = CLASSES.map((name) => ({
    name,
    label: t(`review.classes.${name}`),
    value: moves.filter((move) => move.class === name).length,
  }));
  function showVerdict(): void {
    goBefore(moves.at(-1)?.index ?? 0);
    if (verdict) explain({ pages: explainVerdict(verdict, game.value.tiles) });
  }
  return (
    <Dialog title={t('review.title')} isWide>
      <Totals
        totals={[
          ...counts,
          { name: 'survival', label: t('review.survival'), value: describeRisk(survival) },
          { name: 'wasted', label: t('review.wasted'), value: wastedClicks },
        ]}
      />
      <Section
        title={t('review.verdict')}
        rows={verdict ? [[describeVerdict(verdict), showVerdict]] : []}
      />
      <Section title={t('review.risks')} rows={risks.map(riskRow)} />
      <Section title={t('review.hesitations')} rows={hesitations.map(waitRow)} />
    </Dialog>
  );
}

type Row = [text: string, show: () => void];

function riskRow({ class: name, ms, risk, index, cell }: Judged): Row {
  const text = t('review.move', {
    class: t(`review.classes.${name}`),
    time: describeSeconds(ms),
    risk: describeRisk(risk),
  });
  const show = () => {
    goBefore(index);
    if (name === 'blunder') askAbout(cell);
    else hint();
  };
  return [text, show];
}

function waitRow({ index, ms, lengthMs, proof }: Hesitation): Row {
  const move = proof ? describePattern(proof) : t('review.noMove');
  const show = () => {
    goBefore(index);
    if (proof) explain({ pages: explainProof(proof, game.value.tiles) });
    else hint();
  };
  return [
    t('review.wait', { length: describeSeconds(lengthMs), time: describeSeconds(ms), move }),
    show,
  ];
}

function Section({ title, rows }: { title: string; rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      {rows.map(([text, show]) => (
        <div key={text} class="setting">
          {text}
          <Button label={t('review.show')} onClick={show} />
        </div>
      ))}
    </>
  );
}
