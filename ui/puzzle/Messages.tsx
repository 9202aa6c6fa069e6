import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { device } from '../shared/device';
import { isSwapped } from '../shared/flag-switch';
import { t } from '../text';
import { Button, Glyph } from '../widgets/Button';
import { Prose } from '../widgets/Prose';
import { clueAt } from './clues';
import {
  type Desk,
  describeRestart,
  describeSlip,
  describeTally,
  isPerfect,
  type Message,
} from './desk';
import { focusBoard } from './keys';

/** The strip under the board. It keeps one height, so that the board never moves. */
export function Messages({ desk, exits }: { desk: Desk; exits: ComponentChildren }) {
  const [view, message] = [desk.view.value, desk.message.value];
  const kind = message?.kind ?? (view.isSolved ? 'solved' : 'tip');
  useLayoutEffect(() => {
    // The button that had the focus may just have gone, or been disabled.
    if (document.activeElement?.matches('body, :disabled')) focusBoard({ preventScroll: true });
  });
  if (kind === 'solved') {
    return (
      <section class="puzzle-message" data-kind={kind} data-perfect={isPerfect(view)}>
        <span class="medal">
          <Glyph name={isPerfect(view) ? 'star' : 'tick'} />
        </span>
        <p>
          <strong>{t('puzzlePage.solved')}</strong> {describeTally(view)}
        </p>
        <div class="puzzle-exits">{exits}</div>
      </section>
    );
  }
  return (
    <section class="puzzle-message" data-kind={kind}>
      <Prose>
        <p>{wordsOf(desk, message)}</p>
      </Prose>
      {message?.kind === 'slip' && (
        <Button
          label={t('puzzlePage.slip.show')}
          pressed={message.showsLayout}
          onClick={() => desk.toggleSlipLayout()}
        />
      )}
      {message?.kind === 'hint' && (
        <>
          <Button
            look="icon"
            glyph="back"
            label={t('hint.previous')}
            disabled={message.at === 0}
            onClick={() => desk.turnPage(-1)}
          />
          <small>{t('hint.progress', { page: message.at + 1, pages: message.pages.length })}</small>
        </>
      )}
      {message?.kind === 'restart' ? (
        <Button
          look="primary"
          label={t('puzzlePage.restart.accept')}
          onClick={() => desk.restart()}
        />
      ) : (
        <Button
          id="puzzle-hint"
          look={kind === 'hint' ? 'primary' : 'plain'}
          glyph={kind === 'hint' ? undefined : 'bulb'}
          label={t(kind === 'hint' ? 'hint.next' : 'hint.label')}
          action="hint"
          disabled={message?.kind === 'hint' && message.at === message.pages.length - 1}
          onClick={() => desk.hint()}
        />
      )}
      {message && (
        <Button
          look="icon"
          glyph="close"
          label={t('puzzlePage.dismiss')}
          onClick={() => desk.dismiss()}
        />
      )}
    </section>
  );
}

function wordsOf(desk: Desk, message: Message | undefined): string | undefined {
  switch (message?.kind) {
    case 'hint':
      return desk.hintPage.value?.text;
    case 'slip':
      return message.showsLayout ? t('puzzlePage.slip.layout') : describeSlip(message.slip);
    case 'restart':
      return describeRestart(desk.view.value);
    case undefined: {
      const shown = desk.pointed.value && clueAt(desk.view.value, desk.pointed.value);
      if (shown) return desk.speech.value.clue(shown);
      const hand = device.value === 'touch' ? 'touch' : 'mouse';
      return t(`puzzlePage.tips.${desk.tool.value ?? (isSwapped.value ? 'swapped' : hand)}`);
    }
  }
}
