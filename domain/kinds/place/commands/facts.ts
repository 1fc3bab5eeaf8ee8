import * as v from 'valibot';
import { isUndecided } from '../../../commands/command.ts';
import { ok, refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { priceIn } from '../facts/amounts.ts';
import { answerTo, featureFor } from '../facts/answers.ts';
import { factFields, type FactField } from '../facts/place-facts.ts';
import { openStreetMapLink } from '../facts/provenance.ts';
import { factsWorthChecking } from '../facts/worth-checking.ts';
import { DISPUTED, KeySchema, ValueSchema } from '../terms.ts';
import { placeWithId } from '../world.ts';
import { entryRecord, OptionSchema, placeCommand, unknownPlace } from './place-command.ts';

export const attestFact = placeCommand({
  name: 'attest_fact',
  input: v.strictObject({
    option: OptionSchema,
    fact: v.pipe(
      KeySchema,
      v.description('Its key, such as wheelchair, diet:vegan, cuisine, price or opening_hours.'),
    ),
    value: v.pipe(
      ValueSchema,
      v.description(
        'yes, no or limited; or text such as "12-18 €". Empty takes your person’s report back.',
      ),
    ),
  }),
  tool: {
    description:
      'Confirm or correct a fact about a place, from what your person saw or was told there. Never guess. Everyone sees it with their name and the date, so it can hint at a private need. If members disagree, it is disputed and counts as unverified. Approvals of that place are asked for again.',
  },
  run(context, { option, fact, value }) {
    const { world } = context.decision.scene;
    const place = placeWithId(option, world);
    if (!place) return unknownPlace();
    const fields = factFields(world);
    const field = fields.find(({ key }) => key === fact);
    if (!field) {
      return refuse(
        'unknown_fact',
        say('“{fact}” is not a fact that Parley keeps. It keeps {keys}.', {
          fact,
          keys: fields.slice(0, 40).map(({ key }) => key),
        }),
      );
    }
    // A confirmation repeats what is there, which may be "terrace" where another member says "yes".
    const answer = answerTo(value, featureFor(fact));
    const said = (field.isFeature && PLAIN_ANSWERS.get(answer)) || value;
    return (
      (value && faultIn(said, field)) ||
      ok({
        records: [entryRecord(context, { type: 'fact', place: option, key: fact, value: said })],
        reply: ({ decision }) => ({
          disputed: placeWithId(option, decision.scene.world)?.tags.get(fact) === DISPUTED,
          fixInOpenStreetMap: openStreetMapLink(place),
          counts: decision.counts,
        }),
      })
    );
  },
});

export const listOpenFacts = placeCommand({
  name: 'list_open_facts',
  input: v.strictObject({}),
  tool: {
    description:
      'The places whose unknown facts would help the group most if someone checked them, judged by shared needs only. Report answers with attest_fact.',
    readOnly: true,
    untrustedContent: true,
  },
  when: isUndecided,
  run: () =>
    ok({
      reply: ({ decision }) => ({
        places: factsWorthChecking(decision).map(({ option, facts }) => {
          const { id, name } = decision.scene.world.places[option]!;
          return { option: id, name: name.slice(0, 80), facts: facts.map(({ key }) => key) };
        }),
      }),
    }),
});

const PLAIN_ANSWERS = new Map([
  ['yes', 'yes'],
  ['no', 'no'],
  ['partly', 'limited'],
]);

function faultIn(value: string, { key, isFeature }: FactField): Refusal | undefined {
  if (isFeature && ![...PLAIN_ANSWERS.values()].includes(value)) {
    return refuse('bad_value', say('This fact is answered with yes, no or limited.'));
  }
  if (key === 'price' && !priceIn(value))
    return refuse(
      'bad_value',
      say('A price is an amount or a range, such as “12 €” or “10–20 €”.'),
    );
}
