import { toBase64 } from 'lib0/buffer';
import { digestOf } from '../../../records/digest.ts';
import { packIn } from '../../../room/packs.ts';
import type { Posting } from '../../../wire/open311.ts';
import { MOST_OPEN_QUESTIONS, type Entry, type Outcome } from '../entries.ts';
import { isNews } from '../history.ts';
import { numberOf, postingNameOf } from '../room-reports.ts';
import type { Report } from '../terms.ts';
import type { ReportScene } from '../types.ts';
import type { CityApi } from './city-api.ts';
import { CLOCK_SLACK_MS, isSame, mayBeSame, readOutcome } from './outcome.ts';
import type { Service } from './readers.ts';
import { serviceFor, unansweredOf } from './services.ts';

/** What is new, or that nothing has left because the city cannot be reached. */
export type News = Entry | 'unreached' | undefined;

interface Inquiry {
  readonly report: Report;
  readonly scene: ReportScene;
  readonly cityApi: CityApi;
  readonly now: number;
}

/** One round of asking about a report that has left. It is safe to repeat. */
export async function followUp(inquiry: Inquiry): Promise<News> {
  const { report, cityApi } = inquiry;
  const { version, outcome, draft } = report;
  if (!outcome) return send(inquiry);
  if (draft.city?.id !== (await cityApi.setUp()).city?.id) return undefined;

  switch (outcome.is) {
    case 'unknown': {
      const listed = await lookFor(inquiry);
      if (listed !== 'absent') return entryFor(report, listed);
      // It said that it was unavailable, and now that it is back, it does not have the report.
      return outcome.status === 503
        ? entryFor(report, { is: 'busy', reason: 'HTTP 503' })
        : undefined;
    }
    case 'accepted': {
      const redeemed = outcome.token ? await cityApi.redeem(outcome.token, report) : undefined;
      return entryFor(report, redeemed?.ok ? redeemed.value : undefined);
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

function entryFor(
  { version, retries, outcome, differs: differed }: Report,
  heard: Outcome | undefined,
  differs = differed ?? false,
): Entry | undefined {
  return heard && isNews(heard, outcome)
    ? { type: 'outcome', version, outcome: heard, differs, retries }
    : undefined;
}

async function send(inquiry: Inquiry): Promise<News> {
  const { report, scene, cityApi } = inquiry;
  const setUp = await cityApi.setUpAnew();
  if (!setUp.ok) return undefined;
  const isStranded = report.draft.city?.id !== setUp.value.city?.id;
  if (report.retries > 0 && !isStranded) {
    // A city that said no may have taken it all the same.
    const listed = await lookFor(inquiry);
    if (listed && listed !== 'absent') return entryFor(report, listed);
  }

  const once = digestOf([scene.decision, report.author, postingNameOf(report)]);
  const prepared: Prepared = isStranded
    ? { lack: { is: 'stranded' } }
    : await prepare(inquiry, once);
  // An earlier try, here or on another device, may have left before the city or its form changed.
  const sent = await (prepared.posting ? cityApi.send(prepared.posting) : cityApi.fateOf(once));
  if (!sent.ok) return undefined;
  const { fate, answer, differs } = sent.value;
  if (answer)
    return entryFor(report, readOutcome(answer, report, prepared.service?.isBlackbox), differs);
  if (fate === 'unreached') return entryFor(report, prepared.lack) ?? 'unreached';
  return fate === 'unanswered' ? entryFor(report, { is: 'unknown' }, differs) : undefined;
}

/** Looks in the city's list. Nothing, if the list cannot tell. */
async function lookFor({
  report,
  scene,
  cityApi,
  now,
}: Inquiry): Promise<Outcome | 'absent' | undefined> {
  const listing = await cityApi.recent(report.draft.point, now, report.at - CLOCK_SLACK_MS);
  if (!listing.ok) return undefined;
  // A neighbour may have sent the very same words.
  const taken = new Set([...scene.terms.reports.values()].map(numberOf));
  const listed = listing.value.reports.filter(({ number }) => !taken.has(number));
  const [same, another] = listed.filter((each) => isSame(report, each));
  // The city may have given it a title, or moved its pin.
  const mayBeListed = listed.some((each) => each.description !== '' && mayBeSame(report, each));
  if (!same) return listing.value.isCutShort || mayBeListed ? undefined : 'absent';
  return another ? undefined : { is: 'received', number: same.number, notice: '' };
}

/** With neither a posting nor a lack, something that it needs cannot be had just now. */
interface Prepared {
  readonly service?: Service;
  readonly posting?: Posting;
  readonly lack?: Outcome;
}

async function prepare(
  { report: { draft }, scene, cityApi }: Inquiry,
  once: string,
): Promise<Prepared> {
  const { city, description, address, point, email, answers } = draft;
  const services = await cityApi.services();
  if (!services.ok) return {};
  // A draft written offline may have no service yet, and not know what that asks.
  const service = draft.service
    ? services.value.find(({ code }) => code === draft.service!.code)
    : serviceFor(draft, services.value);
  if (!service) return { lack: { is: 'incomplete', questions: [] } };
  const attributes = await cityApi.attributesOf(service);
  if (!attributes.ok) return { service };
  const questions = unansweredOf(attributes.value, answers).map(({ label }) => label);
  if (questions.length > 0)
    return {
      service,
      lack: { is: 'incomplete', questions: questions.slice(0, MOST_OPEN_QUESTIONS) },
    };

  const photo = draft.photo && city!.takesPhotos ? packIn(scene.ledger, draft.photo) : undefined;
  if (photo && !photo.ok) return { service };
  const posting: Posting = {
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
    email,
    photo: photo && toBase64(photo.value),
  };
  return { service, posting };
}
