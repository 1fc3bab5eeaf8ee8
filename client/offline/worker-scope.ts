interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Tab {
  readonly id: string;
  readonly url: string;
  focus(): Promise<unknown>;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: { readonly request: Request; respondWith(answer: Promise<Response>): void };
  message: Extendable & {
    readonly data: unknown;
    readonly source: Tab | null;
    readonly ports: readonly MessagePort[];
  };
  push: Extendable & { readonly data: { json(): unknown } | null };
  notificationclick: Extendable & { readonly notification: Notification };
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listen: (event: Events[Type]) => void,
  ): void;
}

/** TypeScript's own types for service workers cannot share a program with those of the DOM. */
export const worker = self as unknown as WorkerScope;
