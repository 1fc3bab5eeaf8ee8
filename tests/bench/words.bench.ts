/**
 * Scores how needs are understood, on the invented, model-labelled phrases in `phrases/`. They were
 * written without sight of the rules. Tune nothing on them, or they stop being a measure.
 *
 * A label gives each need in plain words, which the same parser reads. `?` is a need without a rule,
 * and `-` is no need. A phrase is right if what is applied, with the first reading offered for the
 * rest, covers its label. It is applied as a different need if anything else is applied.
 */
import { readFileSync } from 'node:fs';
import { readDay, writeDay } from '@parley/domain/calendar/days.ts';
import { positionsOf } from '@parley/domain/eligibility/bitset.ts';
import { canonical } from '@parley/domain/records/digest.ts';
import { understand } from '@parley/domain/view/need-preview.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { createGroup } from '../support/group.ts';
import { report } from './measure.ts';

const FOLDER = process.env.PHRASES ?? new URL('phrases', import.meta.url).pathname;
const SPEAKER = {
  language: ENGLISH,
  visibility: 'shared',
  now: Date.UTC(2026, 5, 1, 9),
  zone: 'Europe/Berlin',
} as const;

const dates = Array.from({ length: 7 }, (_, day) => writeDay(readDay('2026-06-08')! + day));
const times = {
  unit: 'hours',
  zone: SPEAKER.zone,
  dates,
  from: 420,
  to: 1380,
  minutes: 60,
  step: 30,
};
const ITEMS = {
  lodging: 'Hostel dorm, Campsite, Hotel',
  activity: 'Museum, Sauna, Kayaking, Seafood dinner, Hike, Boat tour',
};

/** For each kind: a room to speak in, and what a rule comes to there, however it is put. */
const KINDS = {
  // Labels say “under” for any cap, and give alternatives in any order.
  place: {
    keysOf: (rule) => [
      canonical(rule.type === 'either' ? rule.of.map(canonical).sort() : rule).replace('<=', '<'),
    ],
  },
  cart: { plan: { sample: true }, keysOf: (rule) => [canonical(rule)] },
  time: {
    plan: { opening: { entries: [{ type: 'times', times }] } },
    keysOf: async (rule, { kind, scene }) =>
      positionsOf((await kind.needs.verdicts(rule, scene.world)).out),
  },
  trip: {
    prepare: (ann) =>
      ann.does('edit_catalogue', {
        put: Object.entries(ITEMS).flatMap(([type, names]) =>
          names.split(', ').map((name) => ({
            id: name.toLowerCase().replace(' ', '-'),
            name,
            type,
            price: 1000,
            per: 'person',
            tags: [],
          })),
        ),
      }),
    async keysOf(rule, { kind, scene }) {
      if (rule.is === 'ceiling') return [rule.amount];
      const { out } = await kind.needs.verdicts(
        { is: 'avoid', subject: rule.subject },
        scene.world,
      );
      return [`${rule.is} ${positionsOf(out)}`];
    },
  },
};

const total = { withRule: 0, applied: 0, right: 0, phrases: 0, different: 0 };
for (const [name, { plan, prepare, keysOf }] of Object.entries<any>(KINDS)) {
  const [ann] = (await createGroup(['Ann'], { kind: name, ...plan })).people;
  await prepare?.(ann);
  const read = async (text: string) => {
    const understood = await understand(ann.view(), text, SPEAKER);
    return understood.ok ? understood.value : [];
  };
  async function keysIn(needs, asWish = false): Promise<string[]> {
    const keys = needs.map(async ({ rule, wish }) =>
      rule
        ? (await keysOf(rule, ann.view())).map(
            (key) => `${wish || asWish ? 'wish' : 'need'} ${key}`,
          )
        : [],
    );
    return (await Promise.all(keys)).flat();
  }

  const tally = { withRule: 0, applied: 0, right: 0, phrases: 0, different: 0 };
  for (const line of readFileSync(`${FOLDER}/${name}.txt`, 'utf8').trim().split('\n')) {
    const [text, label] = line.split(' => ');
    const wanted = new Set<string>();
    for (const words of label
      .trim()
      .split(' ; ')
      .filter((each) => !/[?-]$/.test(each))) {
      // Labels are on the 24-hour clock, which the parser cannot know.
      const keys = await keysIn(await read(words.replace(/\b(1[01]|0?\d):\d\d/g, '$& am')));
      if (keys.length === 0) throw new Error(`The label “${words}” is not understood.`);
      for (const key of keys) wanted.add(key);
    }
    const needs = await read(text);
    const applied = await keysIn(needs);
    const offered = await Promise.all(
      needs.map(async ({ suggestions, wish }) =>
        suggestions?.[0] ? keysIn(await read(suggestions[0]), wish) : [],
      ),
    );
    const isDifferent = applied.some((key) => !wanted.has(key));
    const covers = (keys: string[]) =>
      !isDifferent && [...wanted].every((key) => keys.includes(key));
    const isRight = covers([...applied, ...offered.flat()]);
    const counts = {
      phrases: 1,
      different: isDifferent,
      withRule: wanted.size > 0,
      applied: wanted.size > 0 && covers(applied),
      right: wanted.size > 0 && isRight,
    };
    for (const sum of [tally, total]) for (const key in counts) sum[key] += Number(counts[key]);
    if (process.env.PHRASES && !isRight)
      console.log(`${isDifferent ? 'DIFFERENT' : 'missed'} ${line} :: ${JSON.stringify(needs)}`);
  }
  console.log(
    `       ${name}: ${tally.right} of ${tally.withRule} right, ${tally.applied} of them applied at once; ${tally.different} of ${tally.phrases} different`,
  );
  await ann.session.close();
}

const share = total.right / total.withRule;
report(
  'Applied rightly, or offered first',
  `${total.right} of ${total.withRule}, ${(100 * share).toFixed(1)}%`,
  '90%',
  share >= 0.9,
);
report(
  'Applied as a different need',
  `${total.different} of ${total.phrases}`,
  'none',
  total.different === 0,
);
