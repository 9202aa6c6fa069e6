import type { Class, Hesitation, Judged, Verdict } from '../backend/generated/types';
import type { Replay } from '../replay/replay';
import { closeDialog } from '../shared/dialog';
import { t } from '../text';
import { describeRisk, describeSeconds } from '../text/describe';
import { describePattern, explainProof } from '../text/explain-proof';
import { describeVerdict, explainVerdict } from '../text/explain-verdict';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Totals } from '../widgets/Totals';
import type { Coach } from './coach';

const CLASSES: Class[] = ['deduced', 'forcedGuess', 'needlessGuess', 'blunder', 'unknown'];
const MOST_RISKS_LISTED = 100;

export function ReviewDialog({ replay, coach }: { replay: Replay | undefined; coach: Coach }) {
  if (!replay?.review.value)
    return <Dialog title={t('review.title')}>{t('review.waiting')}</Dialog>;
  const { moves, counts, survival, hesitations, wastedClicks, verdict } = replay.review.value;
  const risks = moves.filter((move) => move.class !== 'deduced').slice(-MOST_RISKS_LISTED);
  const totals = CLASSES.filter((name) => name !== 'unknown' || counts.unknown > 0).map((name) => ({
    name,
    label: t(`review.classes.${name}`),
    value: counts[name],
  }));
  const section = (title: string, rows: Row[]) => (
    <Section
      title={title}
      rows={rows}
      onShow={({ index, explain }) => {
        closeDialog();
        replay.goBefore(index).then(() => explain(coach));
      }}
    />
  );
  return (
    <Dialog title={t('review.title')} isWide>
      <Totals
        totals={[
          ...totals,
          {
            name: 'survival',
            label: t(counts.unknown > 0 ? 'review.survivalOfJudged' : 'review.survival'),
            value: describeRisk(survival),
          },
          { name: 'wasted', label: t('review.wasted'), value: wastedClicks },
        ]}
      />
      {section(t('review.verdict'), verdict ? [verdictRow(verdict, moves.at(-1)?.index ?? 0)] : [])}
      {section(t('review.risks'), risks.map(riskRow))}
      {section(t('review.hesitations'), hesitations.map(waitRow))}
    </Dialog>
  );
}

/** A moment of the game, and what the coach says there. */
interface Row {
  text: string;
  index: number;
  explain: (coach: Coach) => void;
}

function verdictRow(verdict: Verdict, index: number): Row {
  return {
    text: describeVerdict(verdict),
    index,
    explain: (coach) => coach.explain({ pages: explainVerdict(verdict, coach.game.tiles) }),
  };
}

function riskRow({ class: name, ms, risk, index }: Judged): Row {
  return {
    text: t(name === 'unknown' ? 'review.undecidedMove' : 'review.move', {
      class: t(`review.classes.${name}`),
      time: describeSeconds(ms),
      risk: describeRisk(risk),
    }),
    index,
    explain: (coach) => coach.explainMove(index),
  };
}

function waitRow({ index, ms, lengthMs, proof, isUndecided }: Hesitation): Row {
  const move = proof
    ? describePattern(proof)
    : t(isUndecided ? 'review.undecided' : 'review.noMove');
  return {
    text: t('review.wait', { length: describeSeconds(lengthMs), time: describeSeconds(ms), move }),
    index,
    explain: (coach) =>
      proof ? coach.explain({ pages: explainProof(proof, coach.game.tiles) }) : coach.hint(),
  };
}

function Section({
  title,
  rows,
  onShow,
}: {
  title: string;
  rows: Row[];
  onShow: (row: Row) => void;
}) {
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      {rows.map((row) => (
        <div key={row.index} class="setting">
          {row.text}
          <Button label={t('review.show')} onClick={() => onShow(row)} />
        </div>
      ))}
    </>
  );
}
