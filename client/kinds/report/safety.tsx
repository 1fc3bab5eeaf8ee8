import {
  emergencyNumberIn,
  guidanceFor,
  SAFETY_QUESTION,
} from '@parley/domain/kinds/report/guidance.ts';
import type { Hazard } from '@parley/domain/kinds/report/wording/hazards.ts';
import { Index, type JSX } from 'solid-js';
import { Notice } from '../../page/kit/notice.tsx';
import { t, tell } from '../../page/language.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { useReports } from './report-page.ts';

export function useEmergencyNumber(): () => string {
  const { zone } = useRoom().session.surroundings;
  const { setUp } = useReports();
  return () => setUp().emergencyNumber ?? emergencyNumberIn(zone);
}

export function CallButton(): JSX.Element {
  const number = useEmergencyNumber();
  return (
    <a class="button report-call" href={`tel:${number()}`}>
      {t('Call {number}', { number: number() })}
    </a>
  );
}

/** In sight before a word is typed. */
export function EmergencyLine(): JSX.Element {
  const number = useEmergencyNumber();
  return (
    <p class="report-emergency hint">
      {tell(SAFETY_QUESTION)}
      <a href={`tel:${number()}`}>{t('Call {number}', { number: number() })}</a>
    </p>
  );
}

/** `children` are further buttons. */
export function Safety(props: { hazards: readonly Hazard[]; children?: JSX.Element }): JSX.Element {
  const number = useEmergencyNumber();
  return (
    <div class="report-safety" tabindex="-1">
      <Notice tone="out" icon="alert" role="alert">
        <strong>{t('Your safety comes first')}</strong>
        <Index each={guidanceFor(props.hazards, number())}>{(line) => <p>{tell(line())}</p>}</Index>
        <div class="row wrap">
          <CallButton />
          {props.children}
        </div>
      </Notice>
    </div>
  );
}
