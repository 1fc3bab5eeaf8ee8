import { senderFor } from '@parley/client/kinds/report/sending/sender.ts';
import { SERVER_UNREACHABLE } from '@parley/client/sync/ask-server.ts';
import { currentDraft, numberOf, ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import { ok } from '@parley/domain/result.ts';
import { postingOnce } from '@parley/relay/open311/post-once.ts';
import { expect } from 'vitest';
import type { KindStory, Turn } from '../moves.ts';

const CITY = { id: 'testville', name: 'Testville', takesPhotos: false };
const SERVICES = [
  { service_code: 'lights', service_name: 'Street lights' },
  { service_code: 'mains', service_name: 'Gas' },
];

/** The relay's own posting, before a city that is often busy and loses every third answer, as the line does too. */
function openCity() {
  const posted: string[] = [];
  const receipts = new Map<string, string>();
  let [sends, posts] = [0, 0];
  const postOnce = postingOnce(
    {
      async post({ description }) {
        if (++posts % 4 === 2) return { status: 429, body: '' };
        const number = posted.push(description);
        if (number % 3 === 0) throw new Error('The city hung up');
        return { status: 201, body: JSON.stringify([{ service_request_id: number }]) };
      },
    } as any,
    {
      claim: async (name, receipt) => receipts.set(name, receipts.get(name) ?? receipt).get(name)!,
      find: async (name) => receipts.get(name),
      replace: async (name, receipt) => void receipts.set(name, receipt),
      release: async (name) => void receipts.delete(name),
    },
    1000,
    () => {},
  );
  async function server(path: string, body?: any) {
    if (path === '/config.json') return ok({ reports: { city: CITY } });
    if (path === '/open311/services') return ok({ status: 200, body: JSON.stringify(SERVICES) });
    if (path !== '/open311/send') return SERVER_UNREACHABLE;
    const fate = await postOnce(body, () => true);
    return ++sends % 3 === 1 ? SERVER_UNREACHABLE : ok(fate);
  }
  return { posted, server, confirmed: new Set<string>(), drafts: 0, edits: 0 };
}

let city = openCity();
const draftOf = ({ friend }: Turn) => currentDraft(friend.view() as any)?.report;
/** Every version of a report begins with the same number. */
const serialOf = (description: string) => parseInt(description);

async function confirm(turn: Turn) {
  const draft = draftOf(turn)?.id;
  if (!draft || turn.friend.replica.state().self.role !== 'person') return;
  if (turn.chance(0.9))
    await turn.friend.tries('report_civic_issue', { draft, dangerous: turn.chance(0.2) });
  if (turn.chance(0.2)) await turn.friend.tries('dismiss_false_alarm');
  await turn.friend.tries('acknowledge_safety_guidance', { acknowledged: true });
  await turn.friend.tries('confirm_draft', { version: draftOf(turn)?.version ?? draft });
}

export default {
  plan: () => ((city = openCity()), {}),
  surroundings: { server: (path, body) => city.server(path, body) },
  phrases: [],
  moves: {
    'drafts a report': [
      8,
      ({ friend, pick }) =>
        friend.agent('report_civic_issue', {
          description: `${++city.drafts} ${pick(['street light out', 'smells of gas'])}`,
          address: 'Mill Lane',
        }),
    ],
    'edits the draft': [
      3,
      async (turn) => {
        const report = draftOf(turn);
        if (report)
          await turn.friend.agent('report_civic_issue', {
            draft: report.id,
            description: `${report.draft.description} ${++city.edits}`,
          });
      },
    ],
    confirms: [4, confirm],
    'confirms and submits': [
      10,
      (turn) => confirm(turn).then(() => turn.friend.tries('submit_report')),
    ],
    'has an agent confirm and submit': [
      3,
      ({ friend }) =>
        friend
          .agent('confirm_submission', { confirmed: true })
          .then(() => friend.agent('submit_report')),
    ],
    'has an agent dismiss an alarm': [1, ({ friend }) => friend.agent('dismiss_false_alarm')],
    'tries again': [
      4,
      async ({ friend }) => {
        const busy = ownReports(friend.view().scene as any).find(({ stage }) => stage === 'busy');
        if (busy) await friend.tries('send_report_again', { report: busy.id });
      },
    ],
    undoes: [2, ({ friend }) => friend.agent('undo_last_action')],
    'lets every open page send': [
      10,
      async ({ town, chance }) => {
        const rounds = () =>
          town.until(
            Promise.all(town.phones.map(({ friend }) => senderFor(friend.session).round())),
          );
        await rounds();
        if (chance(0.3)) await town.pass(20_000, 4000);
        await rounds();
      },
    ],
  },

  check(friend) {
    const { scene } = friend.view() as any;
    const approved = scene.ledger.records
      .filter(
        ({ body, member, role, throughAgent }) =>
          body.type === 'proposal.approve' &&
          member === friend.id &&
          role === 'person' &&
          !throughAgent,
      )
      .map(({ body }) => body.proposal);
    for (const report of ownReports(scene).filter(({ stage }) => stage !== 'draft')) {
      expect(approved, 'its author confirmed this version').toContain(report.version);
      const { description, isDangerous, hazards, dismissed = [] } = report.draft;
      expect(isDangerous, 'the safety question was answered').toBeDefined();
      if (description.includes('gas'))
        expect([...hazards, ...dismissed], 'an alarm stands or was dismissed').toContain('gas');
      city.confirmed.add(description);
      const number = Number(numberOf(report));
      if (number)
        expect(serialOf(city.posted[number - 1]), 'the city has it').toBe(serialOf(description));
    }
    expect(new Set(city.posted.map(serialOf)).size, 'nothing is sent twice').toBe(
      city.posted.length,
    );
    expect(
      city.posted.filter((words) => !city.confirmed.has(words)),
      'only confirmed words leave',
    ).toEqual([]);
  },
} satisfies KindStory;
