import { HOUR } from '@parley/domain/calendar/days.ts';
import { dayAt, instantOn } from '@parley/domain/calendar/zones.ts';
import { dropOut, setHours } from '@parley/domain/kinds/crew/commands/answers.ts';
import { eventDays, type Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { MOST, type Span } from '@parley/domain/kinds/crew/shapes.ts';
import { availableInWords } from '@parley/domain/kinds/crew/wording.ts';
import type { Result } from '@parley/domain/result.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox, Choice } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { MenuItem } from '../../../page/kit/menu-item.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { SpanFields, spanIn } from '../edit/span-fields.tsx';
import { rangeOf } from '../plan/track.tsx';
import { dotted, useCrew } from '../use-crew.ts';

interface Props {
  readonly stock: Stock;
  /** The volunteer themself is looking, and not the organiser. */
  readonly isOwn?: boolean;
}

/** When someone or something is available, and dropping out altogether. */
export function Availability(props: Props): JSX.Element {
  const { scene, zone, run } = useCrew();
  const [isEditing, setEditing] = createSignal(false);
  const isPrivate = (): boolean => !!scene().terms.hours.get(props.stock.id)?.isPrivate;
  const hours = (): string =>
    dotted([
      (!isPrivate() || props.stock.available) && availableInWords(props.stock.available, zone()),
      isPrivate() && t('Private'),
    ]);
  function leaving(): string {
    if (props.isOwn)
      return props.stock.isOut ? t('I can come after all') : t('I can’t come at all');
    return props.stock.isOut ? t('Mark as back') : t('Mark as dropped out');
  }

  return (
    <>
      <ul class="list">
        <MenuItem
          icon={isPrivate() ? 'lock' : 'clock'}
          title={props.isOwn ? t('When I can help') : t('Available')}
          hint={hours()}
          onClick={() => setEditing(true)}
        />
        <MenuItem
          icon={props.stock.isOut ? 'check' : 'close'}
          title={leaving()}
          onClick={() => run(dropOut, { resource: props.stock.id, isOut: !props.stock.isOut })}
        />
      </ul>
      <Show when={isEditing()}>
        <HoursSheet {...props} wasPrivate={isPrivate()} onClose={() => setEditing(false)} />
      </Show>
    </>
  );
}

function HoursSheet(props: Props & { wasPrivate: boolean; onClose(): void }): JSX.Element {
  const { crew, scene, zone, session } = useCrew();
  const { available } = untrack(() => props.stock);
  let made = 0;
  const rowOf = (span: Span) => ({ name: `span${made++}`, span });

  /** The hours of the jobs on one of the event's days, as a start to edit from. */
  function suggestion(position: number): Span {
    const days = eventDays(scene());
    const day = days[Math.min(position, days.length - 1)] ?? dayAt(Date.now(), zone());
    const spans = [...crew().brief.jobs.values()].flatMap(({ when }) => when ?? []);
    const morning = instantOn(day, 9 * 60, zone());
    return (
      rangeOf(spans.filter(({ start }) => dayAt(start, zone()) === day)) ?? {
        start: morning,
        end: morning + 8 * HOUR,
      }
    );
  }

  const [isLimited, setLimited] = createSignal(available !== undefined);
  const [rows, setRows] = createSignal((available ?? [suggestion(0)]).map(rowOf));
  const [isPrivate, setPrivate] = createSignal(untrack(() => props.wasPrivate && !!props.isOwn));

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const spans: Span[] = [];
    for (const { name } of isLimited() ? rows() : []) {
      const span = spanIn(typed, name, zone());
      if (!span.ok) return span;
      spans.push(span.value);
    }
    const hours = { available: isLimited() ? spans : undefined, isPrivate: isPrivate() };
    return session.run(setHours, { resource: props.stock.id, ...hours });
  }

  return (
    <Sheet title={props.isOwn ? t('When I can help') : t('Available')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <Show when={props.wasPrivate && !props.isOwn}>
          <Notice icon="lock">
            {t('They set their hours privately. What you save here replaces them.')}
          </Notice>
        </Show>
        <Choice
          label={t('Available')}
          value={isLimited()}
          onChange={setLimited}
          choices={[
            { value: false, label: t('Any time') },
            { value: true, label: t('Only at these times') },
          ]}
        />
        <Show when={isLimited()}>
          <For each={rows()}>
            {(row) => (
              <div class="card stack tight">
                <SpanFields name={row.name} first={row.span} required />
                <Button
                  small
                  look="quiet"
                  icon="trash"
                  onClick={() => setRows(rows().filter((each) => each !== row))}
                >
                  {t('Remove')}
                </Button>
              </div>
            )}
          </For>
          <Show when={rows().length < MOST.spans}>
            <Button
              icon="plus"
              onClick={() => setRows([...rows(), rowOf(suggestion(rows().length))])}
            >
              {t('Add a time')}
            </Button>
          </Show>
          <Show when={props.isOwn}>
            <div>
              <Checkbox name="private" checked={isPrivate()} onChange={setPrivate}>
                {t('Keep these times private')}
              </Checkbox>
              <p class="hint">
                {isPrivate()
                  ? t(
                      'Only the organiser learns which jobs fit them, and never why. For a job added later, open Parley again so that it can answer.',
                    )
                  : t('Everyone in the room can see them.')}
              </p>
            </div>
          </Show>
        </Show>
      </Form>
    </Sheet>
  );
}
