import type { Shift } from '@parley/domain/kinds/crew/plan/brief.ts';
import { overviewOf, type Overview } from '@parley/domain/kinds/crew/plan/overview.ts';
import type { CrewScene, CrewTypes } from '@parley/domain/kinds/crew/types.ts';
import { spanInWords } from '@parley/domain/kinds/crew/wording.ts';
import type { PhraseValue } from '@parley/domain/words/phrase.ts';
import { tell } from '../../page/language.ts';
import { useDecision, type DecisionPage } from '../../page/decision/decision-context.ts';
import { useRoom, type RoomPage } from '../../page/room/room-context.ts';

export interface CrewPage extends Pick<DecisionPage<CrewTypes>, 'decision'>, RoomPage {
  crew(): Overview;
  scene(): CrewScene;
  /** The event's, in which every time is shown. */
  zone(): string;
  now(): number;
  isOrganiser(): boolean;
  whenAndWhere(job: Shift): string;
}

export function useCrew(): CrewPage {
  const page = useRoom();
  const { decision } = useDecision<CrewTypes>();
  const zone = (): string => decision().scene.terms.settings.zone;
  return {
    ...page,
    decision,
    crew: () => overviewOf(decision()),
    scene: () => decision().scene,
    zone,
    now: () => decision().scene.now,
    isOrganiser: () => page.room().isOrganiser,
    whenAndWhere: ({ when, where }) => dotted([spanInWords(when, zone()), where?.name]),
  };
}

export function dotted(parts: readonly (PhraseValue | undefined | false)[]): string {
  return parts.flatMap((part) => (part ? [tell(part)] : [])).join(' · ');
}
