import { ruleOutOption } from '@parley/domain/commands/marks.ts';
import { quietWarning } from '@parley/domain/privacy/exposure.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { JSX } from 'solid-js';
import { useDecision } from '../decision/decision-context.ts';
import { MenuItem } from '../kit/menu-item.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';

const WITH_A_DRAW = say(
  'It shows later, without your name. The others may still guess from who likes what.',
);

/** A private veto is an act of its own: a switch that also hid one's likes would give it away. */
export function WaysToRuleOut(props: { option: string; onDone(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  async function ruleOut(visibility: 'shared' | 'private'): Promise<void> {
    if ((await run(ruleOutOption, { option: props.option, visibility })).ok) props.onDone();
  }
  return (
    <>
      <MenuItem
        icon="lock"
        title={t('Rule it out privately')}
        hint={tell(quietWarning(decision()) ?? WITH_A_DRAW)}
        onClick={() => ruleOut('private')}
      />
      <MenuItem
        icon="close"
        title={t('Rule it out with my name')}
        onClick={() => ruleOut('shared')}
      />
    </>
  );
}
