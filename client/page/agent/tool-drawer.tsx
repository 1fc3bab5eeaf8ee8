import { createResource, createSignal, For, onCleanup, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import type { LiveTools, ToolCall } from '../../tools/live-tools.ts';
import { liveToolsOf } from '../../tools/room-tools.ts';
import type { Tool } from '../../tools/tool.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import './agent.css';

/** What the person's agent can do now and what it has done, with any tool to run by hand. */
export function ToolDrawer(props: { onClose(): void }): JSX.Element {
  const { session, state } = useRoom();
  const [kindView] = createResource(() =>
    KIND_LISTINGS.find(({ name }) => name === state().tab?.kind)?.load(),
  );
  const [liveTools] = createResource(() => liveToolsOf(session));
  return (
    <Sheet wide title={t('Agent tools')} onClose={props.onClose}>
      <p class="hint">
        {document.modelContext
          ? t(
              'An agent in this browser sees these tools through WebMCP. None of them can approve for you.',
            )
          : t(
              'This browser has no WebMCP, so no agent sees these tools. You can still run them by hand.',
            )}
      </p>
      <Show when={liveTools()} keyed>
        {(opened) => <ToolList liveTools={opened} />}
      </Show>
      <Dynamic component={kindView()?.Drawer} />
    </Sheet>
  );
}

function ToolList(props: { liveTools: LiveTools }): JSX.Element {
  const { session, state } = useRoom();
  const [liveTools, setLiveTools] = createSignal(props.liveTools, { equals: false });
  const [chosen, choose] = createSignal<Tool>();
  onCleanup(props.liveTools.subscribe(() => setLiveTools(props.liveTools)));
  const revision = (): number => (state(), session.revisions.mark());

  return (
    <>
      <Section
        title={t('Tools now')}
        aside={
          <span class="hint">{t('Revision {revision}', { revision: String(revision()) })}</span>
        }
      >
        <div class="row wrap">
          <For each={liveTools().tools()}>
            {(tool) => (
              <Button
                look="chip"
                aria-pressed={tool === chosen()}
                onClick={() => choose(tool === chosen() ? undefined : tool)}
              >
                <code>{tool.name}</code>
              </Button>
            )}
          </For>
        </div>
      </Section>
      <Show when={chosen()} keyed>
        {(tool) => <ToolForm tool={tool} liveTools={props.liveTools} />}
      </Show>
      <Section title={t('Calls')}>
        <For
          each={liveTools().calls()}
          fallback={<p class="empty">{t('No calls yet. Choose a tool above to run it.')}</p>}
        >
          {(call, position) => <CallView call={call} isOpen={position() === 0} />}
        </For>
      </Section>
    </>
  );
}

interface InputShape {
  readonly required?: readonly string[];
  readonly properties: Readonly<
    Record<string, { type?: string; enum?: readonly unknown[]; description?: string }>
  >;
}

const BLANKS: Readonly<Record<string, unknown>> = {
  string: '',
  array: [],
  object: {},
  boolean: true,
};

function ToolForm(props: { tool: Tool; liveTools: LiveTools }): JSX.Element {
  const { revisions } = useRoom().session;
  const { required = [], properties } = props.tool.inputSchema as InputShape;
  const blankFor = (name: string): unknown => {
    const { enum: choices, type = 'string' } = properties[name]!;
    return name === 'revision' ? revisions.mark() : (choices?.[0] ?? BLANKS[type] ?? 0);
  };
  const [text, setText] = createSignal(
    JSON.stringify(Object.fromEntries(required.map((name) => [name, blankFor(name)])), null, 2),
  );
  const [fault, setFault] = createSignal<string>();

  async function run(): Promise<void> {
    let input: unknown;
    try {
      input = JSON.parse(text());
    } catch (error) {
      return void setFault(t('That is not JSON: {cause}', { cause: (error as Error).message }));
    }
    setFault(undefined);
    await props.liveTools.call(props.tool.name, input);
  }

  return (
    <div class="card stack tool-form">
      <p lang="en">{props.tool.description}</p>
      <dl class="hint" lang="en">
        <For each={Object.entries(properties)}>
          {([name, { type, enum: choices, description }]) => (
            <div>
              <dt>
                <code>{required.includes(name) ? name : `${name}?`}</code>
              </dt>
              <dd>{[choices?.join(' | ') ?? type, description].filter(Boolean).join(' · ')}</dd>
            </div>
          )}
        </For>
      </dl>
      <Field label={t('Input, as JSON')}>
        <textarea
          rows={4}
          spellcheck={false}
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Show when={fault()}>
        <Notice tone="out" icon="alert" role="alert">
          {fault()}
        </Notice>
      </Show>
      <Button look="primary" onClick={run}>
        {t('Run {tool}', { tool: props.tool.name })}
      </Button>
    </div>
  );
}

export function CallView(props: { call: ToolCall; isOpen: boolean }): JSX.Element {
  const outcome = (): string => {
    const { result } = props.call;
    if (!result.ok) return t('Refused');
    return result.staged ? t('Staged') : t('Done');
  };
  return (
    <details class="card tool-call" open={props.isOpen}>
      <summary>
        <code>{props.call.name}</code> <span class="tag">{outcome()}</span>
      </summary>
      <pre>{JSON.stringify(props.call.input)}</pre>
      <pre>{JSON.stringify(props.call.result, null, 2)}</pre>
    </details>
  );
}
