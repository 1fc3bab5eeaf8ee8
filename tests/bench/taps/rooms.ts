// Invented rooms of each kind, at `scale` times their usual size.
import { DAY } from '@parley/domain/calendar/days.ts';
import { LARGE, randomCrew } from '../../crew/random-crew.ts';
import { unwrap } from '../../support/replicas.ts';
import { randomBrief } from '../../trip/random-brief.ts';
import type { Build } from '../joining/builds.ts';
import { gather, openingOnBerlin, type Room, withCrowd } from '../joining/rooms.ts';

async function likeSome(friend, first: number) {
  for (let at = first; at < first + 3; at++)
    await friend.does('like_option', {
      option: friend.view().options.idAt(at),
      visibility: 'shared',
    });
}

export async function place(build: Build, scale: number) {
  const group = await gather(build, scale > 1 ? { opening: await openingOnBerlin(build) } : {});
  return withCrowd(build, group, 5 * scale, async (friend, at) => {
    await friend.needs(['vegetarian', 'wheelchair', 'outdoor seating'][at]);
    await likeSome(friend, at);
  });
}

export async function choice(build: Build, scale: number) {
  const group = await gather(build, { kind: 'choice' });
  const choices = Array.from({ length: 10 * scale }, (_, at) => `Film ${at}`);
  await group.ann.does('add_choices', { choices });
  return withCrowd(build, group, 8 * scale, likeSome);
}

/** With a proposed plan, which every new wish is held against. */
export async function trip(build: Build, scale: number) {
  const size = { items: 30 * scale, stops: 3, travellers: 100, tags: 20, preferences: 0 };
  const { settings, items } = randomBrief(1, { ...size, contribution: 0 });
  const group = await gather(build, { kind: 'trip' });
  await group.ann.does('set_trip', { settings: { ...settings, usualContribution: 200_000 } });
  await group.ann.does('edit_catalogue', { put: items });
  return withCrowd(build, group, 4 * scale, async (friend, at) => {
    for (let wish = 0; wish < 3; wish++) {
      const rule = { is: 'include', subject: { tag: items.at(-1 - 3 * at - wish).tags[0] } };
      await friend.does('state_need', { rule, required: false, visibility: 'shared' });
    }
    if (at === 2) await friend.does('propose_allocation', { fairest: {} });
  });
}

export async function plannedCrew(build: Build, scale: number) {
  const { jobs, resources } = randomCrew(1, { ...LARGE, jobs: 10 * scale, people: 20 * scale });
  const later = ({ start, end }) => ({ start: start + 1400 * DAY, end: end + 1400 * DAY });
  const { ann, finish } = await gather(build, { kind: 'crew' });
  await ann.does('edit_crew', {
    jobs: jobs.map((job: any) => ({ ...job, name: job.id, when: later(job.when) })),
    resources: resources.map((each) => ({
      name: each.id,
      quantity: 1,
      skills: [],
      ...each,
      available: each.available?.map(later),
    })),
  });
  await ann.does('stage_plan', { solve: 'repair' });
  const [{ id: proposal }] = ann.view().proposals;
  await ann.does('respond_to_proposal', { proposal, response: 'approve' });
  await ann.does('commit_plan');
  return { ann, finish, resources };
}

/** Each volunteer has a link, and each shift an answer. It is opened by one volunteer's link. */
export async function crew(build: Build, scale: number): Promise<Room> {
  const { personalLinks } = await build.load('client/kinds/crew/people/personal-links.ts');
  const { rotaInForce } = await build.load('domain/kinds/crew/plan/rota.ts');
  const { ann, finish, resources } = await plannedCrew(build, scale);
  const shifts = rotaInForce(ann.view()).filter(({ resource }) => resource.startsWith('person'));
  for (const { job, resource } of shifts.slice(1))
    await ann.does('answer_shift', { job, resource, isComing: true });
  const volunteers = resources.filter(({ type }) => !type).map(({ id }) => id);
  const links = unwrap<any>(await personalLinks(ann.session, ann.view().scene, volunteers));
  return finish(links.get(shifts[0].resource));
}

export async function report(build: Build, scale: number) {
  const { currentDraft } = await build.load('domain/kinds/report/room-reports.ts');
  const group = await gather(build, { kind: 'report' });
  const { ann } = group;
  const reports = [];
  for (let at = 0; at < 10 * scale; at++) {
    const { draft } = await ann.does('report_civic_issue', {
      description: `Graffiti on the wall of house ${at}`,
      address: `Invented Street ${at}`,
      lat: 60.16 + (at % 10) / 500,
      lon: 24.93 + Math.floor(at / 10) / 250,
      ...(build.name === 'now' && { dangerous: false }),
    });
    const { version } = currentDraft(ann.view()).report;
    await (build.name === 'now'
      ? ann.does('confirm_draft', { version })
      : ann.does('respond_to_proposal', { proposal: version, response: 'approve' }));
    await ann.does('submit_report');
    reports.push(draft);
  }
  return withCrowd(build, group, 8 * scale, async (friend, at) => {
    for (const id of reports.slice(at, at + 3)) await friend.does('back_report', { report: id });
  });
}
