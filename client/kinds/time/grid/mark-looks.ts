import {
  IF_NEED_BE,
  NO,
  UNANSWERED,
  YES,
  type Mark,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { t, tell } from '../../../page/language.ts';
import type { CellLook } from './cell-grid.tsx';

export const MARK_LOOKS: Record<Mark, { class: string; name: Phrase; sign: string }> = {
  [YES]: { class: 'yes', name: say('Yes'), sign: '✓' },
  [IF_NEED_BE]: { class: 'if-need-be', name: say('If need be'), sign: '(✓)' },
  [NO]: { class: 'no', name: say('No'), sign: '×' },
  [UNANSWERED]: { class: '', name: say('Not marked'), sign: '' },
};

export function pastLook(): CellLook {
  return { class: 'past', said: t('Past') };
}

export function lookOfMark(mark: number): CellLook {
  const look = MARK_LOOKS[mark as Mark];
  return { class: look.class, said: tell(look.name), text: look.sign };
}
