import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { serviceFor } from '@parley/domain/kinds/report/open311/services.ts';
import type { Draft } from '@parley/domain/kinds/report/draft.ts';
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { useRoom } from '../../../page/room/room-context.ts';
import { useReports } from '../report-page.ts';

const ASK_AGAIN_MS = 15_000;

/**
 * A draft does not wait for the city, so the city's questions join it when they come. So does a
 * new city. What is confirmed, or put to the person by their agent, stays as it was read.
 */
export function catchUpWithCity(): void {
  const { session, state } = useRoom();
  const { current, city, cityApi } = useReports();
  const versionBehind = createMemo(() => {
    const now = current();
    if (!now || !city() || now.proposal.stage === 'approved' || state().staged.length > 0) return;
    const { draft, version } = now.report;
    const isBehind = draft.isUnchecked || (!draft.fitsNoService && draft.city?.id !== city()!.id);
    return isBehind ? version : undefined;
  });

  async function hasFormFor(draft: Draft): Promise<boolean> {
    const services = await cityApi.services();
    if (!services.ok) return false;
    const service =
      services.value.find(({ code }) => code === draft.service?.code) ??
      serviceFor(draft, services.value);
    return !service || (await cityApi.attributesOf(service)).ok;
  }

  createEffect(
    on(versionBehind, (version) => {
      if (!version) return;
      const { id, draft } = current()!.report;
      let isWanted = true;
      onCleanup(() => (isWanted = false));
      async function catchUp(): Promise<void> {
        if (!isWanted) return;
        if (!(await hasFormFor(draft))) setTimeout(catchUp, ASK_AGAIN_MS);
        else if (isWanted) await session.run(reportCivicIssue, { draft: id });
      }
      void catchUp();
    }),
  );
}
