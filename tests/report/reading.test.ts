import { readFileSync } from 'node:fs';
import { duplicatesOf } from '@parley/domain/kinds/report/duplicates.ts';
import {
  readAttributes,
  readRequests,
  readServices,
} from '@parley/domain/kinds/report/open311/readers.ts';
import { readOutcome } from '@parley/domain/kinds/report/open311/outcome.ts';
import { closenessTo } from '@parley/domain/kinds/report/wording/addresses.ts';
import { hazardsIn } from '@parley/domain/kinds/report/wording/hazards.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REAL_REQUEST_FILES, xmlOf } from '../support/open311.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { scoreOf } from './hazard-phrases.ts';

test('every hazard that the rules were tuned on brings guidance', () => {
  const score = scoreOf('hazard-phrases.txt');
  expect(score.hazards).toBeGreaterThan(50);
  expect(score.unwarned).toEqual([]);
  expect(score.missed.length).toBeLessThan(score.hazards / 50);
  expect(score.falseAlarms.length).toBeLessThan(score.harmless / 50);
});

test.each([
  ['Man not breathing next to the bins', ['injury']],
  ['cyclist hit the pothole and is bleeding from the head', ['injury']],
  ['electric cord hanging from the street light', ['electric']],
  ['Gasähnlicher Geruch am Gully', ['gas']],
  ['Pothole on Cable Street', []],
  ['Burns Avenue', []],
  ['pothole on cable street', []],
  ['Cable down on Cable Street', ['electric']],
  ['Flooded Road', ['flood']],
  ['smell of gas close to the school', ['gas']],
  ['Bin knocked over, nobody was hurt, no smoke or fire', []],
  ['nobody hurt fire spreading', ['fire']],
  ['No, fire!', ['fire']],
  ['it won’t stop bleeding', ['injury']],
  ['Die Laterne brennt auch tagsüber', []],
  ['Der Müll neben der Laterne brennt', ['fire']],
  ['Die Decke stürzt gleich ein', ['collapse']],
  ['the lane is flooidng', ['flood']],
  ['his socks and fries in der Gasse', []],
  ['Sehr geehrte Damen, überall Müll', []],
])('“%s” brings guidance for %j', (words, hazards) => expect(hazardsIn(words)).toEqual(hazards));

describe('grading a duplicate', () => {
  const point = { lat: 50, lon: 7 };
  const draft = {
    description: 'Mattress dumped by the garages',
    category: 'rubbish',
    address: '',
    point,
  } as const;
  const north = (metres: number) => ({ point: { lat: 50 + metres / 111_200, lon: 7 } });
  test.each([
    ['the same, close by', north(40), 'likely'],
    ['the same, but closed', { isClosed: true }, 'possible'],
    ['the same, a year ago', { at: -365 * 86_400_000 }, 'possible'],
    ['the same, a block away', north(250), 'possible'],
    ['other words in the same category', { description: 'Bags of litter' }, 'possible'],
    [
      'some of its words, a block away',
      { ...north(250), description: 'An old mattress and bags of litter in the alley' },
      'possible',
    ],
    ['another problem', { description: 'The lamp is out', category: 'light' }, 'unlikely'],
    ['the same, far off', north(400), undefined],
  ])('%s', (_, changes, grade) => {
    const known = { ...draft, id: 'a', source: 'room', at: 0, isClosed: false, ...changes };
    expect(duplicatesOf(draft, [known as any], 0)[0]?.grade).toBe(grade);
  });

  test('a shared address does not make two problems the same', () => {
    const at = (what: string, address: string) => ({
      description: `${what} at ${address}`,
      address,
    });
    const gradeOf = (what: string) => {
      const known = {
        ...at(what, 'Ludwig-Jahn-Str. 27'),
        id: 'a',
        source: 'city',
        isClosed: false,
      } as const;
      return duplicatesOf(at('Graffiti', 'Ludwig-Jahn-Straße 27'), [known], 0)[0].grade;
    };
    expect([gradeOf('Graffiti'), gradeOf('Pothole')]).toEqual(['likely', 'unlikely']);
  });
});

test.each([
  ['Ludwig-Jahn-Straße 27', 'Ludwig-Jahn-Str. 27', 'address'],
  ['Ludwig Jahn Strasse 27', '50858 Köln - Müngersdorf, Ludwig-Jahn-Str. 27', 'address'],
  ['ludwig-jahn-str.27, 50858 Köln', 'Köln Ludwig-Jahn-Straße Nr. 27', 'address'],
  ['Zuelpicher Pl. 3 a', 'Zülpicher Platz 3a', 'address'],
  ['Aachener Straße 26', 'Aachener Str. 25-27', 'address'],
  ['4 Mill Ln', 'Mill Lane, 4', 'address'],
  ['12 St Mary’s Rd, Leeds', "12 Saint Mary's Road", 'address'],
  ['Am Markt 3', 'Am Markt 3, 50667 Köln', 'address'],
  ['Elm St', '9 Elm Street', 'street'],
  ['Mill Lane / Elm Street', 'Elm St', 'street'],
  ['Ludwig-Jahn-Straße 27', 'Ludwig-Jahn-Str. 2', undefined],
  ['Jahnstraße 27', 'Ludwig-Jahn-Str. 27', undefined],
  ['Zülpicher Platz 3a', 'Zülpicher Platz 3b', undefined],
  ['Zülpicher Platz 3', 'Zülpicher Straße 3', undefined],
  ['Platz der Republik 1', 'Pariser Platz 1', undefined],
  ['Allee der Kosmonauten 5', 'Frankfurter Allee 5', undefined],
  ['5 St John’s Close', '5 High St', undefined],
  ['Straße des 17. Juni 135', 'Straße des 17. Juni 100', undefined],
  ['Straße des 17. Juni 135', 'Str. des 17. Juni 135, Berlin', 'address'],
  ['Platz der Republik', 'Pl. der Republik 1', 'street'],
  ['Ateneum, Helsinki', 'Kiasma, Helsinki', undefined],
  ['', '', undefined],
])('“%s” and “%s” share: %s', (one, other, closeness) => {
  expect([closenessTo(one)(other), closenessTo(other)(one)]).toEqual([closeness, closeness]);
});

describe('a city’s answers', () => {
  const draft = { description: 'A hole', address: '', point: { lat: 50, lon: 7 } };
  const SENT = { draft, at: Date.parse('2030-01-01') };
  const LIST = { is: 'unknown', gaveList: true };
  test.each([
    [
      200,
      '[{"service_request_id":293944,"service_notice":"Thanks"}]',
      { is: 'received', number: '293944', notice: 'Thanks' },
    ],
    [201, '{"service_requests":[{"token":"12"}]}', { is: 'accepted', token: '12' }],
    [
      200,
      '\uFEFF<?xml version="1.0"?>\r\n<service_requests><request><token>12</token></request></service_requests>',
      { is: 'accepted', token: '12' },
    ],
    [
      403,
      '<errors><error><code>403</code><description>Bad key</description></error></errors>',
      { is: 'refused', reason: 'Bad key' },
    ],
    [200, '[]', { is: 'unknown' }],
    [408, '', { is: 'unknown', status: 408 }],
    [504, '[{"service_request_id":1}]', { is: 'unknown', status: 504 }],
    [429, 'Slow down', { is: 'busy', reason: 'HTTP 429' }],
    [503, '[{"code":503,"description":"Back at 6"}]', { is: 'busy', reason: 'Back at 6' }],
    [503, '<html>Unavailable</html>', { is: 'unknown', status: 503 }],
    [200, '[{"code":400,"description":"No place"}]', { is: 'refused', reason: 'No place' }],
    [500, '[{"code":"401","description":"Bad key"}]', { is: 'refused', reason: 'Bad key' }],
    [
      200,
      '[{"service_request_id":7,"description":"Potholes: A hole"}]',
      { is: 'received', number: '7', notice: '' },
    ],
    [200, '[{"service_request_id":7,"description":"Graffiti"}]', LIST],
    [200, '[{"service_request_id":7,"lat":51,"long":7}]', LIST],
    [200, '[{"service_request_id":7,"requested_datetime":"2029-12-01T10:00:00Z"}]', LIST],
    [200, '[{"service_request_id":7},{"service_request_id":8}]', LIST],
  ])('%i %s', (status, body, outcome) =>
    expect(readOutcome({ status, body }, SENT)).toEqual(outcome),
  );

  test.each([
    ['open', false, ''],
    ['CLOSED', true, ''],
    ['fixed', true, 'fixed'],
    ['fixed - council', true, 'fixed - council'],
    ['not_councils_responsibility', true, 'not councils responsibility'],
    ['action_scheduled', false, 'action scheduled'],
    ['reopen', false, 'reopen'],
  ])('the status %s', (status, isClosed, note) =>
    expect(unwrap(readRequests(JSON.stringify([{ service_request_id: 1, status }])))).toMatchObject(
      [{ isClosed, note }],
    ),
  );

  test('junk never throws, and a web page is no list', () => {
    const readers = [readServices, readAttributes, readRequests];
    fc.assert(
      fc.property(fc.oneof(fc.json(), fc.string()), (body) =>
        readers.every((read) => 'ok' in read(body)),
      ),
      { seed: 1, numRuns: 200 },
    );
    for (const read of readers)
      expect(read('<html><body>Log in</body></html>')).toMatchObject({ code: 'city_unreadable' });
  });

  describe.skipIf(lacks('Cologne’s requests'))('from Cologne', () => {
    test.each(REAL_REQUEST_FILES)('%s reads whole, and the same as XML', (name) => {
      const body = readFileSync(sharedData(name), 'utf8');
      const reports = unwrap(readRequests(body));
      expect(reports).toHaveLength(JSON.parse(body).length);
      expect(
        reports.filter(
          ({ point, at, address, note }) => !point || !at || !address || /<\w/.test(note),
        ),
      ).toEqual([]);
      expect(unwrap(readRequests(xmlOf('service_requests', JSON.parse(body))))).toEqual(reports);
    });
  });
});
