import { DAY } from '@parley/domain/calendar/days.ts';
import { addPack } from '@parley/domain/kinds/place/commands/area.ts';
import type { FeedPack } from '@parley/domain/kinds/place/transit/feed-pack.ts';
import {
  periodOf,
  timetableOf,
  type Timetable,
} from '@parley/domain/kinds/place/transit/timetable.ts';
import { timetableAt } from '@parley/domain/kinds/place/travel/travel-from.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { Refusal, Result } from '@parley/domain/result.ts';
import type { Quantity } from '@parley/domain/words/phrase.ts';
import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { FileDrop } from '../../../page/kit/file-drop.tsx';
import { Notice, Trouble } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { readInWorker } from '../../../workers/read-in-worker.ts';
import { bytesOf } from '../../../page/kit/file-bytes.ts';
import type { FeedJob } from './feed.worker.ts';

export function TimetableSheet(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const [share, setShare] = createSignal<number>();
  const [trouble, setTrouble] = createSignal<Refusal>();
  const [skipped, setSkipped] = createSignal(0);
  const region = () => decision().scene.world.region;
  let reading = new AbortController();
  onCleanup(() => reading.abort());

  async function readAndAdd(file: File): Promise<Result<unknown>> {
    const bytes = await bytesOf(file);
    if (!bytes.ok) return bytes;
    const worker = new Worker(new URL('./feed.worker.ts', import.meta.url), { type: 'module' });
    const job: FeedJob = { bytes: bytes.value, bounds: decision().scene.world.bounds };
    setShare(0);
    const feed = await readInWorker<number, FeedPack>(worker, job, {
      signal: reading.signal,
      onNote: setShare,
    });
    if (!feed.ok) return feed;
    setSkipped(feed.value.skippedTrips);
    return session.run(addPack, { pack: feed.value.pack });
  }

  async function add(file: File): Promise<void> {
    reading = new AbortController();
    setTrouble(undefined);
    setShare(0);
    const added = await readAndAdd(file);
    setShare(undefined);
    if (!added.ok && added.code !== 'cancelled') setTrouble(added);
  }

  return (
    <Sheet title={t('Timetable')} onClose={props.onClose}>
      <p>
        {t(
          'With a timetable, “within 20 minutes by bus” can be checked, and each person gets their buses and trains to the place.',
        )}
      </p>
      <Show when={timetableOf(region())}>
        {(timetable) => (
          <Notice tone={timetableAt(region(), Date.now()) ? 'works' : 'unverified'} role="status">
            <strong>{timetable().agency}</strong>
            <p>{summaryOf(timetable())}</p>
            <Show when={!timetableAt(region(), Date.now())}>
              <p>{t('It does not cover today.')}</p>
            </Show>
            <Show when={skipped() > 0}>
              <p>
                {t('{count} broken trip was left out.|{count} broken trips were left out.', {
                  count: skipped(),
                })}
              </p>
            </Show>
          </Notice>
        )}
      </Show>
      <Show
        when={share() !== undefined}
        fallback={
          <FileDrop
            label={
              region().transit ? t('Replace it with another GTFS feed') : t('Choose a GTFS feed')
            }
            hint={t(
              'A zip file, which most transport companies publish. The part around this area goes into the room.',
            )}
            accept=".zip,application/zip"
            onFile={add}
          />
        }
      >
        <div class="row">
          <progress class="grow" aria-label={t('Reading the timetable')} value={share()} />
          <Button small onClick={() => reading.abort()}>
            {t('Cancel')}
          </Button>
        </div>
      </Show>
      <Trouble refusal={trouble()} />
    </Sheet>
  );
}

function summaryOf(timetable: Timetable): string {
  const { first, last } = periodOf(timetable);
  const shown = (day: number): Quantity => ({
    instant: day * DAY,
    format: { dateStyle: 'medium', timeZone: 'UTC' },
  });
  return t('{count} stop, from {first} to {last}.|{count} stops, from {first} to {last}.', {
    count: timetable.stops.length,
    first: shown(first),
    last: shown(last),
  });
}
