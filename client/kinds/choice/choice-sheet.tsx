import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';
import { ruleOutOption } from '@parley/domain/commands/marks.ts';
import { withdrawNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { labelOf } from '@parley/domain/kinds/choice/choice.ts';
import { mayRemove, removeChoice } from '@parley/domain/kinds/choice/commands.ts';
import type { ChoiceTypes, Listed } from '@parley/domain/kinds/choice/terms.ts';
import { pairWarning } from '@parley/domain/privacy/exposure.ts';
import type { Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { Show, type JSX } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { naming } from '../../page/device/manner.ts';
import { MenuItem } from '../../page/kit/menu-item.tsx';
import { Sheet } from '../../page/kit/sheet.tsx';
import { t, tell } from '../../page/language.ts';
import { OptionVerdicts } from '../../page/options/option-verdicts.tsx';
import { useRoom } from '../../page/room/room-context.ts';
import { ChoiceLink } from './choice-link.tsx';
import { standingOf } from './standing.ts';

const WITH_A_DRAW = say(
  'It shows later, without your name. The others may still guess from who likes what.',
);

/** A private veto is an act of its own: a switch that also hid one's likes would give it away. */
export function ChoiceSheet(props: { listed: Listed; onClose(): void }): JSX.Element {
  const { run, nameOf } = useRoom();
  const { decision } = useDecision<ChoiceTypes>();
  const option = (): string => props.listed.id;
  const standing = () => standingOf(decision(), option());
  const isNameless = (): boolean => naming() === 'private';
  const finish = async (work: Promise<Result<unknown>>) => (await work).ok && props.onClose();
  const ruleOut = (visibility: 'shared' | 'private') =>
    finish(run(ruleOutOption, { option: option(), visibility }));

  return (
    <Sheet title={labelOf(props.listed.choice)} onClose={props.onClose}>
      <p class="hint">
        {props.listed.by
          ? t('Added by {name}', { name: nameOf(props.listed.by) })
          : t('Suggested without a name')}
      </p>
      <ChoiceLink link={props.listed.choice.link} />
      <OptionVerdicts option={standing().option} />
      <ul class="list">
        <Show when={!standing().whyOut}>
          <MenuItem
            icon="check"
            title={isNameless() ? t('Propose it without my name') : t('Propose it')}
            hint={t('Everyone is asked to agree on this one.')}
            onClick={() =>
              finish(run(proposeOption, { option: option(), anonymous: isNameless() }))
            }
          />
        </Show>
        <Show
          when={!standing().ownVeto}
          fallback={
            <MenuItem
              icon="back"
              title={t('Let it back in')}
              onClick={() => finish(run(withdrawNeed, { need: standing().ownVeto!.id }))}
            />
          }
        >
          <MenuItem
            icon="lock"
            title={t('Rule it out privately')}
            hint={tell(pairWarning(decision()) ?? WITH_A_DRAW)}
            onClick={() => ruleOut('private')}
          />
          <MenuItem
            icon="close"
            title={t('Rule it out with my name')}
            onClick={() => ruleOut('shared')}
          />
        </Show>
        <Show when={mayRemove(decision().scene, props.listed)}>
          <MenuItem
            icon="trash"
            title={t('Take it off the list')}
            onClick={() => finish(run(removeChoice, { option: option() }))}
          />
        </Show>
      </ul>
    </Sheet>
  );
}
