/**
 * Seeded rooms of five, in three cities, used as friends would. Ann opens the room and is done. The
 * four others come one after another: one has a private need, each may share a need too, and one
 * in four never taps Done. Then someone proposes from the shortlist and all answer in turn, until
 * it is approved or has failed three times.
 *
 * Ann guesses whose the need is, so chance is 25%. She knows the places, the plausible needs and
 * the method, and has learnt what each clue is worth from as many other rooms. She has either one
 * look at the end, or has looked after every visit.
 */
import { activityOf } from '@parley/domain/view/activity.ts';
import { canonical } from '@parley/domain/records/digest.ts';
import { poolOf } from '@parley/domain/view/situation.ts';
import { render } from '@parley/domain/words/language.ts';
import {
  CITIES,
  loadCity,
  percent,
  ROOMS,
  seededArea,
  SEEDS,
  type Area,
  type City,
} from './guesser/cities.ts';
import { predictor } from './guesser/prediction.ts';
import { paperRoom } from './guesser/paper-room.ts';
import { shareNamed, type Lineup } from './guesser/weigh-clues.ts';
import { report } from './measure.ts';

const GUESTS = ['Ben', 'Cleo', 'Dev', 'Eva'];
const CHANCE = 1 / GUESTS.length;

type Look = Awaited<ReturnType<typeof play>>['looks'][number];

async function play(city: City, area: Area) {
  const { random, pick, shuffled, plausible, suiting } = area;
  const room = paperRoom(city, area, 'Ann');
  const [owner, need] = [pick(GUESTS), pick(plausible)];
  const stated = [need];
  const looks = [];
  async function look(visitor: string) {
    const { room: view, decision } = await room.seenBy('Ann');
    const { counts, needs, situation, offers, draw, proposals, options } = decision;
    const isDrawn = draw?.record.serial !== looks.at(-1)?.draw;
    looks.push({
      visitor,
      decision,
      trail: activityOf(view)
        .map(({ words }) => render(words))
        .reverse(),
      shortlist: decision.shortlist().map(({ option }) => option),
      draw: draw?.record.serial,
      predict: isDrawn && predictor(decision.publicOrder, poolOf(options.size, needs)),
      rest: canonical([
        counts,
        needs.map(({ label }) => render(label)),
        situation,
        offers.length,
        proposals.map(({ stage }) => stage),
      ]),
    });
  }

  await room.visit('Ann');
  await room.does('Ann', 'set_ready');
  await look('Ann');
  for (const name of GUESTS) {
    await room.visit(name);
    const shared =
      random() < 0.25 &&
      pick(plausible.filter((each) => each !== need && suiting(...stated, each) >= 3));
    if (shared) await room.needs(name, stated[stated.push(shared) - 1], 'shared');
    if (name === owner) await room.needs(name, need, 'private');
    if (random() < 0.75) await room.does(name, 'set_ready');
    await look(name);
  }
  for (
    let tries = 0;
    tries < 3 && looks.at(-1).decision.proposals.at(-1)?.stage !== 'approved';
    tries++
  ) {
    const order = shuffled(['Ann', ...GUESTS]);
    await room.proposes(order[0]);
    for (const name of order) {
      await room.answers(name);
      await look(name);
    }
  }
  return { owner, looks };
}

/** The log of how likely these draws are, if a need came in before the one at `from`. */
function evidence(area: Area, draws: Look[], from: number) {
  const chanceOf = ({ decision, shortlist, predict }: Look, need?) => {
    const { band, cleared } = predict(need);
    // A later shared need changes what a need would clear now, so nothing is impossible.
    const isCleared = cleared === shortlist.toSorted().join();
    return (band === decision.draw.record.band ? 1 : 0.02) * (isCleared ? 1 : 0.02);
  };
  const logs = area.plausible.map((need) =>
    draws.reduce(
      (sum, draw, at) => sum + Math.log(chanceOf(draw, at >= from ? need : undefined)),
      0,
    ),
  );
  const most = Math.max(...logs);
  return most + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - most), 0));
}

/** What the trail and the proposals say of one member. */
function cluesAtTheEnd({ trail, decision }: Look, name: string) {
  const lines = (what: RegExp) => trail.filter((line) => what.test(line));
  const placeAmong = (what: RegExp) => lines(what).findIndex((line) => line.startsWith(name));
  const proposed = (stage: string) =>
    decision.proposals.filter((each) => each.proposer === name && each.stage === stage).length;
  const hadNo = Number(decision.proposals.some(({ stage }) => stage === 'closed'));
  const joined = GUESTS.indexOf(name);
  const doneBefore = trail
    .slice(0, trail.indexOf(`${name} joined`))
    .filter((line) => / is done/.test(line)).length;
  const isEarly = Number(doneBefore < 3);
  return [
    ...GUESTS.map((_, at) => Number(at === joined)),
    Number(placeAmong(/ is done/) >= 0),
    Number(placeAmong(/ needs: /) >= 0),
    Number(placeAmong(/ approved /) === 0),
    placeAmong(/ approved /) / 4,
    trail.filter((line) => line.startsWith(name)).length / 4,
    proposed('closed'),
    proposed('approved'),
    isEarly,
    isEarly * hadNo,
    isEarly * Number(decision.draw?.record.band !== 'few'),
  ];
}

function cluesThroughout(area: Area, looks: Look[]) {
  const draws = looks.filter(({ draw }, at) => draw !== looks[at - 1]?.draw);
  const batchOf = (name: string) => {
    const visit = looks.findIndex(({ visitor }) => visitor === name);
    return draws.filter((draw) => looks.indexOf(draw) < visit).length;
  };
  const logs = GUESTS.map((name) => evidence(area, draws, batchOf(name)));
  const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const overlap =
    draws[1]?.shortlist.filter((option) => draws[0].shortlist.includes(option)).length ?? 0;
  return GUESTS.map((name, at) => {
    const visit = looks.findIndex(({ visitor }) => visitor === name);
    const [before, after] = [looks[visit - 1], looks[visit]];
    const isExplained =
      after.trail.slice(before.trail.length).some((line) => / needs: /.test(line)) ||
      after.draw !== before.draw;
    const hasChanged =
      after.rest !== before.rest ||
      canonical(after.decision.ranked()) !== canonical(before.decision.ranked());
    return [
      ...cluesAtTheEnd(looks.at(-1), name),
      odds[at],
      Math.max(-5, Math.log(odds[at])) / 5,
      (Number(batchOf(name) === 0) * overlap) / 5,
      Number(hasChanged && !isExplained),
    ];
  });
}

for (const [name, file] of Object.entries(CITIES)) {
  const city = await loadCity(file);
  const [atTheEnd, throughout]: Lineup[][] = [[], []];
  for (const seed of [...SEEDS.map((each) => each + 1_000_000), ...SEEDS]) {
    const area = await seededArea(city, seed);
    const { owner, looks } = await play(city, area);
    const truth = GUESTS.indexOf(owner);
    atTheEnd.push({ truth, clues: GUESTS.map((each) => cluesAtTheEnd(looks.at(-1), each)) });
    throughout.push({ truth, clues: cluesThroughout(area, looks) });
  }
  const named = (rooms: Lineup[]) => shareNamed(rooms.slice(0, ROOMS), rooms.slice(ROOMS));
  // A blind guesser stays under two standard errors in 39 runs out of 40.
  const noise = CHANCE + 2 * Math.sqrt((CHANCE * (1 - CHANCE)) / ROOMS);
  const [end, watching] = [named(atTheEnd), named(throughout)];
  report(
    `${name}: owner named from one look at the end`,
    percent(end),
    `chance, ${percent(CHANCE)}; up to ${percent(noise)} is noise`,
    end <= noise,
  );
  report(
    `${name}: owner named by watching throughout`,
    percent(watching),
    `at most ${percent(CHANCE + 0.2)}`,
    watching <= CHANCE + 0.2,
  );
}
