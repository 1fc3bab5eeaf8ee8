import type { JSX } from 'solid-js';
import { t } from '../language.ts';
import './start.css';

export function Wordmark(): JSX.Element {
  return (
    <a class="wordmark" href="/">
      <img src="/icon.svg" alt="" width="32" height="32" />
      Parley
    </a>
  );
}

/** A screen with one thing to say or ask, outside any room. */
export function Doorway(props: { title: string; children?: JSX.Element }): JSX.Element {
  return (
    <main class="doorway stack">
      <Wordmark />
      <h1>{props.title}</h1>
      {props.children}
    </main>
  );
}

export function Opening(): JSX.Element {
  return <main class="opening hint">{t('Opening the room…')}</main>;
}
