import type { Point } from '../../geo/point.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import { alarmAfter } from './alarm.ts';
import { LONGEST_ADDRESS, type Draft } from './draft.ts';
import type { CityApi } from './open311/city-api.ts';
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
  readonly service?: string | undefined;
  readonly answers?: readonly GivenAnswer[] | undefined;
}

export interface Drafter {
  readonly scene: ReportScene;
  readonly caller: 'person' | 'agent';
  /** Without it, the city is left out. */
  readonly cityApi: CityApi | undefined;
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
  'city' | 'service' | 'answers' | 'wanted' | 'lacksService' | 'isUnchecked'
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
    { ...before, description, category },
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

async function cityPartOf(
  draft: Draft,
  hasNewCategory: boolean,
  changes: Changes,
  { scene, cityApi }: Drafter,
): Promise<Result<CityPart>> {
  const city = scene.terms.isSample ? undefined : (await cityApi?.setUp())?.city;
  const none = {
    city,
    service: undefined,
    answers: [],
    wanted: [],
    lacksService: false,
    isUnchecked: undefined,
  };
  const isAsked = changes.service !== undefined || Boolean(changes.answers?.length);
  if (!city || !cityApi)
    return isAsked
      ? refuse('no_city', say('No city is set up here. Leave out the service and its answers.'))
      : ok(none);

  const before = draft.city?.id === city.id ? draft : none;
  const services = await cityApi.services();
  // Offline, what is known stays. The rest is checked before the report leaves.
  const { service: had, answers: kept, wanted, lacksService, isUnchecked } = before;
  if (!services.ok) {
    if (isAsked) return services;
    // The old category's service would take it to the wrong department.
    return had && !hasNewCategory
      ? ok({ city, service: had, answers: kept, wanted, lacksService, isUnchecked })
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
  const attributes = await cityApi.attributesOf(service);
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
