import { randomName } from '@parley/domain/chance.ts';
import { removeCompanion, setCompanion } from '@parley/domain/kinds/trip/commands/edits.ts';
import { describeRule } from '@parley/domain/kinds/trip/needs/rule.ts';
import { understand } from '@parley/domain/kinds/trip/needs/understand.ts';
import type { Companion } from '@parley/domain/kinds/trip/terms.ts';
import { LONGEST_NEED } from '@parley/domain/room/decisions/bodies.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { language, t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { useTrip } from '../use-trip.ts';

export function CompanionSheet(props: { companion?: Companion; onClose(): void }): JSX.Element {
  const { session, run } = useRoom();
  const { brief } = useTrip();
  const first = untrack(() => props.companion);
  const [kept, setKept] = createSignal(first?.needs ?? []);

  function needsIn(text: string): Result<Companion['needs']> {
    const { items, settings } = brief();
    const read = understand(text, { items, currency: settings.currency, language: language() });
    if (!read.ok) return read;
    const needs = read.value.filter(({ aside }) => !aside);
    const unread = needs.find(({ rule }) => !rule);
    if (!unread) return ok(needs.map(({ rule, wish }) => ({ rule: rule!, required: !wish })));
    return refuse(
      'not_checkable',
      say('Parley cannot check “{text}”. Use a tag or an item’s name.', { text: unread.text }),
    );
  }

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const contribution = amountIn(typed('amount'), brief().settings.currency);
    const added = needsIn(typed('needs'));
    if (!contribution.ok) return contribution;
    if (!added.ok) return added;
    const companion = {
      id: first?.id ?? randomName(session.surroundings.chance),
      name: typed('name'),
      contribution: contribution.value,
      needs: [...kept(), ...added.value],
    };
    return session.run(setCompanion, { companion, seen: first });
  }

  return (
    <Sheet title={first?.name ?? t('Add a companion')} onClose={props.onClose}>
      <p class="hint">
        {t(
          'A companion travels without joining the room, as a child might. Your approval covers them.',
        )}
      </p>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <div class="pair">
          <TextField
            name="name"
            label={t('Name')}
            required
            maxLength={40}
            value={first?.name ?? ''}
          />
          <AmountField
            name="amount"
            label={t('Puts in')}
            currency={brief().settings.currency}
            amount={first?.contribution ?? brief().settings.usualContribution}
          />
        </div>
        <ul class="list">
          <For each={kept()}>
            {(need) => {
              const label = () => describeRule(need.rule, brief().items);
              return (
                <li class="item">
                  <span class="grow">
                    {need.required ? tell(label()) : t('{need} (nice to have)', { need: label() })}
                  </span>
                  <Button
                    small
                    look="quiet"
                    icon="trash"
                    label={t('Remove “{need}”', { need: label() })}
                    onClick={() => setKept(kept().filter((each) => each !== need))}
                  />
                </li>
              );
            }}
          </For>
        </ul>
        <TextField
          name="needs"
          label={t('What else do they need?')}
          placeholder={t('I’d love a museum, no camping, at most 300')}
          maxLength={LONGEST_NEED}
        />
      </Form>
      <Show when={first}>
        <Button
          small
          look="quiet"
          icon="trash"
          onClick={async () =>
            (await run(removeCompanion, { id: first!.id })).ok && props.onClose()
          }
        >
          {t('Take them off the trip')}
        </Button>
      </Show>
    </Sheet>
  );
}
