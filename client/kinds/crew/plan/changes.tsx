import { hasConfirmed } from '@parley/domain/kinds/crew/plan/confirmations.ts';
import { grouped } from '@parley/domain/kinds/crew/plan/grouped.ts';
import { changesBetween } from '@parley/domain/kinds/crew/plan/rota.ts';
import type { Assignment } from '@parley/domain/kinds/crew/shapes.ts';
import { createMemo, Index, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { nameOf } from './posting.tsx';

const MINUS = 'M5 12h14';

/** All that would differ from the plan in force, job by job in the order of time. */
export function Changes(props: { rota: readonly Assignment[] }): JSX.Element {
  const { crew, whenAndWhere } = useCrew();
  const jobs = createMemo(() => {
    const { added, removed } = changesBetween(crew().inForce, props.rota);
    const [on, off] = [grouped(added, 'job'), grouped(removed, 'job')];
    return [...crew().brief.jobs.values()]
      .filter(({ id }) => on.has(id) || off.has(id))
      .map((job) => ({ id: job.id, job, on: on.get(job.id) ?? [], off: off.get(job.id) ?? [] }));
  });
  const named = ({ resource, count }: Assignment) => ({
    name: nameOf({ stock: crew().brief.resources.get(resource)!, count }),
  });

  return (
    <ul class="stack tight crew-changes" aria-label={t('Changes')}>
      <Each of={jobs()}>
        {(each) => (
          <li>
            <strong>{each().job.name}</strong> <span class="hint">{whenAndWhere(each().job)}</span>{' '}
            <Index each={each().off}>
              {(off) => (
                <p>
                  <Icon shape={MINUS} />
                  {hasConfirmed(crew().brief, off())
                    ? t('{name} comes off, though confirmed.', named(off()))
                    : t('{name} comes off.', named(off()))}{' '}
                </p>
              )}
            </Index>
            <Index each={each().on}>
              {(on) => (
                <p>
                  <Icon shape="plus" />
                  {t('{name} goes on.', named(on()))}{' '}
                </p>
              )}
            </Index>
          </li>
        )}
      </Each>
    </ul>
  );
}
