import {
  createComponent,
  createMemo,
  createSignal,
  untrack,
  type Component,
  type JSX,
} from 'solid-js';
import { NotLoaded } from './not-loaded.tsx';

/**
 * A module's named component, loaded when it is first shown. On a first visit the network can go
 * before the app is stored, and then only this part is missing, until the network is back.
 */
export function onDemand<Name extends string, Module extends Record<Name, Component<never>>>(
  load: () => Promise<Module>,
  name: Name,
  meanwhile?: Component,
): Module[Name] {
  const [loaded, setLoaded] = createSignal<Component>();
  const fetchIt = (): Promise<unknown> =>
    load().then(
      (module) => setLoaded(() => module[name] as unknown as Component),
      () => {
        setLoaded(() => NotLoaded);
        addEventListener('online', fetchIt, { once: true });
      },
    );

  const component: Component = (props) => {
    if ((untrack(loaded) ?? NotLoaded) === NotLoaded) void fetchIt();
    return createMemo(() => {
      const shown = loaded() ?? meanwhile;
      return shown && createComponent(shown, props);
    }) as unknown as JSX.Element;
  };
  return component as unknown as Module[Name];
}
