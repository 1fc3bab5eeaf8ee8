import { leadingProposal } from '@parley/domain/decision/processes/to-agreement.ts';
import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { ableAt, exactAttendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { cellsOfSlot } from '@parley/domain/kinds/time/grid/grid.ts';
import { IF_NEED_BE } from '@parley/domain/kinds/time/answers/marks.ts';
import { nearestMisses } from '@parley/domain/kinds/time/answers/obstacles.ts';
import { pastCellsAt } from '@parley/domain/kinds/time/grid/past.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { describeAble } from '@parley/domain/kinds/time/wording.ts';
import { isBinding } from '@parley/domain/view/situation.ts';
import type { Phrase } from '@parley/domain/words/phrase.ts';
import { createMemo, on, onMount, Show, untrack, type JSX } from 'solid-js';
import { ANSWER_NAMES } from '../../../page/kit/mark.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { CellGrid, type CellLook } from '../grid/cell-grid.tsx';
import { pagesOf } from '../grid/layout.ts';
import { pastLook } from '../grid/mark-looks.ts';

/** How many can come at each time, and where a slot that is not ruled out starts. */
export function HeatMap(): JSX.Element {
  const { zone } = useRoom().session.surroundings;
  const { decision, verdicts, selected, select, revealed, held } = useDecision<TimeTypes>();
  const grid = createMemo(() => decision().scene.world);
  const pages = createMemo(() => pagesOf(grid(), zone));
  const attendance = createMemo(() => exactAttendanceIn(decision().scene));
  const startingAt = createMemo(() => new Map(grid().slots.map((cell, option) => [cell, option])));
  const cellsOf = (options: readonly number[]): Set<number> =>
    new Set(options.flatMap((option) => cellsOfSlot(grid(), option)));
  const agreed = createMemo(() => decision().agreement?.proposed.option);
  const working = createMemo(() =>
    cellsOf(
      [...grid().slots.keys()].filter((option) =>
        decision().agreement ? option === agreed() : verdictAt(verdicts(), option) === 'works',
      ),
    ),
  );
  const outlined = createMemo(() => cellsOf([selected() ?? []].flat()));
  const past = createMemo(() =>
    decision().agreement ? 0 : pastCellsAt(decision().scene.now, grid()),
  );
  const typedNeeds = createMemo(() =>
    decision().needs.filter(
      (need) => need.source.from !== 'terms' && isBinding(need) && need !== held(),
    ),
  );
  const edition = createMemo(() => decision().options.edition);
  // Only when it opens or the dates change, because it never moves by itself.
  const best = createMemo(
    on(
      edition,
      () =>
        leadingProposal(decision())?.option ??
        decision().ranked()[0] ??
        nearestMisses(decision())[0],
    ),
  );
  let map!: HTMLDivElement;
  onMount(() => {
    const { agreement, proposals, situation } = decision();
    // On a phone, those stand above it and come first.
    if (held() || agreement || proposals.length > 0 || situation === 'impasse') return;
    map.querySelector('.best')?.scrollIntoView({ block: 'nearest' });
  });
  const reveal = createMemo(() => {
    const option = revealed()?.option ?? agreed() ?? best();
    return option === undefined ? undefined : { cell: untrack(grid).slots[option]! };
  });

  /** The slots that a cell is part of, the one that starts last first. */
  function slotsOver(cell: number): number[] {
    return Array.from(
      { length: grid().cellsPerSlot },
      (_, back) => startingAt().get(cell - back) ?? [],
    ).flat();
  }

  /** The typed needs that rule out a cell, if together they leave it in no slot. */
  function needsAgainst(cell: number): Phrase[] {
    const against = slotsOver(cell).map((option) =>
      typedNeeds().filter((need) => verdictAt(need.verdicts, option) === 'out'),
    );
    if (decision().agreement || against.some(({ length }) => length === 0)) return [];
    return [...new Set(against.flat())].map(({ label }) => label);
  }

  function lookOf(cell: number): CellLook {
    if (cell < past()) return pastLook();
    const against = needsAgainst(cell);
    if (against.length > 0) {
      const said = t('Ruled out by: {need}', { need: against });
      return { class: 'heat barred', heat: 0, text: '×', said, isSelected: outlined().has(cell) };
    }
    const { byCell, headcount } = attendance();
    const option = startingAt().get(cell);
    const verdict =
      option === undefined || decision().agreement ? undefined : verdictAt(verdicts(), option);
    const able = ableAt(byCell, cell);
    const turnout = describeAble(byCell, cell, headcount);
    return {
      class: `heat starts-${verdict ?? 'nothing'} ${working().has(cell) ? 'works' : ''} ${cell === reveal()?.cell ? 'best' : ''}`,
      heat: (able - byCell[IF_NEED_BE][cell]! / 2) / Math.max(1, headcount),
      // Beside a date, a bare number would read as one.
      text: able === 0 ? '' : grid().times.unit === 'days' ? `${able}/${headcount}` : tell(able),
      said: verdict
        ? t('{turnout}. Starting here: {verdict}', { turnout, verdict: ANSWER_NAMES[verdict] })
        : tell(turnout),
      isSelected: outlined().has(cell),
    };
  }

  /** The slot that starts at a cell or, if that is ruled out, the nearest one over it that is not. */
  function pick(cell: number): void {
    const covering = slotsOver(cell);
    select(covering.find((option) => verdictAt(verdicts(), option) !== 'out') ?? covering[0]);
  }

  return (
    <div ref={map} class="stack tight">
      <CellGrid
        label={t('Who can come when')}
        pages={pages()}
        lookOf={lookOf}
        onPick={pick}
        reveal={reveal()}
      />
      <p class="hint">
        {t('Each cell counts who can come, out of {headcount}.', {
          headcount: attendance().headcount,
        })}{' '}
        <Show when={!decision().agreement}>
          {t('A dot starts a slot that works, and a ring one that awaits an answer.')}
        </Show>{' '}
        <Show when={!decision().agreement && typedNeeds().length > 0}>
          {t('A cross is ruled out by someone’s need.')}
        </Show>{' '}
        <Show when={attendance().people.some(({ answered }) => answered === 'privately')}>
          {t('Others see a private answer only for a few of the best slots, and for proposals.')}
        </Show>
      </p>
    </div>
  );
}
