import { DEFAULT_CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import type { Answers } from '@parley/domain/tables/preview.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Field } from '../../../page/kit/fields.tsx';
import { t } from '../../../page/language.ts';
import { TableSource } from '../../../page/tables/table-source.tsx';
import { loadArea, loadFile } from '../loading/load-region.ts';
import { createLoading, LoadingStatus } from '../loading/loading.tsx';
import { hostOf, useMapServices } from '../../../map/services/map-services.ts';
import type { Loaded } from '../loading/reader.worker.ts';
import { canLoad } from '../services/area-size.ts';
import type { PickedArea } from './area-picker.tsx';
import { CategoryChips } from './category-chips.tsx';
import { AreaPicker } from './area-picker.tsx';
import { ListPreview } from '../loading/list-preview.tsx';

export type RegionSource = 'network' | 'own' | 'file';

const NOTHING_YET: Readonly<Record<RegionSource, Phrase>> = {
  network: say('There is no area yet. Find a town or use your position first.'),
  own: say('There is no place yet. Name at least one.'),
  file: say('There is no file yet. Choose one first.'),
};

/** Gives the pack once it is loaded, and loads it first if the person has not yet. */
export type PackGetter = () => Promise<Result<Uint8Array>>;

/** Loads a region from Overpass, a typed list or a file. It is made anew for another source. */
export function RegionChooser(props: {
  source: RegionSource;
  provide(getter: PackGetter): void;
}): JSX.Element {
  const services = useMapServices();
  const loading = createLoading();
  const [categories, setCategories] = createSignal(DEFAULT_CATEGORIES);
  const [area, setArea] = createSignal<PickedArea>();
  const [table, setTable] = createSignal<Table>();
  const [answers, setAnswers] = createSignal<Answers>({});
  let file: File | undefined;

  function load(): Promise<Result<Loaded>> | undefined {
    const [chosen, picked] = [file, area()];
    const how = { categories: categories(), answers: answers() };
    if (chosen) return loading.start((watcher) => loadFile(chosen, how, watcher, setTable));
    return (
      picked &&
      loading.start((watcher) =>
        loadArea(services().overpass!, { ...picked, categories: categories() }, watcher),
      )
    );
  }

  props.provide(async () => {
    const loaded = await (loading.current() ?? load());
    if (loaded?.ok) return ok(loaded.value.pack);
    if (loaded)
      return loading.trouble()
        ? refuse(loaded.code, say('The places could not be loaded.'))
        : loaded;
    return refuse('no_places', NOTHING_YET[props.source]);
  });

  function reframe(next: PickedArea): void {
    // A keyboard that closes resizes the map a little, which must not throw a load away.
    const last = area()?.bounds;
    const slack = (next.bounds.north - next.bounds.south) / 50;
    const isSame =
      last &&
      (['south', 'west', 'north', 'east'] as const).every(
        (side) => Math.abs(last[side] - next.bounds[side]) < slack,
      );
    if (isSame) return;
    loading.cancel();
    setArea(next);
  }

  function take(chosen: File | undefined): void {
    file = chosen;
    setTable(undefined);
    setAnswers({});
    if (file) void load();
    else loading.cancel();
  }

  function lookFor(chosen: readonly string[]): void {
    setCategories(chosen);
    if (file) void load();
    else loading.cancel();
  }

  return (
    <>
      <Switch>
        <Match when={props.source === 'own'}>
          <Field
            label={t('Your places')}
            hint={t('A name or a map link on each line. The others can add theirs in the room.')}
          >
            <textarea
              rows={4}
              spellcheck={false}
              onInput={({ currentTarget: { value } }) =>
                take(value.trim() ? new File([value], t('your own list')) : undefined)
              }
            />
          </Field>
          <LoadingStatus loading={loading} />
        </Match>
        <Match when={props.source === 'file'}>
          <TableSource
            label={t('Choose a file of places')}
            hint={t(
              'Excel, CSV, Google Takeout, KML, KMZ, GPX, GeoJSON or OpenStreetMap data. It is read on this device.',
            )}
            pasting={{ label: t('Or paste names, map links or cells'), name: t('Pasted places') }}
            onFile={take}
          />
          <LoadingStatus loading={loading} />
          <Show when={table()}>
            {(found) => (
              <ListPreview
                table={found()}
                answers={answers()}
                onAnswers={(next) => (setAnswers(next), void load())}
              />
            )}
          </Show>
          <details>
            <summary>{t('For OpenStreetMap data: what to look for')}</summary>
            <CategoryChips chosen={categories()} onChange={lookFor} />
          </details>
        </Match>
        <Match when={services().overpass}>
          {(overpass) => (
            <>
              <AreaPicker onChange={reframe} />
              <Show when={area()}>
                <CategoryChips chosen={categories()} onChange={lookFor} />
                <Show when={!loading.progress() && !loading.loaded()}>
                  <div class="stack tight">
                    <Button icon="download" disabled={!canLoad(area()!.bounds)} onClick={load}>
                      {t('Load what the map shows')}
                    </Button>
                    <p class="hint">
                      {t('This asks {host} once. The others get the places from you.', {
                        host: hostOf(overpass()),
                      })}
                    </p>
                  </div>
                </Show>
              </Show>
              <LoadingStatus loading={loading} />
            </>
          )}
        </Match>
      </Switch>
    </>
  );
}
