import { createSignal } from 'solid-js';
import type { Replica } from '../replica/replica.ts';
import { addAddress, followHistory } from './kit/back-button.ts';

/** What names a room or lets one in stays in the fragment, which no server is sent. */
export type Route =
  | { readonly screen: 'start' | 'try' }
  | { readonly screen: 'shared'; readonly kind: string; readonly fragment: string }
  | { readonly screen: 'join' | 'opening'; readonly link: string }
  | {
      readonly screen: 'room';
      readonly room: string;
      readonly replica?: Replica;
      readonly request?: string;
      /** The link that led a device to a room that it was in already. */
      readonly link?: string;
    };

function routeNow(): Route {
  const { pathname, hash } = location;
  const [room = '', request] = hash.slice(1).split('/');
  if (pathname === '/room') return { screen: 'room', room, request };
  if (pathname.startsWith('/shared/'))
    return { screen: 'shared', kind: pathname.split('/')[2]!, fragment: hash.slice(1) };
  if (pathname === '/open') return { screen: 'opening', link: hash };
  if (pathname === '/try') return { screen: 'try' };
  return pathname === '/' && !hash ? { screen: 'start' } : { screen: 'join', link: hash };
}

const [route, setRoute] = createSignal(routeNow());
followHistory(() => setRoute(routeNow()));
export { route };

export function goTo(path: string): void {
  addAddress(path);
  setRoute(routeNow());
}

/** For the click on a link within the app. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(event.currentTarget.href);
}

/** An invitation's secret is taken out of the address bar, and out of the way of Back. */
export function enterRoom(room: string, replica?: Replica, link?: string): void {
  addAddress(`/room#${room}`, { replaces: ['join', 'opening'].includes(route().screen) });
  setRoute({ screen: 'room', room, replica, link });
}
