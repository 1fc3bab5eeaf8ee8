import { shortDigestOf } from '../records/digest.ts';
import { say } from '../words/phrase.ts';
import type { OptionList } from './options.ts';

/** The options of a catalogue that members edit. `edition` changes with every edit. */
export function optionsNamed(
  items: readonly { readonly id: string; readonly name: string }[],
  edition: string,
): OptionList {
  const positions = new Map(items.map(({ id }, at) => [id, at]));
  return {
    size: items.length,
    idAt: (option) => items[option]!.id,
    positionOf: (id) => positions.get(id) ?? -1,
    labelAt: (option) => say('{name}', { name: items[option]!.name }),
    stampAt: (option) => shortDigestOf(items[option]),
    edition: shortDigestOf(edition),
    amended: [],
  };
}
