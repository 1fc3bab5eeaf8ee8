import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { createResource, createSignal, For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { briefOn } from '../../assistant/brief.ts';
import { previewOf } from '../../assistant/preview.ts';
import { readReply, type PastedCall } from '@parley/domain/commands/agent/read-reply.ts';
import type { Asked } from '../../session/staging.ts';
import { AskedBody } from '../consent/asked.tsx';
import { useDecision } from '../decision/decision-context.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { copy } from '../kit/hand-over.ts';
import { Trouble } from '../kit/notice.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { toast } from '../kit/toast.tsx';
import { t } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import { useDraft } from '../room/use-draft.ts';
import { applySteps } from './apply-steps.ts';

/** Any chat assistant can help, with no set-up: a brief goes out, and its reply comes back. */
export function AssistantSheet(props: { onClose(): void }): JSX.Element {
  return (
    <Sheet title={t('Ask my assistant')} onClose={props.onClose}>
      <BriefToCopy />
      <PastedReply onApplied={props.onClose} />
    </Sheet>
  );
}

function BriefToCopy(): JSX.Element {
  const { session } = useRoom();
  const { decision } = useDecision();
  const [ticked, setTicked] = createSignal<readonly string[]>([]);
  const privateNeeds = () =>
    decision().needs.filter(
      ({ mine, rung, test }) => mine && rung !== 'shared' && test?.by !== 'agent',
    );
  // Made beforehand, as Safari lets a page copy only in the tap itself.
  const [brief] = createResource(
    () => privateNeeds().filter(({ id }) => ticked().includes(id)),
    (needs) => briefOn(session, decision().id, needs),
  );
  const text = (): string | undefined => (brief.latest?.ok ? brief.latest.value : undefined);

  return (
    <Section title={t('1. Give it the brief')}>
      <p class="hint">
        {t(
          'Paste it into Claude, ChatGPT or another chat, and say what you want. It holds the names and all that the group can read here, but no link or key.',
        )}
      </p>
      <For each={privateNeeds().map(({ id }) => id)}>
        {(id) => (
          <Checkbox
            checked={ticked().includes(id)}
            onChange={(isOn) =>
              setTicked((ids) => (isOn ? [...ids, id] : ids.filter((each) => each !== id)))
            }
          >
            {t('Include my private need “{need}”', {
              need: privateNeeds().find((need) => need.id === id)?.label ?? '',
            })}
          </Checkbox>
        )}
      </For>
      <Button icon="copy" disabled={brief.loading || !text()} onClick={() => copy(text()!)}>
        {t('Copy the brief')}
      </Button>
      <details>
        <summary>{t('Read it first')}</summary>
        <textarea readOnly rows={6} aria-label={t('The brief')} value={text() ?? ''} />
      </details>
    </Section>
  );
}

/** The steps of a reply that can be shown now, and the calls that wait until those are applied. */
interface Round {
  readonly steps: Result<Asked>[];
  readonly later: PastedCall[];
}

function PastedReply(props: { onApplied(): void }): JSX.Element {
  const { session } = useRoom();
  const { decision } = useDecision();
  const [pasted, setPasted] = useDraft('assistant', v.string(), '');
  const [read] = createResource(pasted, stepsIn);
  const [unapplied, setUnapplied] = createSignal<readonly Refusal[]>([]);
  const steps = (): Result<Asked>[] => (read.latest?.ok ? read.latest.value.steps : []);
  const later = (): PastedCall[] => (read.latest?.ok ? read.latest.value.later : []);
  const good = (): Asked[] => steps().flatMap((step) => (step.ok ? step.value : []));
  const faults = (): Refusal[] =>
    [...unapplied(), read.latest, ...steps()].filter((each): each is Refusal => each?.ok === false);

  async function stepsIn(text: string): Promise<Result<Round>> {
    const calls = text.trim() ? readReply(text) : ok([]);
    if (!calls.ok) return calls;
    const previews: Result<Asked>[] = [];
    for (const call of calls.value) {
      const step = await previewOf(session, decision().id, call);
      previews.push(step);
      // What follows reads differently under new settings, such as prices in another currency.
      if (step.ok && call.tool === 'suggest_settings') break;
    }
    return ok({ steps: previews, later: calls.value.slice(previews.length) });
  }

  async function apply(): Promise<void> {
    const [agreed, unread, rest] = [good(), faults(), later()];
    const refused = await applySteps(session, agreed);
    setPasted(rest.length > 0 ? JSON.stringify(rest) : '');
    setUnapplied([...unread, ...refused]);
    if (refused.length < agreed.length) toast(t('Applied'));
    if (unapplied().length + rest.length === 0) props.onApplied();
  }

  return (
    <Section title={t('2. Bring back its answer')}>
      <Field label={t('Paste the whole reply')}>
        <textarea
          rows={3}
          spellcheck={false}
          value={pasted()}
          onInput={(event) => {
            setUnapplied([]);
            setPasted(event.currentTarget.value);
          }}
        />
      </Field>
      <Show when={good().length > 0}>
        <ol class="asked-steps" aria-label={t('What it would do')}>
          <For each={good()}>
            {(step) => (
              <li class="stack tight">
                <AskedBody asked={step} />
              </li>
            )}
          </For>
        </ol>
      </Show>
      <Show when={later().length > 0}>
        <p class="hint">
          {t(
            '{count} more step follows, shown with the new settings.|{count} more steps follow, shown with the new settings.',
            { count: later().length },
          )}
        </p>
      </Show>
      <For each={faults()}>{(fault) => <Trouble refusal={fault} />}</For>
      <Show when={faults().length > 0}>
        <Button
          small
          icon="copy"
          onClick={() =>
            copy(
              faults()
                .map(({ message }) => render(message))
                .join('\n'),
            )
          }
        >
          {t('Copy the errors for your assistant')}
        </Button>
      </Show>
      {/* Last, and not pinned: no step is agreed to without having been in sight. */}
      <Show when={good().length > 0}>
        <Button look="primary" disabled={read.loading} onClick={apply}>
          {t('Apply {count} step|Apply {count} steps', { count: good().length })}
        </Button>
      </Show>
    </Section>
  );
}
