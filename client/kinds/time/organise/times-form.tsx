import { MINUTES_PER_DAY, readDay, weekdayOf, writeDay } from '@parley/domain/calendar/days.ts';
import { dayAt } from '@parley/domain/calendar/zones.ts';
import { countSlots } from '@parley/domain/kinds/time/answers/offers.ts';
import { checkedGrid, usualTimes } from '@parley/domain/kinds/time/grid/opening.ts';
import { LONGEST_STAY_DAYS, STEPS, type Times } from '@parley/domain/kinds/time/shapes.ts';
import { clockInWords } from '@parley/domain/kinds/time/grid/slot.ts';
import { cityOf } from '@parley/domain/calendar/zone-names.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import { surroundings } from '../../../page/device/surroundings.ts';
import { Choice, Field } from '../../../page/kit/fields.tsx';
import { t, tell } from '../../../page/language.ts';
import { CellGrid } from '../grid/cell-grid.tsx';
import { weekPages } from '../grid/layout.ts';
import { pastLook } from '../grid/mark-looks.ts';
import '../time.css';

const WEEKS_AHEAD = 78;
const LENGTHS = [15, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 600, 720];

const steps = (first: number, last: number, step: number): number[] =>
  Array.from({ length: (last - first) / step + 1 }, (_, at) => first + at * step);

export function TimesForm(props: { times: Times; onChange(times: Times): void }): JSX.Element {
  const today = dayAt(Date.now(), surroundings.zone);
  const first = Math.min(today, ...props.times.dates.map((date) => readDay(date)!));
  const days = steps(first, first - weekdayOf(first) + WEEKS_AHEAD * 7 - 1, 1);
  const reveal = { cell: today - first };
  const pages = createMemo(() => weekPages(days));
  const zones = [
    ...new Set([props.times.zone, surroundings.zone, 'UTC', ...Intl.supportedValuesOf('timeZone')]),
  ].sort((a, b) => cityOf(a).localeCompare(cityOf(b)));
  const chosen = createMemo(() => new Set(props.times.dates));
  const outcome = createMemo(() => {
    const grid = checkedGrid(props.times);
    return grid.ok
      ? t('{slots} to choose among.', { slots: countSlots(grid.value.slots.length) })
      : tell(grid.message);
  });
  const hours = () => (props.times.unit === 'hours' ? props.times : undefined);
  const change = (changes: Partial<Times>): void =>
    props.onChange({ ...props.times, ...changes } as Times);

  function stroke(start: readonly number[]): (cells: readonly number[]) => void {
    const before = props.times.dates;
    const isRubbing = start.every(
      (cell) => chosen().has(writeDay(days[cell]!)) || days[cell]! < today,
    );
    return (cells) => {
      const under = cells.map((cell) => writeDay(days[cell]!));
      change({
        dates: isRubbing
          ? before.filter((date) => !under.includes(date))
          : [...new Set([...before, ...under.filter((date) => date >= writeDay(today))])].sort(),
      });
    };
  }

  function setUnit(unit: Times['unit']): void {
    const { zone, dates } = props.times;
    props.onChange(
      unit === 'days'
        ? { unit, zone, dates, days: 1 }
        : { ...usualTimes(Date.now(), surroundings.zone), zone, dates },
    );
  }

  return (
    <div class="stack">
      <Choice
        label={t('What to choose among')}
        value={props.times.unit}
        onChange={setUnit}
        choices={[
          { value: 'hours', label: t('Times of day') },
          { value: 'days', label: t('Whole days') },
        ]}
      />
      <p class="hint">{t('Tap or drag over the dates that could work.')}</p>
      <CellGrid
        label={t('Dates to choose among')}
        pages={pages()}
        stroke={stroke}
        reveal={reveal}
        lookOf={(cell) =>
          chosen().has(writeDay(days[cell]!))
            ? { class: 'chosen', said: t('Chosen') }
            : days[cell]! < today
              ? pastLook()
              : { class: '', said: t('Not chosen') }
        }
      />
      <Show
        when={hours()}
        fallback={
          <NumberChoice
            label={t('How long')}
            value={props.times.unit === 'days' ? props.times.days : 1}
            among={steps(1, LONGEST_STAY_DAYS, 1)}
            spell={(count) => t('{count} day|{count} days', { count })}
            onChange={(count) => change({ days: count })}
          />
        }
      >
        {(asked) => (
          <div class="pair">
            <NumberChoice
              label={t('No earlier than')}
              value={asked().from}
              among={steps(0, MINUTES_PER_DAY - 30, 30)}
              spell={spellClock}
              onChange={(from) => change({ from })}
            />
            <NumberChoice
              label={t('Over by')}
              value={asked().to}
              among={steps(30, MINUTES_PER_DAY, 30)}
              spell={spellClock}
              onChange={(to) => change({ to })}
            />
            <NumberChoice
              label={t('How long')}
              value={asked().minutes}
              among={LENGTHS}
              spell={spellLength}
              onChange={(minutes) =>
                change({
                  minutes,
                  step: STEPS.findLast((step) => step <= asked().step && minutes % step === 0)!,
                })
              }
            />
            <NumberChoice
              label={t('Can start every')}
              value={asked().step}
              among={STEPS}
              spell={spellLength}
              onChange={(step) => change({ step: step as (typeof STEPS)[number] })}
            />
          </div>
        )}
      </Show>
      <Show when={hours()}>
        <Field label={t('Time zone')} hint={t('Everyone sees the times on their own clocks.')}>
          <select onChange={(event) => change({ zone: event.currentTarget.value })}>
            <For each={zones}>
              {(zone) => (
                <option value={zone} selected={zone === props.times.zone}>
                  {cityOf(zone)}
                </option>
              )}
            </For>
          </select>
        </Field>
      </Show>
      <p class="hint" role="status">
        {outcome()}
      </p>
    </div>
  );
}

function spellClock(minutes: number): string {
  return tell(clockInWords(minutes));
}

function spellLength(minutes: number): string {
  return minutes < 60
    ? tell({ minutes })
    : t('{count} hour|{count} hours', { count: minutes / 60 });
}

export function NumberChoice<Value extends number>(props: {
  label: string;
  hint?: string;
  value: Value;
  among: readonly Value[];
  spell(value: Value): string;
  onChange(value: Value): void;
}): JSX.Element {
  const values = (): Value[] => [...new Set([...props.among, props.value])].sort((a, b) => a - b);
  return (
    <Field label={props.label} hint={props.hint}>
      <select onChange={(event) => props.onChange(Number(event.currentTarget.value) as Value)}>
        <For each={values()}>
          {(value) => (
            <option value={value} selected={value === props.value}>
              {props.spell(value)}
            </option>
          )}
        </For>
      </select>
    </Field>
  );
}
