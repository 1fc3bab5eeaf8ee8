import { understand } from './invented-town.ts';

function notationOf(rule) {
  switch (rule.type) {
    case 'either':
      return rule.of.map(notationOf).join('|');
    case 'distance':
      return `${rule.metres}m${rule.from.name ? `@${rule.from.name}` : ''}`;
    case 'travel':
      return `${rule.minutes}min ${rule.mode}`;
    case 'open':
      return ['open', rule.date.slice(5), rule.from, rule.to].filter(Boolean).join(' ');
    case 'amount':
      return `${rule.key}${rule.is}${rule.limit}${rule.currency ?? ''}`;
    default:
      return `${rule.wanted ? '' : '-'}${rule.value ?? rule.key}`;
  }
}

/** How some words are read, as `phrases.txt` writes it. */
export async function readingOf(text: string, scene, language?): Promise<string> {
  const needs = await understand(text, scene, language);
  if (!needs.ok) return needs.code;
  const each = await Promise.all(
    needs.value.map(async ({ rule, wish, aside, suggestions }) => {
      if (rule) return `${wish ? '~' : ''}${notationOf(rule)}`;
      const offered = suggestions && `(${await readingOf(suggestions[0], scene, language)})`;
      return `${aside ? '_' : '?'}${offered ?? ''}`;
    }),
  );
  return each.join(' & ');
}
