import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { Show, type JSX } from 'solid-js';
import { useDecision } from '../decision/decision-context.ts';
import { naming } from '../device/manner.ts';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';

/** Proposes an option straight from a list, with the person's name or without, as they last chose. */
export function ProposeButton(props: { option: number }): JSX.Element {
  const { run, state } = useRoom();
  const { decision } = useDecision();
  const isOpen = (): boolean =>
    state().standing === 'member' &&
    verdictAt(decision().verdicts, props.option) !== 'out' &&
    !decision().proposals.some(({ option }) => option === props.option);

  async function propose(): Promise<void> {
    const option = decision().options.idAt(props.option);
    await run(proposeOption, { option, anonymous: naming() === 'private' });
  }

  return (
    <Show when={isOpen()}>
      <Button
        small
        icon={naming() === 'private' ? 'lock' : undefined}
        aria-label={t('Propose {option}', { option: decision().options.labelAt(props.option) })}
        onClick={propose}
      >
        {t('Propose')}
      </Button>
    </Show>
  );
}
