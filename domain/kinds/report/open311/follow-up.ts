import { toBase64 } from 'lib0/buffer';
import { metresBetween } from '../../../geo/point.ts';
import { digestOf } from '../../../records/digest.ts';
import { packIn } from '../../../room/packs.ts';
import type { Posting } from '../../../wire/open311.ts';
import { plain } from '../../../words/plain.ts';
import { postingNameOf } from '../draft.ts';
import { MOST_OPEN_QUESTIONS, type Entry, type Outcome } from '../entries.ts';
import { isNews } from '../history.ts';
import type { Report } from '../terms.ts';
import type { ReportScene } from '../types.ts';
import type { CityApi } from './city-api.ts';
import { readOutcome, type CityReport } from './readers.ts';
import { serviceFor, unansweredOf } from './services.ts';

/** Clocks differ, and some cities give their times in the wrong zone. */
const CLOCK_SLACK_MS = 3 * 3_600_000;

/** One round of asking about a report that has left. It gives what is new, and is safe to repeat. */
export async function followUp(
  report: Report,
  scene: ReportScene,
  cityApi: CityApi,
  now: number,
): Promise<Entry | undefined> {
  const { version, outcome, draft } = report;
  if (draft.city?.id !== (await cityApi.setUp()).city?.id) return undefined;
  const entryFor = (
    heard: Outcome | undefined,
    differs = report.differs ?? false,
  ): Entry | undefined =>
    heard && isNews(heard, outcome)
      ? { type: 'outcome', version, outcome: heard, differs }
      : undefined;

  switch (outcome?.is) {
    case undefined: {
      const once = digestOf([scene.decision, draft.author, postingNameOf(draft)]);
      const posting = await postingFor(report, once, scene, cityApi);
      // An earlier try, here or on another device, may have left before the city changed its form.
      const sent = await (posting && 'once' in posting
        ? cityApi.send(posting)
        : cityApi.fateOf(once));
      if (!sent.ok) return undefined;
      const { fate, answer, differs } = sent.value;
      if (fate === 'unreached' && posting && 'is' in posting) return entryFor(posting);
      return entryFor(
        answer ? readOutcome(answer) : fate === 'unanswered' ? { is: 'unknown' } : undefined,
        differs,
      );
    }
    case 'unknown': {
      const listing = await cityApi.recent(draft.point, now);
      const same = listing.ok ? listing.value.reports.filter((each) => isSame(report, each)) : [];
      return entryFor(
        same.length === 1 ? { is: 'received', number: same[0]!.number, notice: '' } : undefined,
      );
    }
    case 'accepted': {
      const redeemed = await cityApi.redeem(outcome.token);
      return entryFor(redeemed.ok ? redeemed.value : undefined);
    }
    case 'received': {
      const latest = await cityApi.report(outcome.number);
      if (!latest.ok) return undefined;
      const { isClosed, note } = latest.value;
      const { status = { isClosed: false, note: '' } } = report;
      return isClosed === status.isClosed && note === status.note
        ? undefined
        : { type: 'status', version, isClosed, note };
    }
    default:
      return undefined;
  }
}

/** Nothing, while something that it needs cannot be had. */
async function postingFor(
  { draft }: Report,
  once: string,
  { ledger }: ReportScene,
  cityApi: CityApi,
): Promise<Posting | Extract<Outcome, { is: 'incomplete' }> | undefined> {
  const { city, description, address, point, answers } = draft;
  const services = await cityApi.services();
  if (!services.ok) return undefined;
  // A draft written offline may have no service yet, and not know what that asks.
  const service = draft.service
    ? services.value.find(({ code }) => code === draft.service!.code)
    : serviceFor(draft, services.value);
  if (!service) return { is: 'incomplete', questions: [] };
  const attributes = await cityApi.attributesOf(service);
  if (!attributes.ok) return undefined;
  const questions = unansweredOf(attributes.value, answers).map(({ label }) => label);
  if (questions.length > 0)
    return { is: 'incomplete', questions: questions.slice(0, MOST_OPEN_QUESTIONS) };

  const photo = draft.photo && city!.takesPhotos ? packIn(ledger, draft.photo) : undefined;
  if (photo && !photo.ok) return undefined;
  return {
    once,
    city: city!.id,
    service: service.code,
    description,
    address,
    point,
    answers: answers.map(({ code, values, isList }) => ({
      code,
      values: values.map(({ key }) => key),
      isList,
    })),
    photo: photo && toBase64(photo.value),
  };
}

/** The very words, at the very place, since it was submitted. */
function isSame({ draft, at }: Report, theirs: CityReport): boolean {
  const isThere =
    draft.point && theirs.point
      ? metresBetween(draft.point, theirs.point) < 5
      : draft.address !== '' && plain(draft.address) === plain(theirs.address);
  return (
    isThere &&
    (theirs.at ?? 0) >= at - CLOCK_SLACK_MS &&
    plain(theirs.description) === plain(draft.description.slice(0, 1000))
  );
}
