import { readJson } from '../../../files/json.ts';
import { readXml, type XmlElement } from '../../../files/xml.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';

const LISTS = ['services', 'service_requests', 'attributes', 'values', 'errors', 'error_messages'];
const ENTITIES = new Map(
  Object.entries({ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }),
);

export const UNREADABLE = refuse(
  'city_unreadable',
  say('The city’s answer could not be read. Try again later.'),
);

/** An answer in either format, as the value that its JSON would be. */
export function readAnswer(body: string): Result<unknown> {
  const text = body.trim();
  if (!text.startsWith('<')) {
    const value = readJson(text);
    return value.ok ? value : UNREADABLE;
  }
  let root: XmlElement | undefined;
  const read = readXml(
    [text],
    [...LISTS, 'service_definition'],
    (element) => void (root ??= element),
  );
  return read.ok && root ? ok(valueOf(root)) : UNREADABLE;
}

function valueOf({ name, children, text }: XmlElement): unknown {
  if (LISTS.includes(name)) return children.map(valueOf);
  if (children.length === 0) return text;
  return Object.fromEntries(children.map((child) => [child.name, valueOf(child)]));
}

/** Cities write their notes in HTML. The result is only ever shown as text. */
export function withoutMarkup(html: string): string {
  return html
    .replace(/<\/?[a-z][^<>]*>/gi, ' ')
    .replace(/&(#\d{1,5}|\w{2,4});/g, (entity, name: string) =>
      name.startsWith('#')
        ? String.fromCodePoint(Number(name.slice(1)))
        : (ENTITIES.get(name) ?? entity),
    )
    .replace(/\s+/g, ' ')
    .trim();
}
