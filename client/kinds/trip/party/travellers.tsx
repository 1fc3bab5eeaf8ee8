import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import { contribute } from '@parley/domain/kinds/trip/commands/edits.ts';
import { companionsOf, travellerIdOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import type { Companion } from '@parley/domain/kinds/trip/terms.ts';
import type { Result } from '@parley/domain/result.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Avatar } from '../../../page/kit/avatar.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { CompanionSheet } from './companion-sheet.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { useTrip } from '../use-trip.ts';

type Open = 'contribution' | 'ceiling' | { companion?: Companion };

export function Travellers(): JSX.Element {
  const { room, nameOf } = useRoom();
  const { decision, brief, isOpen, spell } = useTrip();
  const [sheet, showSheet] = createSignal<Open>();
  const close = (): void => void showSheet(undefined);
  const companionOf = (id: string) =>
    companionsOf(decision().scene.terms, decision().scene.takingPart).find(
      (each) => travellerIdOf(each) === id,
    );
  function editorOf(id: string): Open | undefined {
    const companion = companionOf(id);
    if (!companion) return id === room().self ? 'contribution' : undefined;
    return room().isOrganiser || companion.with === room().self ? { companion } : undefined;
  }
  const companionSheet = () => {
    const now = sheet();
    return typeof now === 'object' && now;
  };

  return (
    <Show when={isOpen()}>
      <Section title={t('Who puts in what')}>
        <ul class="list long">
          <Each of={brief().travellers}>
            {(traveller) => (
              <li>
                <Dynamic
                  component={editorOf(traveller().id) ? 'button' : 'div'}
                  class="item"
                  onClick={() => showSheet(editorOf(traveller().id))}
                >
                  <Avatar name={traveller().name} />
                  <span class="grow">
                    <strong>{traveller().name}</strong>{' '}
                    <Show when={companionOf(traveller().id)}>
                      {(companion) => (
                        <span class="hint">
                          {t('{name} answers for them', { name: nameOf(companion().with) })}
                        </span>
                      )}
                    </Show>
                  </span>{' '}
                  <span class="trip-price">{spell(traveller().contribution)}</span>
                  <Show when={editorOf(traveller().id)}>
                    <Icon shape="edit" />
                  </Show>
                </Dynamic>
              </li>
            )}
          </Each>
        </ul>
        <div class="row wrap">
          <Button small icon="lock" onClick={() => showSheet('ceiling')}>
            {t('Set a private ceiling')}
          </Button>
          <Button small icon="plus" onClick={() => showSheet({})}>
            {t('Add a companion')}
          </Button>
        </div>
        <Show when={sheet() === 'contribution'}>
          <ContributionSheet onClose={close} />
        </Show>
        <Show when={sheet() === 'ceiling'}>
          <CeilingSheet onClose={close} />
        </Show>
        <Show when={companionSheet()}>
          {(open) => <CompanionSheet companion={open().companion} onClose={close} />}
        </Show>
      </Section>
    </Show>
  );
}

function ContributionSheet(props: { onClose(): void }): JSX.Element {
  const { session, room } = useRoom();
  const { brief } = useTrip();
  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const amount = amountIn(typed('amount'), brief().settings.currency);
    return amount.ok ? session.run(contribute, { amount: amount.value }) : amount;
  }
  return (
    <Sheet title={t('Your contribution')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <AmountField
          name="amount"
          label={t('You put in')}
          hint={t(
            'Everyone sees this. A plan’s cost is shared in proportion to what each puts in.',
          )}
          currency={brief().settings.currency}
          amount={brief().travellers.find(({ id }) => id === room().self)?.contribution}
          required
        />
      </Form>
    </Sheet>
  );
}

function CeilingSheet(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief } = useTrip();
  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const { currency } = brief().settings;
    const amount = amountIn(typed('amount'), currency);
    if (!amount.ok) return amount;
    const rule = { is: 'ceiling', amount: amount.value, currency };
    return session.run(stateNeed, { visibility: 'private', rule });
  }
  return (
    <Sheet title={t('Set a private ceiling')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <AmountField
          name="amount"
          label={t('You pay at most')}
          hint={t('It replaces any private ceiling that you set before.')}
          currency={brief().settings.currency}
          required
        />
        <Notice tone="yours" icon="lock">
          <p>
            {t(
              'The others see a private need, and whether it rules a plan out. They do not see the amount, that it is about money, or that it is yours.',
            )}
          </p>
          <p>
            {t(
              'Each plan that it answers tells them a little. In a group of two, the other knows whose it is.',
            )}
          </p>
        </Notice>
      </Form>
    </Sheet>
  );
}
