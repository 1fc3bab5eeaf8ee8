import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import type { Answer } from '../draft.ts';
import type { Problem } from '../duplicates.ts';
import { categoryIn, timesNamed } from '../wording/categories.ts';
import { likeness, wordingApartFrom, wordingOf } from '../wording/likeness.ts';
import { heard } from '../../../language/lookup/word-patterns.ts';
import type { Attribute, Service } from './readers.ts';

const LEAST_FIT = 0.3;

export interface GivenAnswer {
  readonly code: string;
  readonly values: readonly string[];
}

/** The service that fits best, unless none does or two do equally. */
export function serviceFor(
  { description, category, address }: Problem,
  services: readonly Service[],
): Service | undefined {
  // Or a bench in the street would go to “Street lights”.
  const wording = wordingApartFrom(`${address} street straße`, description);
  const [best, next] = services
    .map((service) => {
      const words = `${service.name} ${service.keywords}`;
      const isOfCategory = category !== undefined && categoryIn(words) === category;
      // Among a category's services, the general one has most of its words.
      const byCategory = isOfCategory ? 1 + timesNamed(category, heard(words)) / 100 : 0;
      return { service, fit: byCategory + likeness(wording, wordingOf(words)) };
    })
    .sort((a, b) => b.fit - a.fit);
  return best && best.fit >= LEAST_FIT && best.fit !== next?.fit ? best.service : undefined;
}

/** Checks answers against the city's questions. A choice may be given by its key or its name. */
export function answersTo(
  attributes: readonly Attribute[],
  given: readonly GivenAnswer[],
): Result<Answer[]> {
  const answers: Answer[] = [];
  const stray = given.find(
    ({ code }) => !attributes.some((each) => each.code === code && each.type !== 'note'),
  );
  if (stray)
    return refuse(
      'unknown_question',
      say('The city does not ask “{code}” here. Leave it out.', { code: stray.code }),
    );

  for (const attribute of attributes) {
    const { code, label, type } = attribute;
    const typed =
      given.findLast((each) => each.code === code)?.values.filter((text) => text.trim()) ?? [];
    const values = typed.flatMap((text) => valueFor(attribute, text.trim()) ?? []);
    if (values.length < typed.length || (values.length > 1 && type !== 'many'))
      return misfit(attribute);
    if (values.length > 0) answers.push({ code, label, values, isList: type === 'many' });
  }
  return ok(answers);
}

function valueFor(
  { type, choices }: Attribute,
  text: string,
): Answer['values'][number] | undefined {
  if (type === 'one' || type === 'many')
    return (
      choices.find(({ key }) => key === text) ??
      choices.find(({ name }) => plain(name) === plain(text))
    );
  if (type === 'number' && !/^-?\d+(\.\d+)?$/.test(text)) return undefined;
  const isMoment = /^\d{4}-\d\d-\d\dT[\d:.]{5,12}(Z|[+-]\d\d:\d\d)$/.test(text) && Date.parse(text);
  return type === 'datetime' && !isMoment ? undefined : { key: text, name: text };
}

function misfit({ label, type, choices }: Attribute): Result<never> {
  const names = choices
    .map(({ name }) => name)
    .slice(0, 12)
    .join(', ');
  const message = {
    one: say('“{label}” takes one of these: {names}.', { label, names }),
    many: say('“{label}” takes any of these: {names}.', { label, names }),
    number: say('“{label}” takes one number, such as 12 or 2.5.', { label }),
    datetime: say('“{label}” takes one date and time, such as 2030-05-17T09:30Z.', { label }),
  }[type as string];
  return refuse('invalid_answer', message ?? say('“{label}” takes one answer.', { label }));
}

export function unansweredOf(
  attributes: readonly Attribute[],
  answers: readonly Answer[],
): Attribute[] {
  return attributes.filter(
    ({ code, isRequired }) => isRequired && !answers.some((each) => each.code === code),
  );
}
