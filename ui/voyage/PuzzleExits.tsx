import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { PuzzleState } from '../backend/generated/types';
import { leavePuzzle } from '../puzzle/puzzle';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { useDealing } from './use-dealing';

const showChart = () => openDialog({ kind: 'voyage' });

async function askNextStage(): Promise<boolean> {
  const isComing = await commands.nextStage();
  if (!isComing) showChart();
  return isComing;
}

/** The ways on from a puzzle. Once it is solved, the first of them stands out. */
export function PuzzleExits({ state: { source, view } }: { state: PuzzleState }) {
  const look = view.isSolved ? 'primary' : 'plain';
  switch (source.kind) {
    case 'voyage':
      return (
        <>
          <Button
            id="next-puzzle"
            look={look}
            glyph="next"
            label={t(view.isSolved ? 'voyage.next' : 'voyage.skip')}
            onClick={() => leavePuzzle(askNextStage)}
          />
          <Button glyph="boat" label={t('voyage.toChart')} onClick={showChart} />
          {view.isSolved && <Another look="plain" />}
        </>
      );
    case 'endless':
      return (
        <>
          <Another look={look} />
          <CopyCode key={source.code} code={source.code} />
          <Button
            glyph="sliders"
            label={t('endless.change')}
            onClick={() => openDialog({ kind: 'endless' })}
          />
        </>
      );
    case 'opened':
      return source.count > 1 ? (
        <Button
          look={look}
          glyph="next"
          label={t('voyage.nextLevel')}
          onClick={() => leavePuzzle(() => commands.nextLevel().then(() => true))}
        />
      ) : (
        <Button
          glyph="folder"
          label={t('voyage.openAnother')}
          onClick={() => openDialog({ kind: 'open' })}
        />
      );
  }
}

function Another({ look }: { look: 'primary' | 'plain' }) {
  const { deal, failure } = useDealing();
  return (
    <>
      <Button
        look={look}
        glyph="endless"
        label={t('endless.another')}
        onClick={() => leavePuzzle(() => deal(commands.dealAnother).then(() => false))}
      />
      {failure && (
        <small class="field-error" role="alert">
          {failure}
        </small>
      )}
    </>
  );
}

function CopyCode({ code }: { code: string }) {
  const [isCopied, setCopied] = useState(false);
  return (
    <Button
      glyph="share"
      label={t(isCopied ? 'share.copied' : 'endless.copy')}
      about={code}
      onClick={() => navigator.clipboard.writeText(code).then(() => setCopied(true))}
    />
  );
}
