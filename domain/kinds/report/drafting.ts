import type { Point } from '../../geo/point.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { City } from '../../wire/open311.ts';
import { say } from '../../words/phrase.ts';
import { alarmAfter } from './alarm.ts';
import { LONGEST_ADDRESS, type Draft } from './draft.ts';
import type { CityForms } from './open311/city-api.ts';
import { answersTo, serviceFor, unansweredOf, type GivenAnswer } from './open311/services.ts';
import type { ReportScene } from './types.ts';
import { categoryIn, type Category } from './wording/categories.ts';
import { hazardsIn, type Hazard } from './wording/hazards.ts';
import { landmarkIn, whereaboutsIn, type Whereabouts } from './wording/whereabouts.ts';

/** What a person or their agent says. All else is kept from the version before, or worked out. */
export interface Changes {
  readonly description?: string | undefined;
  readonly category?: Category | undefined;
  readonly address?: string | undefined;
  /** `null` takes the position away. */
  readonly point?: Point | null | undefined;
  readonly landmark?: string | undefined;
  readonly dangerous?: boolean | undefined;
  /** `null` says that none fits. */
  readonly service?: string | null | undefined;
  /** `null` takes it away. */
  readonly email?: string | null | undefined;
  readonly answers?: readonly GivenAnswer[] | undefined;
}

export interface Drafter {
  readonly scene: ReportScene;
  readonly caller: 'person' | 'agent';
  /** Without it, the city is left out. */
  readonly forms: CityForms | undefined;
}

const USUAL_CATEGORIES: Readonly<Record<Hazard, Category>> = {
  gas: 'mains',
  electric: 'mains',
  fire: 'other',
  collapse: 'building',
  flood: 'drain',
  traffic: 'road',
  hole: 'road',
  injury: 'other',
  other: 'other',
};

type CityPart = Pick<
  Draft,
  'city' | 'service' | 'answers' | 'wanted' | 'lacksService' | 'isUnchecked' | 'fitsNoService'
>;

export function blankDraft(author: string, name: string): Draft {
  return {
    author,
    name,
    description: '',
    address: '',
    hazards: [],
    answers: [],
    wanted: [],
    lacksService: false,
  };
}

export async function redraft(
  before: Draft,
  changes: Changes,
  drafter: Drafter,
): Promise<Result<Draft>> {
  const description = changes.description ?? before.description;
  const wasGuessed = before.category === guessCategory(before.description);
  const category =
    changes.category ?? (wasGuessed ? guessCategory(description) : undefined) ?? before.category;
  const place = placeOf(before, changes, drafter);
  if (!place.ok) return place;
  const forCity = await cityPartOf(
    { ...before, description, category, ...place.value },
    category !== before.category,
    changes,
    drafter,
  );
  if (!forCity.ok) return forCity;

  const words = { description, answers: forCity.value.answers };
  return ok({
    ...before,
    description,
    category,
    ...place.value,
    ...forCity.value,
    email:
      forCity.value.city && changes.email !== null ? (changes.email ?? before.email) : undefined,
    ...alarmAfter(before, words, changes.dangerous, drafter.caller),
  });
}

/** Someone who reports a hazard should have as few questions to answer as can be. */
function guessCategory(description: string): Category | undefined {
  const [hazard] = hazardsIn(description);
  return categoryIn(description) ?? (hazard && USUAL_CATEGORIES[hazard]);
}

function placeOf(
  before: Draft,
  changes: Changes,
  { scene }: Drafter,
): Result<Pick<Draft, 'address' | 'point'>> {
  const { region } = scene.world;
  const { landmark: name, description = '' } = changes;
  // With no map to look it up on, its name still tells a reader where to go.
  const named: Whereabouts | undefined = name ? { address: name } : undefined;
  const landmark = name && region ? landmarkIn(name, region) : named;
  if (name && !landmark)
    return refuse(
      'unknown_landmark',
      say('No one place here is called “{name}”. Give an address or a position.', { name }),
    );

  const isPlaced =
    landmark || changes.point || changes.address !== undefined || before.point || before.address;
  const found = isPlaced ? landmark : whereaboutsIn(description, region);
  return ok({
    address: (changes.address ?? found?.address ?? before.address).slice(0, LONGEST_ADDRESS),
    point: changes.point === null ? undefined : (changes.point ?? found?.point ?? before.point),
  });
}

/** Such changes can be checked only against the city's own form. */
export function asksTheCity({ service, answers }: Changes): boolean {
  return typeof service === 'string' || Boolean(answers?.length);
}

/** No city announces that it needs an e-mail address. A room learns it from the first refusal. */
function asKnownIn({ terms }: ReportScene, city: City | undefined): City | undefined {
  const wasRefusedForIt = [...terms.reports.values()].some(
    ({ draft, outcome }) =>
      draft.city?.id === city?.id &&
      !draft.email &&
      outcome?.is === 'refused' &&
      /\b(?:e-?mail|auth?or\b)/i.test(outcome.reason.replace(/\be-?mail (?:us|to)\b/gi, '')),
  );
  return city && wasRefusedForIt ? { ...city, needsEmail: true } : city;
}

async function cityPartOf(
  draft: Draft,
  hasNewCategory: boolean,
  changes: Changes,
  { scene, forms }: Drafter,
): Promise<Result<CityPart>> {
  const city = scene.terms.isSample ? undefined : asKnownIn(scene, (await forms?.setUp())?.city);
  const none = {
    city,
    service: undefined,
    answers: [],
    wanted: [],
    lacksService: false,
    isUnchecked: undefined,
    fitsNoService: undefined,
  };
  const isAsked = asksTheCity(changes);
  if (!city || !forms)
    return isAsked
      ? refuse('no_city', say('No city is set up here. Leave out the service and its answers.'))
      : ok(none);

  if (changes.service === null || (draft.fitsNoService && !isAsked && !hasNewCategory))
    return ok({ ...none, city: undefined, fitsNoService: true });

  const before = draft.city?.id === city.id ? draft : none;
  const services = await forms.services();
  // Offline, what is known stays. The rest is checked before the report leaves.
  const { service: had, answers: kept, wanted, lacksService, isUnchecked } = before;
  if (!services.ok) {
    if (isAsked) return services;
    // The old category's service would take it to the wrong department.
    return had && !hasNewCategory
      ? ok({ ...none, service: had, answers: kept, wanted, lacksService, isUnchecked })
      : ok({ ...none, isUnchecked: true });
  }

  const code = changes.service ?? (hasNewCategory ? undefined : had?.code);
  const named = services.value.find((each) => each.code === code);
  if (changes.service !== undefined && !named)
    return refuse(
      'unknown_service',
      say('The city has no service “{code}”. Choose one that it lists.', { code: changes.service }),
    );
  const service = named ?? serviceFor(draft, services.value);
  if (!service) return ok({ ...none, lacksService: true });

  const chosen = { ...none, service: { code: service.code, name: service.name } };
  const earlier = service.code === had?.code ? kept : [];
  const attributes = await forms.attributesOf(service);
  if (!attributes.ok)
    return changes.answers?.length
      ? attributes
      : ok({ ...chosen, answers: earlier, isUnchecked: true });
  const stillAsked = earlier
    .map(({ code: asked, values }) => ({ code: asked, values: values.map(({ key }) => key) }))
    .filter((answer) => answersTo(attributes.value, [answer]).ok);
  const answers = answersTo(attributes.value, [...stillAsked, ...(changes.answers ?? [])]);
  if (!answers.ok) return answers;
  const missing = unansweredOf(attributes.value, answers.value).slice(0, 50);
  return ok({
    ...chosen,
    answers: answers.value,
    wanted: missing.map((each) => ({ code: each.code, label: each.label })),
  });
}
