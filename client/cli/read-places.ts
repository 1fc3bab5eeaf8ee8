import { countsOf } from '@parley/domain/eligibility/tally.ts';
import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import type { Facet } from '@parley/domain/decision/needs.ts';
import { hasPosition } from '@parley/domain/geo/point.ts';
import { CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { noteOnPositions } from '@parley/domain/kinds/place/readers/findings.ts';
import { PLACE_LIST } from '@parley/domain/kinds/place/readers/place-table.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { sceneAlone } from '@parley/domain/kinds/place/scene-alone.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import type { Line } from '@parley/domain/tables/lines.ts';
import { noteOnPassing } from '@parley/domain/tables/preview.ts';
import { openTable } from '@parley/domain/tables/source.ts';
import { render, spell } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { systemZone } from '../session/system.ts';
import { readNeeds } from './read-needs.ts';
import { answersIn, type TableFlags } from './read-table.ts';
import type { GivenFile, Report } from './report.ts';

interface Flags extends TableFlags {
  readonly need?: readonly string[];
  readonly 'look-for'?: readonly string[];
  readonly language?: string;
}

export async function readPlaces(
  { name, bytes }: GivenFile,
  flags: Flags,
): Promise<Result<Report>> {
  const language = LANGUAGES.find(
    ({ locale }) => locale === (flags.language ?? 'en').split('-')[0],
  );
  if (!language)
    return refuse(
      'usage',
      say('The languages are {names}.', { names: LANGUAGES.map(({ locale }) => locale) }),
    );
  const known = CATEGORIES.map(({ id }) => id);
  const categories = flags['look-for'];
  if (categories?.some((id) => !known.includes(id)))
    return refuse('usage', say('Parley can look for {names}.', { names: known }));

  const source = (flags.column ?? flags.sheet) ? await openTable(bytes) : undefined;
  const answers = source?.ok ? answersIn(flags, source.value, PLACE_LIST.fields) : source;
  if (answers?.ok === false) return answers;
  let passedOver: Line[] = [];
  const reading = await readRegion(bytes, {
    name,
    categories,
    zone: systemZone,
    answers: answers?.value,
    onTable(table) {
      passedOver = table.lines.filter(({ isHeading }) => isHeading);
    },
  });
  if (!reading.ok) return reading;
  const { region, skipped } = reading.value;
  const scene = sceneAlone(region);
  const needs = await readNeeds(flags.need ?? [], language, scene);
  if (!needs.ok) return needs;

  const { verdicts } = needs.value;
  const remaining = [...scene.world.places.keys()].filter(
    (at) => verdictAt(verdicts, at) !== 'out',
  );
  const json = {
    kind: 'places',
    total: verdicts.size,
    ...countsOf(verdicts),
    skipped: skipped.map((skip) => ({ ...skip, message: render(skip.message) })),
    passedOver: passedOver.map(({ number, cells }) => ({ row: number, cells })),
    withoutPosition: region.places.flatMap((place) => (hasPosition(place) ? [] : place.name)),
    facets: placeKind.needs!.facets(remaining, scene).map(spelledFacet),
    ...needs.value.json,
    source: region.source,
    bounds: scene.world.isOnMap ? scene.world.bounds : null,
  };

  const { credit, date } = region.source;
  const note = noteOnPositions(region.places);
  const lines = [
    [render(placeKind.options!.count(json.total)), credit, date].filter(Boolean).join(' · '),
    ...json.skipped.map(({ message }) => `Skipped: ${message}`),
    ...passedOver.map((line) => render(noteOnPassing(line))),
    ...(note ? [render(note)] : []),
    ...needs.value.lines,
    ...(json.needs.length > 0
      ? [
          `${json.unscreened > 0 ? 'May work' : 'Works'}: ${spell(json.works)} · unverified: ${spell(json.unverified)} · out: ${spell(json.out)}`,
        ]
      : []),
    '',
    ...json.facets.map(
      ({ name: facet, unknown, suggestions }) =>
        `${facet} (${spell(unknown)} unknown): ${suggestions.map(({ words, works }) => `${words === facet ? 'yes' : words} ${spell(works)}`).join(', ') || 'none'}`,
    ),
  ];
  return ok({ json, lines });
}

function spelledFacet({ name, unknown, suggestions }: Facet): {
  name: string;
  unknown: number;
  suggestions: { words: string; works: number }[];
} {
  return {
    name: render(name),
    unknown,
    suggestions: suggestions.map(({ words, works }) => ({ words: render(words), works })),
  };
}
