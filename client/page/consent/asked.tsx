import { ok, type Result } from '@parley/domain/result.ts';
import { readTable } from '@parley/domain/tables/preview.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { viewsIn } from '../../session/executor.ts';
import type { Session } from '../../session/session.ts';
import type { Asked } from '../../session/staging.ts';
import { tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import { ItemInWords } from '../tables/item-in-words.tsx';
import './asked.css';

/** All that an agent's call would do: its question, and each row as it would be read now. */
export function AskedBody(props: { asked: Asked }): JSX.Element {
  const { room } = useRoom();
  const reading = createMemo(() => {
    const { table, call } = props.asked;
    const views = viewsIn(room(), call.decision);
    if (!table || !views.ok) return undefined;
    const importer = table.importerIn(views.value);
    const read = readTable(table.source, importer, { hasHeader: true });
    return read.ok ? { importer, rows: read.value.preview.rows } : undefined;
  });
  return (
    <>
      <strong>{tell(props.asked.question)}</strong>
      <Show when={reading()}>
        {(read) => (
          <ul class="asked-rows">
            <For each={read().rows}>
              {(row) => (
                <li>
                  <ItemInWords importer={read().importer} item={row.item} replaces={row.known} />
                </li>
              )}
            </For>
          </ul>
        )}
      </Show>
    </>
  );
}

/** What the page adds to a call's input on the person's yes, such as a town's places. */
export async function completed(session: Session, call: Asked['call']): Promise<Result<object>> {
  const { kind } = session.state().room.decisions.find(({ id }) => id === call.decision)!;
  const view = await KIND_LISTINGS.find(({ name }) => name === kind)!.load();
  return view.completing?.[call.command.name]?.(call.input) ?? ok({});
}
