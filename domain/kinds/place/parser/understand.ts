import * as v from 'valibot';
import type { Speaker, Understood } from '../../../decision/needs.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { LONGEST_NEED } from '../../../room/decisions/bodies.ts';
import { ENGLISH, render } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { columnsIn } from '../facts/columns.ts';
import { RuleSchema, type Rule } from '../needs/rules.ts';
import type { PlaceScene } from '../scene.ts';
import {
  withoutRepeats,
  withRivalsJoined,
  withSettingsApart,
  withToiletsAccessible,
} from './across-clauses.ts';
import { hear, type Heard } from './hear.ts';
import type { Setting } from './hours-part.ts';
import { wordingOf } from './wordings.ts';

const MOST_SUGGESTIONS = 3;

/** Only an unambiguous reading is applied. The rest comes back without a rule, with suggestions. */
export function understand(
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
): Result<Understood<Rule>[]> {
  if (text.trim() === '')
    return refuse(
      'empty_need',
      say('A need takes a word or two, such as “vegan” or “within 800 m”.'),
    );
  if (text.length > LONGEST_NEED) {
    return refuse(
      'need_too_long',
      say('A need can be at most {most} characters long.', { most: LONGEST_NEED }),
    );
  }
  const isShared = speaker.visibility === 'shared';
  const setting = { speaker, scene: isShared ? scene : withOriginHidden(scene) };
  const heard = needsIn(text, setting);
  if (!heard.ok) return heard;
  const needs = heard.value.map(({ readings, ...need }) => {
    const suggestions = suggestionsFor(readings ?? [], need.wish, setting);
    return suggestions.length > 0 ? { ...need, suggestions } : need;
  });
  return ok(needs.length > 0 ? needs : [{ text: text.trim(), aside: true }]);
}

/** What some words ask of a list's own columns, if they ask nothing else. It is alike for anyone. */
export function rulesOnColumns(text: string, scene: PlaceScene): Rule[] {
  const speaker = { language: ENGLISH, visibility: 'shared', now: 0 } as const;
  const heard = needsIn(text, { speaker, scene: { ...scene, own: undefined } });
  const needs = heard.ok ? heard.value.filter(({ aside }) => !aside) : [];
  const isOnColumn = (rule: Rule): boolean =>
    rule.type === 'either'
      ? rule.of.some(isOnColumn)
      : 'key' in rule && columnsIn(scene.world).some(({ key }) => key === rule.key);
  const rules = needs.flatMap(({ rule }) => (rule && isOnColumn(rule) ? rule : []));
  return rules.length === needs.length ? rules : [];
}

function needsIn(text: string, setting: Setting): Result<Heard[]> {
  const heard = hear(text, setting);
  if (!heard.ok) return heard;
  const meant = withSettingsApart(withToiletsAccessible(heard.value), text);
  return ok(withRivalsJoined(withoutRepeats(meant), text));
}

/** Only wordings that are themselves applied in full are offered. */
function suggestionsFor(
  readings: readonly (readonly Rule[])[],
  isWish: boolean | undefined,
  setting: Setting,
): string[] {
  const spelled = (rule: Rule): string => {
    const need = wordingOf(rule, setting);
    return render(isWish ? say('{need} if possible', { need }) : need, setting.speaker.language);
  };
  const wordings = readings
    .filter((rules) => rules.every((rule) => v.is(RuleSchema, rule)))
    .map((rules) => [...new Set(rules.map(spelled))].join('; '));
  const isApplied = (wording: string): boolean => {
    const heard = needsIn(wording, setting);
    return wording.length <= LONGEST_NEED && heard.ok && heard.value.every(({ rule }) => rule);
  };
  return [...new Set(wordings)].filter(isApplied).slice(0, MOST_SUGGESTIONS);
}

/** A private need measured from a point that its owner has shown would name them, and their door. */
function withOriginHidden(scene: PlaceScene): PlaceScene {
  const { own } = scene;
  if (own?.origin?.privacy !== 'open') return scene;
  return { ...scene, own: { ...own, origin: { ...own.origin, privacy: 'private' } } };
}
