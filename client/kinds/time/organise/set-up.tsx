import { checkedGrid, usualTimes } from '@parley/domain/kinds/time/grid/opening.ts';
import { timesEntries } from '@parley/domain/kinds/time/grid/writes.ts';
import { TimesSchema, type Times } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { ok } from '@parley/domain/result.ts';
import { onCleanup, type JSX } from 'solid-js';
import { surroundings } from '../../../page/device/surroundings.ts';
import { createDraft } from '../../../page/kit/draft.ts';
import type { SetUpProps } from '../../kind-view.ts';
import { TimesForm } from './times-form.tsx';

export function TimeSetUp(props: SetUpProps<TimeTypes>): JSX.Element {
  const usual = usualTimes(Date.now(), surroundings.zone);
  const [times, setTimes] = createDraft<Times>('new poll', TimesSchema, usual);
  onCleanup(() => setTimes(usual));
  props.provide(async () => {
    const grid = checkedGrid(times());
    return grid.ok ? ok({ entries: timesEntries(times()) }) : grid;
  });
  return <TimesForm times={times()} onChange={setTimes} />;
}
