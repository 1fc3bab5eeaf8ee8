import { digestOf, shortDigestOf } from '../../records/digest.ts';
import { currentRoster } from '../../room/decisions/consent.ts';
import { nameOf } from '../../view/activity.ts';
import { awaitedStep } from '../../view/awaiting.ts';
import type { AnyCommand, Context, Reply, Views } from '../command.ts';
import { pageOf } from '../paging.ts';
import { deltaSince, markOf } from './delta.ts';
import type { RequestStatus, Told } from './log.ts';
import { adviceIn, awaitedElsewhere } from './next-calls.ts';
import { drawRow, namesOf, needRow, proposalRow } from './rows.ts';
import { forAgent } from '../for-agent.ts';

const MANIFEST = {
  visibilities: 'shared: all read it. private: counts, unread. agent: you send only verdicts.',
  revisions: 'Send the latest with each write, and as since.',
  consent: 'Only people approve. What is staged waits on their page: give them its link.',
};

const LIST_CHARACTERS = 800;
const MOST_REQUESTS = 6;

/** One page of the proposals and then the needs. A list is left out of a page that has none of it. */
export function listsIn({ room, decision }: Views, cursor: number): Reply {
  const { proposals, needs } = decision;
  const all = [
    ...proposals.map((proposal) => () => proposalRow(room, proposal)),
    ...needs.map((need) => () => needRow(room, need)),
  ];
  const { rows, next } = pageOf(all, cursor, (row) => row(), LIST_CHARACTERS);
  const split = Math.max(0, proposals.length - cursor);
  const shown = (page: Reply[], total: number): Reply[] | undefined =>
    page.length > 0 || total === 0 ? page : undefined;
  return {
    proposals: shown(rows.slice(0, split), proposals.length),
    needs: shown(rows.slice(split), needs.length),
    ...(next && { next, total: { proposals: proposals.length, needs: needs.length } }),
  };
}

/** What an agent could act on. One that it has not been told of is worth waking it for. */
export function promptsIn({ room }: Views, requests: readonly RequestStatus[]): string[] {
  const steps = room.decisions.flatMap(({ id, view }) => {
    const next = view && awaitedStep(view);
    const prompt = next ? [next.step, next.proposal?.digest, next.words] : view?.agreement?.digest;
    return prompt ? digestOf([id, prompt]) : [];
  });
  return [...steps, ...requests.filter(({ outcome }) => outcome !== 'waiting').map(promptOf)];
}

export const promptOf = ({ id, outcome }: RequestStatus): string => `${id} ${outcome}`;

/** How the decision in view stands: all of it at first, and after a report only the parts that changed. */
export async function reportOn(
  { log, commandsFor }: Context,
  views: Views,
  before: Told | undefined,
): Promise<Reply> {
  const { room, decision } = views;
  const usable = (await commandsFor(decision.kind)).filter(
    ({ tool, when }) =>
      tool && !(room.isConnector && tool.afterApproval) && (when?.(views) ?? true),
  );
  const requests = await log.requestsIn(room);
  const refused = requests.at(-1)?.outcome === 'declined' && requests.at(-1)!.tool;
  const isAsking = requests.some(({ outcome }) => outcome === 'waiting');
  const { nextStep, nextCalls } = adviceIn(
    views,
    usable.filter(({ name }) => name !== refused),
    isAsking,
  );
  const { needs, proposals, next, total } = listsIn(views, 0);
  const state: Reply = { ...standingOf(views), nextStep, proposals, needs };
  const parts = digestsOf({ ...state, ...listsInFull(views) });
  const [mark, prompts] = [markOf(views), promptsIn(views, requests)];
  const digest = digestOf([mark, prompts, parts]);
  const revision = log.tell(room, { ...mark, prompts, parts, digest });
  if (digest === before?.digest) return { revision, unchanged: true, nextCalls };

  const known = before?.decision === decision.id ? before.parts : undefined;
  const changed = Object.entries(state).filter(([part]) => parts[part] !== known?.[part]);
  // Once it is settled, how it got there is of no more use.
  const news = changed.filter(([part]) => !(known && decision.agreement && part === 'proposals'));
  const hasLists = news.some(([part]) => part === 'needs' || part === 'proposals');
  const untold = requests
    .filter((request) => !before?.prompts.includes(promptOf(request)))
    .slice(-MOST_REQUESTS)
    .map(({ link, ...request }) =>
      request.outcome === 'waiting' ? { ...request, link } : request,
    );
  return {
    revision,
    ...(!known && introductionTo(views, usable)),
    ...Object.fromEntries(news),
    ...(hasLists && { next, total }),
    requests: untold.length > 0 ? untold : undefined,
    ...(before
      ? { nextCalls, delta: deltaSince(before, views) }
      : { manifest: { ...MANIFEST, nextCalls } }),
  };
}

function listsInFull({ room, decision }: Views): Reply {
  return {
    proposals: decision.proposals.map((proposal) => proposalRow(room, proposal)),
    // A private need that came and went between two reports is a change too.
    needs: [decision.privateNeeds.length, decision.needs.map((need) => needRow(room, need))],
  };
}

function digestsOf(parts: Reply): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, shortDigestOf(part)]),
  );
}

export function introductionTo({ room, decision }: Views, usable: readonly AnyCommand[]): Reply {
  return {
    you: nameOf(room.ledger, room.self),
    people: namesOf(room, currentRoster(room.ledger).members),
    title: decision.title,
    kind: decision.kind.name,
    ...Object.assign({}, ...usable.map(({ tool }) => tool?.guide?.({ room, decision }))),
    decisions:
      room.decisions.length > 1
        ? room.decisions.map(({ id, kind, title }) => ({ id, kind, title }))
        : undefined,
  };
}

function standingOf(views: Views): Reply {
  const { room, decision } = views;
  const { agreement, kind, scene } = decision;
  return {
    situation: agreement ? 'agreed' : decision.situation,
    agreed: agreement && forAgent(agreement.proposed.label, room),
    alsoAwaiting: room.decisions.length > 1 ? awaitedElsewhere(views) : undefined,
    ...(!agreement && {
      region: kind.regionOf?.(scene.world)?.source.name,
      awaited: namesOf(room, kind.process.awaited(decision)),
      privateNeeds: kind.process.picks && drawRow(decision),
      counts: kind.options && decision.counts,
    }),
  };
}
