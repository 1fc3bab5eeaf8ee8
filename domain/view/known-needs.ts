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
import { shortDigestOf } from '../records/digest.ts';
import { checkedTest } from '../room/decisions/apply.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import { sharedNeedsOf, type Standing } from '../room/decisions/consent.ts';
import type { Slot } from '../room/ledger.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { KnownNeed } from './decision-state.ts';
import { verdictsOfRule } from './verdict-cache.ts';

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

/** Every need of a decision that is not withdrawn: from the terms, from members, then private. */
export function knownNeeds(
  setting: Setting,
  standing: Standing,
  effects: readonly { slot: Slot; effect: Effect }[],
): Promise<KnownNeed[]> {
  const { kind, scene, options } = setting;
  const inTheOpen = (
    verdicts: Verdicts,
    thin = isThin(verdicts),
  ): Pick<KnownNeed, 'verdicts' | 'thin' | 'publicly' | 'rung'> => {
    const publicly = { verdicts, thin };
    return { ...publicly, publicly, rung: 'shared' };
  };

  const fromTerms = (kind.needs?.standingNeeds?.(scene) ?? []).map(
    async (need): Promise<KnownNeed> => ({
      ...inTheOpen(
        need.outcome?.verdicts ?? (await verdictsOfRule(kind, need.rule, scene.world)),
        need.outcome?.thin,
      ),
      id: need.id,
      source: { from: 'terms', need },
      label: kind.needs!.describeRule(need.rule, scene),
      mine: need.entryFor !== undefined && scene.self === standing.organiser,
      test: { by: 'rule', rule: need.rule },
      required: true,
      aside: false,
    }),
  );

  const fromMembers = sharedNeedsOf(standing).map(async (need): Promise<KnownNeed> => ({
    ...inTheOpen(
      need.test.by === 'people'
        ? answeredByMembers(options, standing.decision.answers.get(need.id))
        : await verdictsOfTest(setting, need.test),
    ),
    id: need.id,
    source: { from: 'member', need },
    label: labelOfTest(setting, need.test, need.text),
    owner: need.owner,
    mine: need.owner === scene.self,
    test: need.test,
    required: need.required,
    aside: need.state === 'aside',
  }));

  const fromEffects = effects.flatMap(
    ({ slot, effect }) => privateRow(setting, slot, effect) ?? [],
  );
  return Promise.all([...fromTerms, ...fromMembers, ...fromEffects]);
}

export function privateNeedId(slot: Slot): string {
  return shortDigestOf(slot.key);
}

const coveredBefore = new WeakMap<Effect, { options: OptionList; verdicts: Verdicts }>();

function privateRow(setting: Setting, slot: Slot, effect: Effect): Promise<KnownNeed> | undefined {
  const { kind, options } = setting;
  const own = privateNeedIn(slot);
  if ((own?.kept ?? effect).state === 'withdrawn') return undefined;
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
    band: effect.band,
    required: effect.required,
    aside: effect.state === 'aside',
    publicly,
  };

  const test = own && checkedTest(kind, own.kept.test);
  if (!own || !test) return Promise.resolve(anonymous);
  const { kept } = own;
  const exact = verdictsOfTest(setting, test, kept.told);
  const coarse = test.by === 'rule' ? verdictsOfTest(setting, concealedTest(kind, test)) : exact;
  return Promise.all([exact, coarse]).then(([verdicts, concealed]) => ({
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
    concealed: { verdicts: concealed, thin: kept.band ? effect.thin : isThin(concealed) },
  }));
}

function labelOfEffect({ options }: Setting, { topic, required, coverage }: Effect): Phrase {
  const vetoed = coverage.veto === undefined ? -1 : options.positionOf(coverage.veto);
  if (vetoed >= 0) return say('Someone ruled out {option}', { option: options.labelAt(vetoed) });
  if (topic) return say('A private need about {topic}', { topic });
  return required ? say('A private need') : say('A private nice-to-have');
}

/** Members who disagree leave an option unverified. */
function answeredByMembers(
  options: OptionList,
  answers: ReadonlyMap<string, ReadonlyMap<string, Verdict>> = new Map(),
): Verdicts {
  const verdicts = allAnswering(options.size, 'unverified');
  for (const [id, byMember] of answers) {
    const given = new Set([...byMember.values()].filter((verdict) => verdict !== 'unverified'));
    if (given.size === 1) setAnswer(verdicts, options.positionOf(id), [...given][0]!);
  }
  return verdicts;
}
