import type { PuzzleView, Twist } from '../backend/generated/types';
import { t } from '../text';
import { SmallBoard } from '../widgets/SmallBoard';
import { isOnMine } from './explain-clue';

type Rule = Twist | 'plain';

interface Picture {
  /** As `SmallBoard` reads them, at 20 units to a cell. */
  rows: string[];
  /** A path round the cells that the rule is about. */
  outline?: string;
  label?: { text: string; x: number; y: number };
}

const PICTURES: Record<Rule, Picture> = {
  plain: { rows: ['*##', '#2#', '##*'] },
  hidden: { rows: ['#*#', '1?1', '000'] },
  lines: { rows: ['0###', '2*#*', '0###', '0###'], outline: 'M21 21h57v18h-57z' },
  regions: {
    rows: ['#*#', '###', '*##'],
    outline: 'M2 2h38v38h-20v18h-18z',
    label: { text: '2', x: 10, y: 14.5 },
  },
  runs: {
    rows: ['#**', '#0*', '###'],
    outline: 'M20 2h38v38h-18v-20h-20z',
    label: { text: '{3}', x: 30, y: 33.8 },
  },
  cross: {
    rows: ['##*##', '#####', '#*2##', '#####', '#####'],
    outline: 'M40 2h20v38h38v20h-38v38h-20v-38h-38v-20h38z',
  },
  liar: { rows: ['*##', '#2#', '###'], label: { text: '±1', x: 49, y: 34 } },
  double: {
    rows: ['*##', '#3#', '##*'],
    outline: 'M2 2h17v17h-17z',
    label: { text: '×2', x: 30, y: 14 },
  },
  quad: { rows: ['###', '#*#', '###'], outline: 'M2 2h38v38h-38z' },
  triplet: { rows: ['###', '**+', '###'], outline: 'M2 20h56v20h-56z' },
};

export function RulePicture({ rule }: { rule: Rule }) {
  const { rows, outline, label } = PICTURES[rule];
  const side = 20 * rows.length;
  return (
    <span class="rule-picture" data-rule={rule}>
      <SmallBoard rows={rows} />
      <svg class="rule-marks" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {outline && <path d={outline} />}
        {label && (
          <text x={label.x} y={label.y}>
            {label.text}
          </text>
        )}
      </svg>
    </span>
  );
}

export function RuleReminders({ view }: { view: PuzzleView }) {
  const rules: Rule[] = view.about.rules.length > 0 ? view.about.rules : ['plain'];
  return (
    <ul class="rule-reminders" aria-label={t('puzzleRules.title')}>
      {rules.map((rule) => (
        <li key={rule}>
          <RulePicture rule={rule} />
          <p>
            <strong>{t(`puzzleRules.${rule}.name`)}</strong> {t(`puzzleRules.${rule}.about`)}
          </p>
        </li>
      ))}
      {view.clues.some(({ clue }) => isOnMine(clue, view)) && (
        <li>
          <p>{t('puzzleRules.onMine')}</p>
        </li>
      )}
    </ul>
  );
}
