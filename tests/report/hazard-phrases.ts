import { readFileSync } from 'node:fs';
import { hazardsIn } from '@parley/domain/kinds/report/wording/hazards.ts';

/** What the rules make of one set. */
export function scoreOf(file: string) {
  const set = readFileSync(new URL(file, import.meta.url), 'utf8');
  const phrases = [...set.matchAll(/^(\w+) \w\w (.+)$/gm)].map(([, label, text]) => {
    return { label, text, raised: hazardsIn(text) as string[] };
  });
  const hazards = phrases.filter(({ label }) => label !== 'none');
  const harmless = phrases.filter(({ label }) => label === 'none');
  const quiet = ({ raised }) => raised.length === 0;
  const texts = (those: typeof phrases) => those.map(({ text }) => text);
  return {
    hazards: hazards.length,
    harmless: harmless.length,
    /** Not shown the guidance for their own hazard. */
    missed: texts(hazards.filter(({ label, raised }) => !raised.includes(label))),
    /** Shown no guidance at all. */
    unwarned: texts(hazards.filter(quiet)),
    falseAlarms: texts(harmless.filter((each) => !quiet(each))),
  };
}
