import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { nameOfSubject } from '@parley/domain/kinds/trip/needs/rule.ts';
import { paymentsFor, totalOf, type Preference } from '@parley/domain/kinds/trip/plan/brief.ts';
import { isMet, shareOf } from '@parley/domain/kinds/trip/plan/fairness.ts';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { useTrip } from '../use-trip.ts';

/** A bar for each traveller, with a piece for each preference: as wide as it weighs, filled if met. */
export function FairnessChart(props: { items: readonly Item[] }): JSX.Element {
  const { brief, spell } = useTrip();
  const rows = createMemo(() => {
    const { travellers } = brief();
    const payments = paymentsFor(totalOf(props.items, travellers), travellers);
    return travellers.map((traveller, at) => ({
      name: traveller.name,
      pays: payments[at]!,
      share: shareOf(traveller, props.items),
      met: traveller.preferences.filter((each) => isMet(each, props.items)),
      missed: traveller.preferences.filter((each) => !isMet(each, props.items)),
    }));
  });

  function wordsFor({ is, subject }: Preference): string {
    const name = nameOfSubject(subject, brief().items);
    return is === 'avoid' ? t('no {name}', { name }) : tell(name);
  }

  return (
    <Section
      title={t('How fair it is')}
      aside={<span class="hint">{t('Preferences met, by weight')}</span>}
    >
      <ul class="card trip-fairness long">
        <Index each={rows()}>
          {(row) => (
            <li>
              <p class="row">
                <span class="grow">
                  <strong>{row().name}</strong>{' '}
                  <span class="hint">{t('pays {amount}', { amount: spell(row().pays) })}</span>
                </span>
                <Show when={row().share !== undefined}>
                  <strong>{tell({ share: row().share! })}</strong>
                </Show>
              </p>
              <div class="pieces" aria-hidden="true">
                <Index each={row().met}>
                  {(each) => <span class="met" style={{ flex: each().weight }} />}
                </Index>
                <Index each={row().missed}>
                  {(each) => <span style={{ flex: each().weight }} />}
                </Index>
              </div>
              <p class="hint">
                {[
                  row().share === undefined && t('Has shared no preferences'),
                  row().met.length > 0 && t('Gets {things}', { things: row().met.map(wordsFor) }),
                  row().missed.length > 0 &&
                    t('Misses {things}', { things: row().missed.map(wordsFor) }),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </li>
          )}
        </Index>
      </ul>
    </Section>
  );
}
