import { equalFlat } from 'lib0/object';
import {
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { isSecondTap } from '../../../page/kit/second-tap.ts';
import { t } from '../../../page/language.ts';
import type { GridPage } from './layout.ts';
import './grid.css';

export interface CellLook {
  readonly class: string;
  /** Read out after the cell's name. */
  readonly said: string;
  readonly text?: string;
  /** From 0 to 1. */
  readonly heat?: number;
  readonly isSelected?: boolean;
}

interface CellGridProps {
  readonly label: string;
  readonly pages: readonly GridPage[];
  lookOf(cell: number): CellLook;
  /** Begins a stroke at a cell, or a day's. What it gives is called with all the cells under the stroke so far. */
  stroke?(first: readonly number[]): (cells: readonly number[]) => void;
  onPick?(cell: number): void;
  /** Called with the cells of a page, as it comes into view. */
  onShow?(cells: readonly number[]): void;
  /** How far down the screen the grid can be seen. Rows below that wait until they are scrolled to. */
  lowerEdge?: (() => number) | undefined;
  /** A cell to turn to the page of. */
  readonly reveal?: { readonly cell: number };
}

type Spot = readonly [row: number, column: number];

const ARROWS: Partial<Record<string, Spot>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Cells to paint or pick, by finger, mouse or keys. A stroke covers the rectangle that it spans. */
export function CellGrid(props: CellGridProps): JSX.Element {
  const pageHolding = (asked: CellGridProps['reveal']): number =>
    props.pages.findIndex(({ rows }) =>
      rows.some(({ cells }) => asked && cells.includes(asked.cell)),
    );
  const [turnedTo, turnTo] = createSignal(Math.max(0, pageHolding(props.reveal)));
  const pageNumber = (): number => Math.min(turnedTo(), props.pages.length - 1);
  const page = createMemo(() => props.pages[pageNumber()]!);
  const cellAt = ([row, column]: Spot): number | undefined => page().rows[row]?.cells[column];
  const [visited, setVisited] = createSignal<Spot>([0, 0]);
  const tabStop = createMemo(
    () => cellAt(visited()) ?? page().rows[0]!.cells.find((cell) => cell !== undefined),
  );
  let isPainted = false;
  let lastPressed: number | undefined;
  let table!: HTMLTableElement;
  let active: { from: Spot; paint(cells: readonly number[]): void } | undefined;
  let rowsShown = 0;

  createEffect(on(() => props.reveal, reveal, { defer: true }));
  createEffect(
    on(page, () => {
      rowsShown = 0;
      const frame = requestAnimationFrame(showRowsInSight);
      onCleanup(() => cancelAnimationFrame(frame));
    }),
  );
  const listening = new AbortController();
  for (const change of ['scroll', 'resize'])
    addEventListener(change, showRowsInSight, { capture: true, signal: listening.signal });
  onCleanup(() => listening.abort());

  function reveal(asked: CellGridProps['reveal']): void {
    const holding = pageHolding(asked);
    if (holding < 0) return;
    turnTo(holding);
    if (!props.lowerEdge) return;
    const row = props.pages[holding]!.rows.findIndex(({ cells }) => cells.includes(asked!.cell));
    queueMicrotask(() => table.tBodies[0]!.rows[row]?.scrollIntoView({ block: 'center' }));
  }

  function showRowsInSight(): void {
    if (!props.onShow || rowsShown === page().rows.length) return;
    const edge = props.lowerEdge?.() ?? Infinity;
    const inSight = [...table.tBodies[0]!.rows].filter((row) => {
      const { top, height } = row.getBoundingClientRect();
      return top + height / 2 < edge;
    }).length;
    if (inSight <= rowsShown) return;
    rowsShown = inSight;
    props.onShow(cellsBetween([0, 0], [inSight - 1, Infinity]));
  }

  function cellsBetween(from: Spot, to: Spot): number[] {
    const range = (axis: 0 | 1): [number, number] => [
      Math.min(from[axis], to[axis]),
      Math.max(from[axis], to[axis]) + 1,
    ];
    return page()
      .rows.slice(...range(0))
      .flatMap(({ cells }) => cells.slice(...range(1)).filter((cell) => cell !== undefined));
  }

  function fill(from: Spot, to: Spot): void {
    const cells = cellsBetween(from, to);
    if (cells.length > 0) props.stroke?.(cells)(cells);
  }

  function extend(from: Spot, to: Spot): void {
    active ??= props.stroke && { from, paint: props.stroke([cellAt(from)!]) };
    active?.paint(cellsBetween(active.from, to));
  }

  function spotOf(element: EventTarget | null): Spot | undefined {
    const cell = element instanceof Element ? element.closest('td') : null;
    if (!cell || !table.contains(cell)) return undefined;
    return [Number(cell.dataset.row), Number(cell.dataset.column)];
  }

  function onPointerDown(event: PointerEvent): void {
    const spot = spotOf(event.target);
    if (!props.stroke || !spot || cellAt(spot) === undefined || event.button !== 0) return;
    isPainted = true;
    active = undefined;
    if (isSecondTap(event) && cellAt(spot) === lastPressed) return;
    lastPressed = cellAt(spot);
    table.setPointerCapture(event.pointerId);
    extend(spot, spot);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!active || !table.hasPointerCapture(event.pointerId)) return;
    const spot = spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (spot) extend(spot, spot);
  }

  /** A screen reader clicks with no pointer before it. */
  function onClick(event: MouseEvent): void {
    const spot = spotOf(event.target);
    if (spot && cellAt(spot) !== undefined && !isPainted) press(spot);
    isPainted = false;
  }

  function press(spot: Spot): void {
    fill(spot, spot);
    props.onPick?.(cellAt(spot)!);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = spotOf(event.target);
    const step = ARROWS[event.key];
    if (!from || (!step && event.key !== ' ' && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step || !event.shiftKey) active = undefined;
    if (!step) return press(from);

    const reach = Math.max(page().rows.length, page().columns.length);
    const ahead = Array.from({ length: reach }, (_, far): Spot => [
      from[0] + step[0] * (far + 1),
      from[1] + step[1] * (far + 1),
    ]);
    const to = ahead.find((spot) => cellAt(spot) !== undefined);
    if (!to) return;
    if (event.shiftKey) extend(from, to);
    table.querySelector<HTMLElement>(`[data-row="${to[0]}"][data-column="${to[1]}"]`)!.focus();
  }

  const hasRowLabels = (): boolean => page().rows[0]!.label !== undefined;
  return (
    <div
      class="cell-grid"
      style={{ '--rows': page().rows.length }}
      classList={{
        painting: props.stroke !== undefined,
        calendar: !hasRowLabels(),
        paged: props.pages.length > 1,
        fine: page().rows.some(({ isMinor }) => isMinor),
      }}
    >
      <div class="row">
        <strong class="grow" aria-live="polite">
          {page().title}{' '}
          <Show when={props.pages.length > 1}>
            <span class="hint">
              {t('{page} of {pages}', { page: pageNumber() + 1, pages: props.pages.length })}
            </span>
          </Show>
        </strong>
        <Show when={props.pages.length > 1}>
          <Button
            small
            icon="back"
            label={t('Earlier dates')}
            disabled={pageNumber() === 0}
            onClick={() => turnTo(pageNumber() - 1)}
          />
          <Button
            small
            icon="forward"
            label={t('Later dates')}
            disabled={pageNumber() === props.pages.length - 1}
            onClick={() => turnTo(pageNumber() + 1)}
          />
        </Show>
      </div>
      <table
        ref={table}
        role="grid"
        aria-label={props.label}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
        on:touchmove={(event) => active && event.preventDefault()}
        onLostPointerCapture={({ target }) => target === table && (active = undefined)}
        onKeyUp={({ shiftKey }) => shiftKey || (active = undefined)}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <Show when={hasRowLabels()}>
              <th scope="col">
                <span class="unseen">{t('Time')}</span>
              </th>
            </Show>
            <Index each={page().columns}>
              {(column, at) => (
                <th
                  scope="col"
                  onClick={(event) => isSecondTap(event) || fill([0, at], [Infinity, at])}
                >
                  {column().label} <b>{column().detail}</b>
                </th>
              )}
            </Index>
          </tr>
        </thead>
        <tbody>
          <Index each={page().rows}>
            {(row, rowAt) => (
              <tr classList={{ minor: row().isMinor, apart: row().followsGap }}>
                <Show when={hasRowLabels()}>
                  <th scope="row">
                    <span classList={{ unseen: row().isMinor }}>{row().label}</span>
                  </th>
                </Show>
                <Index each={row().cells}>
                  {(cell, columnAt) => (
                    <Show
                      when={cell() !== undefined}
                      fallback={<td data-row={rowAt} data-column={columnAt} />}
                    >
                      <Cell
                        spot={[rowAt, columnAt]}
                        cell={cell()!}
                        page={page()}
                        look={props.lookOf(cell()!)}
                        isTabStop={cell() === tabStop()}
                        onFocus={setVisited}
                      />
                    </Show>
                  )}
                </Index>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  );
}

function Cell(props: {
  spot: Spot;
  cell: number;
  page: GridPage;
  look: CellLook;
  isTabStop: boolean;
  onFocus(spot: Spot): void;
}): JSX.Element {
  const name = createMemo(() => props.page.nameOf(props.cell));
  const caption = createMemo(() => props.page.captionOf?.(props.cell));
  const look = createMemo(() => props.look, undefined, { equals: equalFlat });
  return (
    <td
      data-row={props.spot[0]}
      data-column={props.spot[1]}
      class={`cell ${look().class}`}
      style={{ '--heat': look().heat }}
      tabindex={props.isTabStop ? 0 : -1}
      aria-selected={look().isSelected}
      onFocus={() => props.onFocus(props.spot)}
    >
      <Show when={caption()}>
        <span class="caption" aria-hidden="true">
          {caption()}
        </span>
      </Show>
      <span class="sign" aria-hidden="true">
        {look().text}
      </span>
      <span class="unseen">{t('{time}: {state}', { time: name(), state: look().said })}</span>
    </td>
  );
}
