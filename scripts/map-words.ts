// Writes what OpenStreetMap's editors call cuisines, diets and features, in English and German.
// Run it after updating @openstreetmap/id-tagging-schema: npx tsx scripts/map-words.ts
import { readFileSync, writeFileSync } from 'node:fs';

interface Translation {
  readonly fields: Record<string, { label: string; options?: Record<string, string> }>;
  readonly presets: Record<string, { name: string; aliases?: string[] }>;
}

const SCHEMA = new URL('../node_modules/@openstreetmap/id-tagging-schema/dist/', import.meta.url);
const OUTPUT = new URL('../domain/kinds/place/parser/map-words.json', import.meta.url);

/** Yes-or-no fields. Only their labels are taken, since their search terms are far too loose. */
const FEATURES =
  'air_conditioning changing_table delivery highchair indoor_seating internet_access outdoor_seating takeaway wheelchair';

/** The schema's German for pescetarian is "meatless", which asks for vegetarian food. */
const MISLEADING = ['Fleischlos'];

const read = <Content>(path: string): Content =>
  JSON.parse(readFileSync(new URL(path, SCHEMA), 'utf8'));

const presets = read<Record<string, { tags: Record<string, string> }>>('presets.json');
const words: Record<'cuisines' | 'diets' | 'features', Record<string, string[]>> = {
  cuisines: {},
  diets: {},
  features: {},
};

function add(sort: keyof typeof words, value: string, names: readonly string[]): void {
  const all = [...(words[sort][value] ?? []), ...names];
  words[sort][value] = [...new Set(all)].filter((name) => !MISLEADING.includes(name));
}

for (const locale of ['en', 'de']) {
  const file = read<Record<string, { presets: Translation }>>(`translations/${locale}.json`);
  const { fields, presets: names } = file[locale]!.presets;
  for (const [value, name] of Object.entries(fields.cuisine!.options!))
    add('cuisines', value, [name]);
  for (const [value, name] of Object.entries(fields.diet_multi!.options!))
    add('diets', value, [name]);
  for (const key of FEATURES.split(' ')) add('features', key, [fields[key]!.label]);
  for (const [id, { name, aliases = [] }] of Object.entries(names)) {
    const cuisine = presets[id]?.tags.cuisine;
    // "Pizzeria" is a word of its own. "Greek Restaurant" is two that are known already.
    const single = [name, ...aliases].filter((each) => !/[ -]/.test(each));
    if (cuisine && words.cuisines[cuisine]) add('cuisines', cuisine, single);
  }
}
writeFileSync(OUTPUT, `${JSON.stringify(words)}\n`);
