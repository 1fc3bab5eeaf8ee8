import type { Day } from '@parley/domain/calendar/days.ts';
import { dayInWords } from '@parley/domain/calendar/wording.ts';
import { costOf, dayIn, hasTime, type Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { clockInWords, dayByDay, placeInWords } from '@parley/domain/kinds/trip/plan/days.ts';
import type { Settings } from '@parley/domain/kinds/trip/terms.ts';
import { money } from '@parley/domain/money/amount.ts';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { Icon } from '../../../page/kit/icon.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { TYPE_ICONS } from '../catalogue/item-line.tsx';

/** It reads nothing of a room, so that a shared plan's page can show it too. */
export function DayByDay(props: {
  items: readonly Item[];
  settings: Settings;
  party: number;
  wantedBy?(item: Item): string[];
}): JSX.Element {
  const days = createMemo(() => dayByDay(props.items, props.settings));

  function timesOf({ type, start, end }: Item): string {
    if (type === 'lodging') return t('Overnight');
    const clocks = [start, end].filter(hasTime).map((moment) => tell(clockInWords(moment!)));
    return clocks.join('–') || t('Any time');
  }

  /** A stay of several nights is paid for once. */
  function costOn(day: Day | undefined, item: Item): string {
    const isLaterNight =
      item.type === 'lodging' && day! > dayIn(item.start ?? props.settings.firstDay);
    if (isLaterNight) return '';
    const cost = costOf(item, props.party);
    return cost === 0 ? t('Free') : tell(money(cost, props.settings.currency));
  }

  return (
    <Section
      title={t('Day by day')}
      aside={<span class="hint">{t('Costs are for the whole party')}</span>}
    >
      <div class="trip-days">
        <Index each={days()}>
          {(each) => (
            <div class="card trip-day">
              <h3>{each().day === undefined ? t('Any day') : tell(dayInWords(each().day!))}</h3>
              <Show when={each().items.length > 0} fallback={<p class="hint">{t('A free day')}</p>}>
                <ol>
                  <Index each={each().items}>
                    {(item) => (
                      <li>
                        <span class="avatar">
                          <Icon shape={TYPE_ICONS[item().type]} />
                        </span>
                        <div class="grow">
                          <p class="row hint">
                            <span class="grow">{timesOf(item())}</span>
                            {costOn(each().day, item())}
                          </p>
                          <strong>
                            <Show when={item().link} fallback={item().name}>
                              <a href={item().link} target="_blank" rel="noopener noreferrer">
                                {item().name}
                              </a>
                            </Show>
                          </strong>
                          <p class="hint">{placeInWords(item())}</p>
                          <Show when={props.wantedBy?.(item()).length}>
                            <span class="tag">
                              {t('For {people}', { people: props.wantedBy!(item()) })}
                            </span>
                          </Show>
                        </div>
                      </li>
                    )}
                  </Index>
                </ol>
              </Show>
            </div>
          )}
        </Index>
      </div>
    </Section>
  );
}
