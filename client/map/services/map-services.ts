import type { PageConfig } from '@parley/domain/wire/page-config.ts';
import { createSignal } from 'solid-js';
import { loadPageConfig } from '../../sync/page-config.ts';

type MapServices = NonNullable<PageConfig['services']>;

/** The services that the operator has left on. None, until the settings have arrived. */
export function useMapServices(): () => MapServices {
  const [services, setServices] = createSignal<MapServices>({});
  void loadPageConfig().then((config) => setServices(config.services ?? {}));
  return services;
}

export function hostOf(endpoint: string): string {
  return new URL(endpoint).host;
}
