import {
  IF_NEED_BE,
  NO,
  UNANSWERED,
  withCalendar,
  YES,
  type Mark,
  type Marks,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { pastCellsAt } from '@parley/domain/kinds/time/grid/past.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createEffect, createMemo, createSignal, For, on, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { CellGrid } from '../grid/cell-grid.tsx';
import { pagesOf } from '../grid/layout.ts';
import { lookOfMark, MARK_LOOKS, pastLook } from '../grid/mark-looks.ts';
import { CalendarDrop, createCalendarImport } from './calendar-drop.tsx';

const BRUSHES = [YES, IF_NEED_BE, NO] as const;

/** A grid to mark, by hand or from a calendar dropped anywhere on it. */
export function Painter(props: {
  label: string;
  marks: Marks;
  onChange(marks: Marks, manner?: { isFromCalendar: boolean }): void;
  onShow(cells: readonly number[]): void;
  lowerEdge?: () => number;
  /** A cell to turn to. Without one, it opens on the first that is still to come. */
  reveal?: { readonly cell: number | undefined };
}): JSX.Element {
  const { zone } = useRoom().session.surroundings;
  const { decision } = useDecision<TimeTypes>();
  const grid = createMemo(() => decision().scene.world);
  const pages = createMemo(() => pagesOf(grid(), zone));
  const [brush, setBrush] = createSignal<Mark>(YES);
  const past = createMemo(() => pastCellsAt(decision().scene.now, grid()));
  const reveal = createMemo(() => ({ cell: props.reveal?.cell ?? untrack(past) }));
  const edition = createMemo(() => grid().options.edition);
  const [undoable, setHistory] = createSignal<readonly Marks[]>([]);
  // Marks go by position, so those from before a change of the dates would land elsewhere.
  createEffect(on(edition, () => setHistory([]), { defer: true }));
  const remember = (): unknown => setHistory([...undoable().slice(-49), props.marks]);
  const calendar = createCalendarImport(grid, zone, (busy) => {
    remember();
    props.onChange(withCalendar(props.marks, busy, grid(), zone), { isFromCalendar: true });
  });

  function repaint(markFor: (mark: number) => number): void {
    remember();
    props.onChange(props.marks.map((mark, cell) => (cell < past() ? mark : markFor(mark))));
  }
  const fillBlanks = (filling: Mark): void =>
    repaint((mark) => (mark === UNANSWERED ? filling : mark));

  /** A stroke that starts on its own colour rubs out. */
  function stroke(first: readonly number[]): (cells: readonly number[]) => void {
    const [before, begunOn] = [props.marks, edition()];
    const isRubbing = first.every((cell) => cell < past() || before[cell] === brush());
    const mark = isRubbing ? UNANSWERED : brush();
    remember();
    return (cells) => {
      const coming = cells.filter((cell) => cell >= past());
      if (edition() !== begunOn || coming.length === 0) return;
      const marks = before.slice();
      for (const cell of coming) marks[cell] = mark;
      props.onChange(marks);
    };
  }

  function undo(): void {
    props.onChange(undoable().at(-1)!);
    setHistory(undoable().slice(0, -1));
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void calendar.take(file);
  }

  return (
    <div class="painter stack tight" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <div class="brushes row" role="group" aria-label={t('What to paint')}>
        <For each={BRUSHES}>
          {(mark) => (
            <Button small aria-pressed={brush() === mark} onClick={() => setBrush(mark)}>
              <span class={`swatch ${MARK_LOOKS[mark].class}`} aria-hidden="true">
                {MARK_LOOKS[mark].sign}
              </span>
              {tell(MARK_LOOKS[mark].name)}
            </Button>
          )}
        </For>
      </div>
      <CellGrid
        label={props.label}
        pages={pages()}
        lookOf={(cell) =>
          cell < past() ? pastLook() : lookOfMark(props.marks[cell] ?? UNANSWERED)
        }
        stroke={stroke}
        reveal={reveal()}
        onShow={props.onShow}
        lowerEdge={props.lowerEdge}
      />
      <CalendarDrop onFile={calendar.take} />
      <calendar.Outcome />
      <p class="hint">
        {t('Tap or drag to paint. A day’s name paints all of it.')}{' '}
        <span class="for-keyboards">
          {t('With keys: arrows move, Space paints, and Shift with an arrow paints on.')}
        </span>
      </p>
      <div class="row wrap">
        <Button small onClick={() => fillBlanks(YES)}>
          {t('Yes to all that is blank')}
        </Button>
        <Button small onClick={() => fillBlanks(NO)}>
          {t('No to all that is blank')}
        </Button>
        <Button small look="quiet" onClick={() => repaint(() => UNANSWERED)}>
          {t('Clear')}
        </Button>
        <Button small look="quiet" disabled={undoable().length === 0} onClick={undo}>
          {t('Undo')}
        </Button>
      </div>
    </div>
  );
}
