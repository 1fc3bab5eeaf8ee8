import './place.css';
import type { Entry } from '@parley/domain/kinds/place/terms.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { addressOf } from '@parley/domain/kinds/place/facts/place-facts.ts';
import { placeWithId } from '@parley/domain/kinds/place/world.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { tell } from '../../page/language.ts';
import { defineKindView } from '../kind-view.ts';
import { PlaceDetail } from './card/place-detail.tsx';
import { OriginSheet } from './origin/origin-button.tsx';
import { PlaceMap } from './picture/place-map.tsx';
import { AddPlaceButton, PlacePanels } from './place-panels.tsx';
import { PlaceSetUp } from './set-up/place-set-up.tsx';
import { ok } from '@parley/domain/result.ts';
import { PlaceCard } from './card/place-card.tsx';
import { ProposedPlace } from './card/proposed-place.tsx';
import { onDemand } from '../../page/kit/on-demand.ts';
import { PlaceProfile } from './profile/place-profile.tsx';
import { summaryLines } from '@parley/domain/kinds/place/summary.ts';

export const placeView = defineKindView<PlaceTypes>({
  SetUp: PlaceSetUp,
  // The packs are in the room already. Facts stay behind: only those who saw them can repeat them.
  planAgain: ({ scene: { terms } }) => ({
    entries: [
      ...terms.packs.map((hash): Entry => ({ type: 'pack', hash })),
      { type: 'outing', outing: terms.outing },
      ...(terms.area ? [{ type: 'area', area: terms.area } as const] : []),
      ...[...terms.added.values()].map(({ name, lat, lon, tags }): Entry => ({
        type: 'place',
        name,
        ...(lat !== undefined && { lat, lon }),
        tags: [...tags],
      })),
    ],
  }),

  Picture: PlaceMap,
  picture: 'pinned',
  Panels: PlacePanels,
  options: {
    Detail: PlaceDetail,
    Card: PlaceCard,
    ListEnd: AddPlaceButton,
  },
  composer: {
    examples: say('vegan, step-free, within 800 m'),
    remedies: { origin_needed: { action: say('Set your start'), Sheet: OriginSheet } },
  },

  ProposalBody: ProposedPlace,
  Arrival: onDemand(() => import('./arrival/arrival.tsx'), 'Arrival'),
  summaryOf({ content }, decision) {
    const place = placeWithId(content.place, decision.scene.world);
    if (!place) return [];
    // The core's own first line names the place.
    return [addressOf(place) ?? [], summaryLines(place, decision).slice(1).map(tell)].flat();
  },
  completing: {
    suggest_settings: async ({ town }) =>
      town ? (await import('./loading/load-town.ts')).loadTown(String(town)) : ok({}),
  },
  Profile: PlaceProfile,
});
