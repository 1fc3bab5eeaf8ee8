import {
  allAnswering,
  isThin,
  setAnswer,
  type Verdict,
  type Verdicts,
} from '../eligibility/verdicts.ts';
import type { Kind } from '../decision/kind.ts';
import type { OptionList } from '../decision/options.ts';
import type { Scene } from '../decision/scene.ts';
import { verdictsCovered, vetoVerdicts, type Coverage } from '../privacy/coverage.ts';
import { privateNeedIn, type Effect } from '../privacy/effect.ts';
import { canonical, shortDigestOf } from '../records/digest.ts';
import { checkedTest } from '../room/decisions/apply.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import { sharedNeedsOf, type Standing } from '../room/decisions/consent.ts';
import type { Slot } from '../room/ledger.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { KnownNeed, Seen } from './decision-state.ts';
import { verdictsOfRule } from './verdict-cache.ts';
import { countOf } from '../eligibility/bitset.ts';
import type { Nameless } from '../privacy/shown.ts';
import type { PersonalNotes } from './personal-notes.ts';
import type { MemberId } from '../records/ids.ts';

/** What it takes to give a need its verdicts and its words. */
export interface Setting {
  readonly kind: Kind;
  readonly scene: Scene;
  readonly options: OptionList;
}

export async function verdictsOfTest(
  { kind, scene, options }: Setting,
  test: NeedTest,
  told: Coverage = { answers: [] },
): Promise<Verdicts> {
  if (test.by === 'rule') return verdictsOfRule(kind, test.rule, scene.world);
  if (test.by === 'veto') return vetoVerdicts(options, test.option);
  if (test.by === 'agent') return verdictsCovered(options, told);
  // A person did not go by the facts, so their answers outlast a change to them.
  const verdicts = allAnswering(options.size, 'unverified');
  for (const [id, , verdict] of told.answers) setAnswer(verdicts, options.positionOf(id), verdict);
  return verdicts;
}

/**
 * A question becomes a rule once the options can answer it, unless people have begun to. Nothing is
 * written, so no digest changes, and its owner need not be there.
 */
export async function testAsRead(
  { kind, scene }: Setting,
  { text, test, told }: { text: string; test: NeedTest; told?: Coverage | undefined },
): Promise<NeedTest> {
  if (test.by !== 'people' || test.isFragment || told?.answers.length) return test;
  const [rule, another] = (await kind.needs?.readAgain?.(text, scene)) ?? [];
  return rule && !another ? { by: 'rule', rule } : test;
}

/** The form of a test that others may learn of. */
export function concealedTest(kind: Kind, test: NeedTest): NeedTest {
  return test.by === 'rule' && kind.needs?.conceal
    ? { by: 'rule', rule: kind.needs?.conceal(test.rule) }
    : test;
}

export function labelOfTest(
  { kind, scene, options }: Setting,
  test: NeedTest,
  text: string,
): Phrase {
  if (test.by === 'rule') return kind.needs!.describeRule(test.rule, scene);
  if (test.by === 'people') return say('“{text}”', { text });
  if (test.by === 'agent') return say('Known only to your agent');
  const option = options.positionOf(test.option);
  return say('Not {option}', { option: option < 0 ? text : options.labelAt(option) });
}

/** Among fewer options, a fact that all of them lack is a gap, and no sign that there is no data. */
const FEWEST_FOR_A_QUESTION = 5;

/**
 * Whether no data can check it. A rule can be such a need too, as a walk is without streets, but
 * not where an option has the fact and it is only unclear.
 */
export function isQuestion(
  { kind, scene }: Pick<Setting, 'kind' | 'scene'>,
  test: NeedTest,
  { size, unverified }: Verdicts,
): boolean {
  if (test.by !== 'rule') return test.by === 'people';
  if (size < FEWEST_FOR_A_QUESTION || countOf(unverified) < size) return false;
  return !kind.needs?.hasFactsFor?.(test.rule, scene.world);
}

/** Every need of a decision that is not withdrawn: from the terms, from members, then private. */
export function knownNeeds(
  setting: Setting,
  standing: Standing,
  effects: readonly Nameless<'need'>[],
  { exactRules }: PersonalNotes,
): Promise<KnownNeed[]> {
  const { kind, scene } = setting;
  const seen = (verdicts: Verdicts, thin = isThin(verdicts)): Seen => ({ verdicts, thin });

  const fromTerms = (kind.needs?.standingNeeds?.(scene) ?? []).map(
    async (need): Promise<KnownNeed> => {
      const verdicts =
        need.outcome?.verdicts ?? (await verdictsOfRule(kind, need.rule, scene.world));
      const publicly = seen(verdicts, need.outcome?.thin);
      return {
        ...(need.ownOutcome ?? publicly),
        publicly,
        id: need.id,
        source: { from: 'terms', need },
        label: kind.needs!.describeRule(need.rule, scene),
        mine: need.entryFor !== undefined && scene.self === standing.organiser,
        rung: 'shared',
        test: { by: 'rule', rule: need.rule },
        required: true,
        aside: false,
        isQuestion: false,
      };
    },
  );

  const fromMembers = sharedNeedsOf(standing).map(async (need): Promise<KnownNeed> => {
    const mine = need.owner === scene.self;
    const answers = standing.decision.answers.get(need.id);
    const shared = answers ? need.test : await testAsRead(setting, need);
    const test = (mine && exactTest(kind, shared, exactRules.get(need.name))) || shared;
    const verdicts =
      test.by === 'people'
        ? answeredByMembers(setting, answers)
        : await verdictsOfTest(setting, shared);
    return {
      ...seen(test === shared ? verdicts : await verdictsOfTest(setting, test)),
      publicly: seen(verdicts),
      id: need.id,
      source: { from: 'member', need },
      label: labelOfTest(setting, shared, need.text),
      owner: need.owner,
      mine,
      rung: 'shared',
      test,
      required: need.required,
      aside: need.state === 'aside',
      isQuestion: isQuestion(setting, test, verdicts),
    };
  });

  const fromEffects = effects.flatMap(({ slot, shown }) => privateRow(setting, slot, shown) ?? []);
  return Promise.all([...fromTerms, ...fromMembers, ...fromEffects]);
}

/** The rule that its owner kept, if the shared one is still its concealed form. */
function exactTest(kind: Kind, shared: NeedTest, rule: unknown): NeedTest | undefined {
  const exact = rule === undefined ? undefined : checkedTest(kind, { by: 'rule', rule });
  return exact && canonical(concealedTest(kind, exact)) === canonical(shared) ? exact : undefined;
}

export function privateNeedId(slot: Slot): string {
  return shortDigestOf(slot.key);
}

const coveredBefore = new WeakMap<Effect, { options: OptionList; verdicts: Verdicts }>();

function privateRow(setting: Setting, slot: Slot, effect: Effect): Promise<KnownNeed> | undefined {
  const { kind, options, scene } = setting;
  const own = privateNeedIn(slot);
  if ((own?.kept ?? effect).state === 'withdrawn') return undefined;
  if (own && !scene.takingPart.includes(scene.self)) return undefined;
  if (coveredBefore.get(effect)?.options !== options) {
    coveredBefore.set(effect, { options, verdicts: verdictsCovered(options, effect.coverage) });
  }
  const publicly = { verdicts: coveredBefore.get(effect)!.verdicts, thin: effect.thin };
  const anonymous: KnownNeed = {
    ...publicly,
    id: privateNeedId(slot),
    source: { from: 'effect', effect },
    label: labelOfEffect(setting, effect),
    mine: false,
    rung: effect.rung,
    isQuestion: effect.isQuestion ?? false,
    required: effect.required,
    aside: effect.state === 'aside',
    publicly,
  };

  const stated = own && checkedTest(kind, own.kept.test);
  if (!own || !stated) return Promise.resolve(anonymous);
  const { kept } = own;
  return testAsRead(setting, { ...kept, test: stated }).then(async (test) => {
    const verdicts = await verdictsOfTest(setting, test, kept.told);
    return {
      ...anonymous,
      source: { from: 'effect', effect, own },
      label: labelOfTest(setting, test, kept.text),
      mine: true,
      rung: kept.rung,
      test,
      required: kept.required,
      aside: kept.state === 'aside',
      thin: isThin(verdicts),
      verdicts,
      isQuestion: isQuestion(setting, test, verdicts),
    };
  });
}

function labelOfEffect({ options }: Setting, { topic, required, coverage }: Effect): Phrase {
  const vetoed = coverage.veto === undefined ? -1 : options.positionOf(coverage.veto);
  if (vetoed >= 0) return say('Someone ruled out {option}', { option: options.labelAt(vetoed) });
  if (topic) return say('A private need about {topic}', { topic });
  return required ? say('A private need') : say('A private nice-to-have');
}

/** Members who disagree leave an option unverified. */
function answeredByMembers(
  { options, scene }: Setting,
  answers: ReadonlyMap<string, ReadonlyMap<MemberId, Verdict>> = new Map(),
): Verdicts {
  const verdicts = allAnswering(options.size, 'unverified');
  for (const [id, byMember] of answers) {
    const given = new Set(scene.takingPart.map((member) => byMember.get(member) ?? 'unverified'));
    given.delete('unverified');
    if (given.size === 1) setAnswer(verdicts, options.positionOf(id), [...given][0]!);
  }
  return verdicts;
}
