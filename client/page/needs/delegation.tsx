import { delegate } from '@parley/domain/commands/needs/disclosure.ts';
import { canonical } from '@parley/domain/records/digest.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { createMemo, Index, type JSX } from 'solid-js';
import { Field } from '../kit/fields.tsx';
import { t } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

interface Bound {
  readonly upTo?: unknown;
  readonly mayDrop: boolean;
}

/** How far the person's agent may relax a need without asking. */
export function Delegation(props: { need: NeedView }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const nameOfBound = (bound?: Bound): string =>
    canonical([bound?.upTo ?? null, bound?.mayDrop ?? false]);

  const bounds = createMemo((): (Bound & { words: string })[] => {
    const { kind, scene } = decision();
    const { test, delegation, source } = props.need;
    const looser = test?.by === 'rule' ? kind.needs!.relaxations(test.rule, scene) : [];
    // The bound in force stays on the list after the need has been relaxed as far as that.
    const rules = delegation?.upTo === undefined ? looser : [...looser, delegation.upTo];
    return [
      { mayDrop: false, words: t('Must ask me first') },
      ...[...new Map(rules.map((rule) => [canonical(rule), rule])).values()].map((upTo) => ({
        upTo,
        mayDrop: false,
        words: t('May go as far as: {rule}', { rule: kind.needs!.describeRule(upTo, scene) }),
      })),
      ...(source.from === 'terms'
        ? []
        : [{ mayDrop: true, words: t('May give it up altogether') }]),
    ];
  });

  function choose(position: number): void {
    const { upTo, mayDrop } = bounds()[position]!;
    void run(delegate, { need: props.need.id, upTo, mayDrop });
  }

  return (
    <details open={props.need.delegation !== undefined}>
      <summary>{t('If you use an AI agent')}</summary>
      <Field
        label={t('To relax this need, your agent')}
        hint={t('Only you and your agent see this. It can never approve for you.')}
      >
        <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          <Index each={bounds()}>
            {(bound) => (
              <option selected={nameOfBound(bound()) === nameOfBound(props.need.delegation)}>
                {bound().words}
              </option>
            )}
          </Index>
        </select>
      </Field>
    </details>
  );
}
