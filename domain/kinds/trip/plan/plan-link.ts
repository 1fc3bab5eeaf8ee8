import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { decompress } from '../../../files/decompress.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { LONGEST_TITLE } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { ItemSchema, type Item } from '../catalogue/item.ts';
import { faultInSettings, SettingsSchema, settingsOn, type Settings } from '../terms.ts';
import { MOST_PLANNED } from '../types.ts';

const MOST_BYTES = 1_000_000;

/** Lets a calendar tell that a file is a later one of the same trip. */
const EditionSchema = v.object({
  trip: v.pipe(v.string(), v.maxLength(64)),
  sequence: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9)),
});

const SharedPlanSchema = v.object({
  version: v.literal(1),
  edition: v.optional(EditionSchema),
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  ...v.pick(SettingsSchema, ['currency', 'firstDay', 'lastDay']).entries,
  party: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1000)),
  items: v.pipe(v.array(ItemSchema), v.maxLength(MOST_PLANNED)),
});

export interface SharedPlan {
  readonly edition?: v.InferOutput<typeof EditionSchema> | undefined;
  readonly title: string;
  readonly settings: Settings;
  readonly party: number;
  readonly items: readonly Item[];
}

/** The plan itself, for a link's fragment. It has no key, name, need, tag or contribution. */
export async function writePlanLink({
  edition,
  title,
  settings,
  party,
  items,
}: SharedPlan): Promise<string> {
  const { currency, firstDay, lastDay } = settings;
  const shared: v.InferOutput<typeof SharedPlanSchema> = {
    version: 1,
    edition,
    title,
    currency,
    firstDay,
    lastDay,
    party,
    items: items.map((item, at) => ({ ...item, id: `${at}`, tags: [], capacity: undefined })),
  };
  const packed = new Blob([JSON.stringify(shared)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  return toBase64UrlEncoded(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export async function readPlanLink(fragment: string): Promise<Result<SharedPlan>> {
  const broken = refuse(
    'bad_link',
    say('This link is cut off, or is not one to a plan. Ask for it again.'),
  );
  try {
    const bytes = await decompress(fromBase64UrlEncoded(fragment), 'deflate', MOST_BYTES);
    if (!bytes.ok) return broken;
    const { edition, title, party, items, currency, firstDay, lastDay } = v.parse(
      SharedPlanSchema,
      JSON.parse(new TextDecoder().decode(bytes.value)),
    );
    const settings = { ...settingsOn(firstDay), lastDay, currency };
    return faultInSettings(settings) ? broken : ok({ edition, title, settings, party, items });
  } catch {
    return broken;
  }
}
