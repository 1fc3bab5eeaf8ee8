import { say } from '@parley/domain/words/phrase.ts';
import type { KindListing } from './kind-view.ts';

/** Every kind of decision, in the order of the start page. */
export const KIND_LISTINGS: readonly KindListing[] = [
  {
    name: 'choice',
    title: say('Pick from a list'),
    pitch: say('A quick poll: films, names or links'),
    icon: 'M4 6.5l2 2L9.5 5M13 7h7M13 12h7M13 17h7M6.5 12v.01M6.5 17v.01',
    usualTitle: say('Which one shall it be?'),
    sampleTitle: say('Film night (invented sample)'),
    load: async () => (await import('./choice/view.tsx')).choiceView,
  },
  {
    name: 'place',
    title: say('Pick a place'),
    pitch: say('Somewhere that works for everyone'),
    icon: 'M12 21c-4-4-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 7-7 11zM12 7.5a2.5 2.5 0 1 0 .01 0',
    usualTitle: say('Where shall we go?'),
    load: async () => (await import('./place/view.ts')).placeView,
  },
  {
    name: 'time',
    title: say('Find a time'),
    pitch: say('A slot across everyone’s calendars'),
    icon: 'clock',
    usualTitle: say('When shall we meet?'),
    sampleTitle: say('Games evening (invented sample)'),
    load: async () => (await import('./time/view.tsx')).timeView,
  },
  {
    name: 'trip',
    title: say('Plan a trip'),
    pitch: say('A pooled budget, spent fairly'),
    icon: 'M4 8h16v12H4zM9 8V4h6v4M8 8v12M16 8v12',
    usualTitle: say('Our trip'),
    sampleTitle: say('Coast weekend (invented sample)'),
    load: async () => (await import('./trip/view.ts')).tripView,
  },
  {
    name: 'cart',
    title: say('Shop together'),
    pitch: say('One list, split fairly'),
    icon: 'M3 4h2.5l2.5 11h10l2.5-8H6.5M9.5 19a.7.7 0 1 0 .01 0m7 0a.7.7 0 1 0 .01 0',
    usualTitle: say('Our shopping'),
    sampleTitle: say('Cabin groceries (invented sample)'),
    load: async () => (await import('./cart/view.ts')).cartView,
  },
  {
    name: 'crew',
    title: say('Staff an event'),
    pitch: say('Who does what, and with what'),
    icon: 'people',
    usualTitle: say('Who does what?'),
    sampleTitle: say('Street festival (invented sample)'),
    load: async () => (await import('./crew/view.ts')).crewView,
  },
  {
    name: 'report',
    title: say('Report a problem'),
    pitch: say('From a pothole to a tracking number'),
    icon: 'alert',
    usualTitle: say('Our street'),
    sampleTitle: say('Our street (invented sample)'),
    load: async () => (await import('./report/view.ts')).reportView,
  },
];
