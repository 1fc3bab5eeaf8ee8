import { plain } from '../../../words/plain.ts';

/** Each way to write a kind of street, and the one that is compared. */
const SHORT_FORMS: readonly [RegExp, string][] = [
  [/str(?:asse)?$/, 'str'],
  [/pl(?:atz|ace)?$/, 'pl'],
  [/^street$/, 'st'],
  [/^(?:saint|sankt)$/, 'st'],
  [/^road$/, 'rd'],
  [/^lane$/, 'ln'],
  [/^av(?:enue)?$/, 'ave'],
  [/^(?:drive|doktor)$/, 'dr'],
  [/^square$/, 'sq'],
  [/^boulevard$/, 'blvd'],
  [/^court$/, 'ct'],
];
const ENDS_A_NAME =
  /(?:str|pl|weg|gasse|allee|ring|damm|ufer|katu|tie)$|^(?:st|rd|ln|ave|dr|sq|blvd|ct|way)$/;
/** “27”, “27 a” or “25–27”. A postcode is longer, and “des 17. Juni” is part of a name. */
const HOUSE =
  /(?<![\p{L}\d]|\bdes )(\d{1,4})(?: ?([a-z])(?![\p{L}.]))?(?: ?[-–] ?(\d{1,4}))?(?![\p{L}\d])/iu;

interface Address {
  /** The words up to the end of the street's name. “Ludwig-Jahn-Str.” is one. */
  readonly words: readonly string[];
  readonly house:
    | { readonly from: number; readonly to: number; readonly letter: string }
    | undefined;
}

function wordsIn(text: string): string[] {
  const shortened = (word: string): string =>
    SHORT_FORMS.reduce((short, [long, form]) => short.replace(long, form), word);
  return text
    .split(/\s+/)
    .map((typed) =>
      plain(typed)
        .replace(/([aou])e(?!$)/g, '$1')
        .split(' ')
        .map(shortened)
        .join(''),
    )
    .filter(Boolean);
}

/** In “Platz der Republik” and “St John’s Close”, the kind of street begins the name. */
function streetIn(words: string[]): string[] {
  const last = words.findLastIndex((word) => ENDS_A_NAME.test(word));
  return last === 0 && ENDS_A_NAME.exec(words[0]!)!.index === 0 ? words : words.slice(0, last + 1);
}

/** A junction has two. The town and the district around them are left out. */
function addressesIn(text: string): Address[] {
  const parts = text
    .replace(/(?<=\p{L}{3}|\p{L}\.)(?=\d)/gu, ' ')
    .replace(/\b(?:Nr|No)\b\.? ?(?=\d)/gi, '')
    .replace(/, *(?=\d{1,4} ?[a-z]?\b *(?:,|$))/gi, ' ')
    .split(/[,;/&()]| (?:and|und|ecke) /i);
  return parts.flatMap((part): Address[] => {
    const number = HOUSE.exec(part);
    const before = wordsIn(part.slice(0, number?.index));
    const after = number ? wordsIn(part.slice(number.index + number[0].length)) : [];
    const words = [streetIn(before), streetIn(after), ...(number ? [before, after] : [])].find(
      (each) => each.length > 0,
    );
    const house = number && {
      from: Number(number[1]),
      to: Number(number[3] ?? number[1]),
      letter: number[2]?.toLowerCase() ?? '',
    };
    return words ? [{ words, house: house ?? undefined }] : [];
  });
}

/** Whether the last words of `long` spell all of `short`, however they are spaced. */
function endsWith(long: Address, short: Address): boolean {
  const name = short.words.join('');
  return long.words.some((_, at) => long.words.slice(at).join('') === name);
}

function closenessOf(one: Address, other: Address): Closeness {
  if (!endsWith(one, other) && !endsWith(other, one)) return undefined;
  const [a, b] = [one.house, other.house];
  if (!a || !b) return 'street';
  const isOtherDoor = a.letter && b.letter && a.letter !== b.letter;
  return a.from <= b.to && b.from <= a.to && !isOtherDoor ? 'address' : undefined;
}

/** `street`: one of the two has no house number. */
export type Closeness = 'address' | 'street' | undefined;

/** Compares any number of others with this one, however each is abbreviated. */
export function closenessTo(address: string): (other: string) => Closeness {
  const ours = addressesIn(address);
  const spelled = (text: string): string => ` ${wordsIn(text).join(' ')} `;
  const landmark = spelled(address.split(',')[0]!);
  return (other) => {
    if (ours.length === 0)
      return landmark.trim() && spelled(other).includes(landmark) ? 'address' : undefined;
    const found = addressesIn(other).flatMap((theirs) =>
      ours.map((each) => closenessOf(each, theirs)),
    );
    return found.includes('address') ? 'address' : found.find(Boolean);
  };
}

export function isSameAddress(one: string, other: string): boolean {
  return (one !== '' && plain(one) === plain(other)) || closenessTo(one)(other) === 'address';
}
