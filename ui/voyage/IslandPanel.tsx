import { commands } from '../backend/generated/commands';
import type { ChartStage, Island } from '../backend/generated/types';
import { RulePicture } from '../puzzle/RuleReminder';
import { t } from '../text';
import { describeShape } from '../text/describe';
import { Glyph } from '../widgets/Button';
import type { IslandName } from './islands';
import { nameOfIsland, tally } from './progress';

const GLYPHS = { perfect: 'star', solved: 'tick', underWay: 'hourglass', unsolved: undefined };

export function IslandPanel({ island, next }: { island: Island; next: string | null }) {
  const { name, stages } = island;
  return (
    <section id="island" class="tile" aria-labelledby="island-name">
      <div class="island-idea">
        <RulePicture rule={stages[0]?.rules[0] ?? 'plain'} />
        <div>
          <h3 id="island-name">{nameOfIsland(name)}</h3>
          <p>{t(`islands.${name as IslandName}.about`)}</p>
          <small>{t('voyage.progress', tally(stages))}</small>
        </div>
      </div>
      <div class="stages">
        {stages.map((stage) => (
          <StageButton key={stage.name} stage={stage} isNext={stage.name === next} />
        ))}
      </div>
    </section>
  );
}

function StageButton({ stage, isNext }: { stage: ChartStage; isNext: boolean }) {
  const state = stage.mark === 'unsolved' && stage.isUnderWay ? 'underWay' : stage.mark;
  const [glyph, difficulty] = [GLYPHS[state], t(`endless.difficulties.${stage.difficulty}`)];
  const facts = [
    `${stage.number} ${difficulty}`,
    t(`voyage.marks.${state}`),
    describeShape(stage.shape),
    ...stage.rules.map((rule) => t(`puzzleRules.${rule}.name`)),
  ].join(' · ');
  return (
    <button
      type="button"
      class="stage-button"
      data-stage={stage.name}
      data-mark={state}
      aria-current={isNext ? 'step' : undefined}
      aria-label={facts}
      title={facts}
      onClick={() => commands.playPuzzle(stage.name)}
    >
      <strong>
        {stage.number}
        {glyph && <Glyph name={glyph} />}
      </strong>{' '}
      {difficulty}
    </button>
  );
}
