import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';
import { withdrawNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { labelOf } from '@parley/domain/kinds/choice/choice.ts';
import { mayRemove, removeChoice } from '@parley/domain/kinds/choice/commands.ts';
import type { ChoiceTypes, Listed } from '@parley/domain/kinds/choice/terms.ts';
import type { Result } from '@parley/domain/result.ts';
import { Show, type JSX } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { naming } from '../../page/device/manner.ts';
import { MenuItem } from '../../page/kit/menu-item.tsx';
import { Sheet } from '../../page/kit/sheet.tsx';
import { t } from '../../page/language.ts';
import { OptionVerdicts } from '../../page/options/option-verdicts.tsx';
import { WaysToRuleOut } from '../../page/options/rule-out.tsx';
import { useRoom } from '../../page/room/room-context.ts';
import { ChoiceLink } from './choice-link.tsx';
import { standingOf } from './standing.ts';

export function ChoiceSheet(props: { listed: Listed; onClose(): void }): JSX.Element {
  const { run, nameOf } = useRoom();
  const { decision } = useDecision<ChoiceTypes>();
  const option = (): string => props.listed.id;
  const standing = () => standingOf(decision(), option());
  const isNameless = (): boolean => naming() === 'private';
  const finish = async (work: Promise<Result<unknown>>) => (await work).ok && props.onClose();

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
          <WaysToRuleOut option={option()} onDone={props.onClose} />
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
