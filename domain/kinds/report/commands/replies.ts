import * as v from 'valibot';
import { commandsOf, type Context, type Reply } from '../../../commands/command.ts';
import { render } from '../../../words/language.ts';
import type { Phrase } from '../../../words/phrase.ts';
import { hazardsOf } from '../alarm.ts';
import { questionsAbout, type Draft } from '../draft.ts';
import { asksTheCity, type Changes, type Drafter } from '../drafting.ts';
import type { Known } from '../duplicates.ts';
import { ReportIdSchema } from '../entries.ts';
import { emergencyNumberIn, guidanceFor, safetyQuestionWith } from '../guidance.ts';
import { cityApiAt } from '../open311/city-api.ts';
import type { ReportTypes } from '../types.ts';

export type ReportContext = Context<ReportTypes>;

export const reportCommand = commandsOf<ReportTypes>();

export const WhichReport = v.optional(
  v.pipe(ReportIdSchema, v.description('A report’s id. By default, your person’s latest.')),
);

const MOST_CHOICES = 12;

export function drafterIn(
  { decision, caller, server, pause }: ReportContext,
  changes: Changes = {},
): Drafter {
  const cityApi = cityApiAt(server);
  const forms = asksTheCity(changes) ? cityApi : cityApi.hurried(pause);
  return { scene: decision.scene, caller, forms };
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function inWords(phrases: readonly Phrase[], { language }: ReportContext): string {
  return phrases.map((phrase) => render(phrase, language)).join(' ');
}

export async function emergencyNumberFor({ server, zone }: ReportContext): Promise<string> {
  return (await cityApiAt(server).setUp()).emergencyNumber ?? emergencyNumberIn(zone);
}

export async function guidanceIn(context: ReportContext, draft: Draft): Promise<Phrase[]> {
  return guidanceFor(hazardsOf(draft), await emergencyNumberFor(context));
}

/** The guidance comes first, as an agent should pass it on before anything else. */
export async function draftReply(context: ReportContext, draft: Draft): Promise<Reply> {
  const { description, category, address, point, service, hazards } = draft;
  const guidance = await guidanceIn(context, draft);
  const safetyQuestion = safetyQuestionWith(await emergencyNumberFor(context));
  const choices = await choicesFor(context, draft);
  return {
    safety:
      hazards.length > 0 ? { hazards, tellYourPersonNow: inWords(guidance, context) } : undefined,
    fields: {
      description: clipped(description, 200),
      category,
      address: address || undefined,
      ...point,
      dangerous: draft.isDangerous,
      service: service?.code,
    },
    questions: questionsAbout(draft).map(({ field, words }) => ({
      field,
      ask: inWords(field === 'dangerous' ? safetyQuestion : [words], context),
      choices: choices.get(field),
    })),
    city:
      draft.isUnchecked &&
      'has not answered yet, and may have questions. Save the draft again for them',
  };
}

async function choicesFor(context: ReportContext, draft: Draft): Promise<Map<string, string[]>> {
  const forms = cityApiAt(context.server).hurried(context.pause);
  const services =
    draft.lacksService || draft.wanted.length > 0 ? await forms.services() : undefined;
  if (!services?.ok) return new Map();
  const service = services.value.find(({ code }) => code === draft.service?.code);
  if (!service) {
    const listed = services.value
      .slice(0, MOST_CHOICES)
      .map(({ code, name }) => `${code}: ${clipped(name, 40)}`);
    return new Map([
      [
        'service',
        [
          ...listed,
          ...(services.value.length > MOST_CHOICES ? ['More: list_city_services'] : []),
          'null: none fits, so keep it in the room',
        ],
      ],
    ]);
  }
  const attributes = await forms.attributesOf(service);
  const lists = attributes.ok ? attributes.value.filter(({ choices }) => choices.length > 0) : [];
  return new Map(
    lists.map(({ code, choices }) => [
      `answers.${code}`,
      choices.slice(0, MOST_CHOICES).map(({ name }) => name),
    ]),
  );
}

export function knownRow(
  { id, source, description, service, category, address, isClosed, isStopped }: Known,
  { decision }: ReportContext,
): Reply {
  return {
    report: id,
    source,
    text: clipped(description || (service ?? ''), 90),
    category,
    address: clipped(address, 60) || undefined,
    closed: isClosed || undefined,
    notSent: isStopped || undefined,
    backers: decision.scene.terms.backers.get(id)?.size || undefined,
  };
}
