import type { Class, Hesitation, Judged, Review, Verdict } from '../backend/generated/types';
import { type Replay, showsReview } from '../replay/replay';
import { t } from '../text';
import { describeRisk, describeSeconds } from '../text/describe';
import { describePattern, explainProof } from '../text/explain-proof';
import { describeVerdict, explainVerdict } from '../text/explain-verdict';
import { Button } from '../widgets/Button';
import { Prose } from '../widgets/Prose';
import type { Coach } from './coach';

const CLASSES: Class[] = ['deduced', 'forcedGuess', 'needlessGuess', 'blunder', 'unknown'];
const MOST_RISKS_LISTED = 100;

interface ReviewProps {
  replay: Replay;
  coach: Coach;
}

/** Sits beside a replay, so that each moment it lists can be seen on the board. */
export function ReviewPanel({ replay, coach }: ReviewProps) {
  const review = replay.review.value;
  return (
    <section id="review" aria-label={t('review.title')}>
      <div class="row">
        <h2>{t('review.title')}</h2>
        <Button
          look="icon"
          glyph="close"
          label={t('review.close')}
          onClick={() => {
            showsReview.value = false;
          }}
        />
      </div>
      <Prose>
        {review ? <Findings review={review} replay={replay} coach={coach} /> : t('review.waiting')}
      </Prose>
    </section>
  );
}

function Findings({ review, replay, coach }: ReviewProps & { review: Review }) {
  const { moves, counts, survival, hesitations, wastedClicks, verdict } = review;
  const risks = moves.filter((move) => move.class !== 'deduced').slice(-MOST_RISKS_LISTED);
  const taken = counts.forcedGuess + counts.needlessGuess + counts.blunder + counts.unknown;
  const survivalLabel = counts.unknown > 0 ? 'review.survivalOfJudged' : 'review.survival';
  const totals = [
    ...CLASSES.filter((name) => name !== 'unknown' || counts.unknown > 0).map(
      (name) => [name, t(`review.classes.${name}`), counts[name]] as const,
    ),
    ...(counts.forcedGuess + counts.needlessGuess > 0
      ? [['survival', t(survivalLabel), describeRisk(survival)]]
      : []),
    ['wasted', t('review.wasted'), wastedClicks],
  ];
  const show = ({ index, explain }: Row) => replay.goBefore(index).then(() => explain(coach));
  return (
    <>
      {taken === 0 && counts.deduced > 0 && !verdict && (
        <p class="flawless">{t('review.flawless')}</p>
      )}
      <dl>
        {totals.map(([name, label, value]) => (
          <div key={name} data-total={name}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Section
        title={t('review.verdict')}
        rows={verdict ? [verdictRow(verdict, moves.at(-1)?.index ?? 0)] : []}
        onShow={show}
      />
      <Section title={t('review.risks')} rows={risks.map(riskRow)} onShow={show} />
      {taken > risks.length && <small>{t('review.cut', { listed: risks.length, taken })}</small>}
      <Section title={t('review.hesitations')} rows={hesitations.map(waitRow)} onShow={show} />
    </>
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
        <div key={row.index} class="moment">
          {row.text}
          <Button label={t('review.show')} onClick={() => onShow(row)} />
        </div>
      ))}
    </>
  );
}
