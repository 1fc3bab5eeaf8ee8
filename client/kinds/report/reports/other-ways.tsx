import type { Problem } from '@parley/domain/kinds/report/duplicates.ts';
import { contentsOf } from '@parley/domain/kinds/report/read-back.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { PRINTER, Printout } from '../../../page/kit/printout.tsx';
import { t, tell } from '../../../page/language.ts';
import { Photo } from '../photo/photo.tsx';
import { useReports } from '../report-page.ts';
import { titleOf } from './title.ts';

const ENVELOPE = 'M3 6h18v12H3zM3 7l9 7 9-7';

/** An e-mail or a printout. They need neither the server nor the city. */
export function OtherWays(props: {
  problem: Problem & { photo?: string | undefined };
}): JSX.Element {
  const { setUp, scene } = useReports();
  const [printedAt, setPrintedAt] = createSignal<number>();
  const title = (): string => titleOf({ ...props.problem, service: undefined });
  const lines = (): string[] => contentsOf(props.problem).map(tell);

  function mailto(): string {
    const fields = new URLSearchParams({
      subject: title().replace(/\s+/g, ' '),
      body: lines().join('\n\n').replace(/\r?\n/g, '\r\n'),
    });
    const to = scene().terms.isSample ? '' : (setUp().email ?? '');
    return `mailto:${to}?${String(fields).replaceAll('+', '%20')}`;
  }

  return (
    <>
      <a class="button small" href={mailto()}>
        <Icon shape={ENVELOPE} />
        {t('E-mail')}
      </a>
      <Button small icon={PRINTER} onClick={() => setPrintedAt(Date.now())}>
        {t('Print')}
      </Button>
      <Show keyed when={printedAt()}>
        <Printout class="report-printout" onDone={() => setPrintedAt(undefined)}>
          <h1>{title()}</h1>
          <For each={lines()}>{(line) => <p>{line}</p>}</For>
          <Photo hash={props.problem.photo} />
        </Printout>
      </Show>
    </>
  );
}
