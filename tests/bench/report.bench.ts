/**
 * Hazards: the invented, model-labelled phrases in `phrases/hazards.txt`. They were written without
 * sight of the rules. Tune nothing on them, or they stop being a measure.
 *
 * Duplicates: each Cologne report with words is copied, reworded by the program below, and moved
 * up to 100 m. The copy's category is guessed from its new words. Its unrelated neighbour is
 * another report, of any service, moved to within 100 m. All are open and a day old, so age and
 * status never help.
 *
 * Scale: a city's answer is read and searched for 20 drafts. The town stays the same size, so ten
 * times the reports are also ten times the neighbours.
 */
import { readFileSync } from 'node:fs';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { longitudeScale, METRES_PER_DEGREE } from '@parley/domain/geo/point.ts';
import { duplicatesOf } from '@parley/domain/kinds/report/duplicates.ts';
import { readRequests } from '@parley/domain/kinds/report/open311/readers.ts';
import { categoryIn } from '@parley/domain/kinds/report/wording/categories.ts';
import { hazardsIn } from '@parley/domain/kinds/report/wording/hazards.ts';
import { REAL_REQUEST_FILES } from '../support/open311.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { race, report, retained } from './measure.ts';

const random = seededRandom(1);
const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
const share = (part: number, all: number) =>
  `${part} of ${all} (${((100 * part) / all).toFixed(1)}%)`;

const phrases = readFileSync(new URL('phrases/hazards.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' => '));
const [hazards, harmless] = ['hazard', 'routine'].map((wanted) =>
  phrases.filter(([, label]) => label === wanted),
);
const [warned, falseAlarms] = [hazards, harmless].map(
  (those) => those.filter(([text]) => hazardsIn(text).length > 0).length,
);
report(
  'Hazard phrases',
  `guidance at once for ${share(warned, hazards.length)}, false alarms ${share(falseAlarms, harmless.length)}`,
  '90%, under 10%',
  warned >= 0.9 * hazards.length && falseAlarms < 0.1 * harmless.length,
);

function moved({ lat, lon }, mostMetres: number) {
  const [degrees, angle] = [(random() * mostMetres) / METRES_PER_DEGREE, random() * 2 * Math.PI];
  return {
    lat: lat + degrees * Math.cos(angle),
    lon: lon + (degrees * Math.sin(angle)) / longitudeScale(lat),
  };
}

const SYNONYMS = [
  ['müll', 'abfall', 'unrat'],
  ['laterne', 'lampe', 'leuchte'],
  ['defekt', 'kaputt', 'ausgefallen'],
  ['fahrrad', 'rad', 'drahtesel'],
  ['auto', 'pkw', 'wagen', 'fahrzeug'],
  ['gehweg', 'bürgersteig', 'fußweg'],
  ['schlagloch', 'loch', 'krater'],
  ['gully', 'abfluss', 'sinkkasten'],
  ['verstopft', 'dicht', 'zu'],
  ['straße', 'fahrbahn'],
  ['ampel', 'signalanlage'],
  ['liegt', 'befindet sich'],
];
const OPENINGS = [
  'Hallo, mir ist aufgefallen:',
  'Kann sich das jemand ansehen?',
  'Heute gesehen:',
  '',
];

/** Swaps in synonyms, drops a third of the words, mistypes a tenth, and reorders the rest. */
function reworded(text: string) {
  const words = text
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)!
    .filter((_, at, all) => all.length < 4 || random() > 1 / 3)
    .map((word) =>
      pick(
        SYNONYMS.find((group) => group.includes(word))?.filter((each) => each !== word) ?? [word],
      ),
    )
    .map((word) =>
      random() < 0.1 ? word.slice(0, word.length >> 1) + word.slice((word.length >> 1) + 1) : word,
    );
  const cut = Math.floor(random() * words.length);
  return [pick(OPENINGS), ...words.slice(cut), ...words.slice(0, cut)].join(' ');
}

if (!lacks('Duplicates among Cologne’s reports')) {
  const now = Date.now();
  const cologne = REAL_REQUEST_FILES.flatMap((name) =>
    unwrap(readRequests(readFileSync(sharedData(name), 'utf8'))),
  ).map((each) => ({
    ...each,
    at: now - 86_400_000,
    isClosed: false,
  }));
  const worded = cologne.filter(({ description }) => /\p{L}/u.test(description));
  const trials = Array.from({ length: 5 }, () => worded).flat();
  function gradeOf(description: string, original: (typeof cologne)[0]) {
    const draft = {
      description,
      category: categoryIn(description),
      address: '',
      point: moved(original.point!, 100),
    };
    return duplicatesOf(draft, cologne, now).find(({ known }) => known === original)?.grade;
  }
  const count = (grades: unknown[], ...wanted: string[]) =>
    grades.filter((grade) => wanted.includes(grade as string)).length;
  const strangers = (original, isSameService = false) =>
    worded.filter(
      ({ description, service }) =>
        description !== original.description && (!isSameService || service === original.service),
    );

  const copies = trials.map((each) => gradeOf(reworded(each.description), each));
  const found = count(copies, 'likely', 'possible');
  report(
    'Reworded and moved copies graded likely or possible',
    `${share(found, trials.length)}, of them likely ${count(copies, 'likely')}`,
    '90%',
    found >= 0.9 * trials.length,
  );

  const mistaken = count(
    trials.map((each) => gradeOf(pick(strangers(each)).description, each)),
    'likely',
  );
  report(
    'Unrelated neighbours graded likely',
    share(mistaken, trials.length),
    'under 5%',
    mistaken < 0.05 * trials.length,
  );

  const alike = trials
    .filter((each) => strangers(each, true).length > 0)
    .map((each) => gradeOf(pick(strangers(each, true)).description, each));
  console.log(
    `       With another person’s words for the same service: likely ${share(count(alike, 'likely'), alike.length)}, likely or possible ${share(count(alike, 'likely', 'possible'), alike.length)}`,
  );
  const alarms = worded.filter(({ description }) => hazardsIn(description).length > 0);
  console.log(
    `       Cologne’s own reports, which have no labels, raise a hazard in ${share(alarms.length, worded.length)}`,
  );
}

const TOWN = { lat: 50, lon: 7 };
const PROBLEMS = [
  'Deep pothole',
  'Street light out',
  'Dumped mattress',
  'Blocked drain',
  'Graffiti',
];
const SPOTS = ['by the school', 'at the bus stop', 'outside the bakery', 'behind the church'];
const invented = () => ({
  description: `${pick(PROBLEMS)} ${pick(SPOTS)} ${Math.floor(random() * 1000)}`,
  address: '',
  point: moved(TOWN, 5000),
});
const drafts = Array.from({ length: 20 }, invented);
const answerOf = (length: number) =>
  JSON.stringify(
    Array.from({ length }, invented).map(({ description, point }, at) => ({
      service_request_id: at,
      service_name: description.split(' ', 2).join(' '),
      description,
      lat: point.lat,
      long: point.lon,
      requested_datetime: '2030-01-01T12:00:00Z',
    })),
  );
const [few, many] = [answerOf(5000), answerOf(50_000)];
function search(answer: string) {
  const known = unwrap(readRequests(answer));
  return {
    known,
    matches: drafts.map((draft) => duplicatesOf(draft, known, Date.UTC(2030, 0, 9))),
  };
}
const ms = await race({ few: () => search(few), many: () => search(many) }, 7);
const [small, large] = [await retained(() => search(few)), await retained(() => search(many))];
const [time, memory] = [ms.many / ms.few, large.bytes / small.bytes];
report(
  'Duplicates among 50,000 reports against 5,000',
  `${time.toFixed(1)}× the time (${ms.many.toFixed(0)} against ${ms.few.toFixed(0)} ms), ${memory.toFixed(1)}× the memory`,
  'at most 12×',
  time <= 12 && memory <= 12,
);
