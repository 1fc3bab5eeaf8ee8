import { createEffect, createMemo, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { toast } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { spokenLocale } from '../spoken-locale.ts';

const SPEAKER = 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11';

export function ReadAloud(props: { lines: readonly string[] }): JSX.Element {
  return (
    <Show when={'speechSynthesis' in window}>
      <Speaker lines={props.lines} />
    </Show>
  );
}

function Speaker(props: { lines: readonly string[] }): JSX.Element {
  const [isSpeaking, setSpeaking] = createSignal(false);
  // Some browsers load their voices only once asked.
  speechSynthesis.getVoices();
  const stop = (): void => void (isSpeaking() && speechSynthesis.cancel(), setSpeaking(false));
  createEffect(
    on(
      createMemo(() => props.lines.join()),
      () => onCleanup(stop),
    ),
  );

  function speak(): void {
    const locale = spokenLocale();
    // Any other voice would send the draft to a server.
    const own = speechSynthesis.getVoices().filter(({ localService }) => localService);
    const voice =
      own.find(({ lang }) => lang === locale) ??
      own.find(({ lang }) => lang.startsWith(locale.slice(0, 2))) ??
      own[0];
    if (!voice)
      return toast(t('This device has no voice of its own to read with.'), { isTrouble: true });
    const utterances = props.lines.map((line) =>
      Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }),
    );
    utterances.at(-1)!.onend = utterances.at(-1)!.onerror = () => setSpeaking(false);
    setSpeaking(true);
    for (const utterance of utterances) speechSynthesis.speak(utterance);
  }

  return (
    <Button
      small
      icon={SPEAKER}
      aria-pressed={isSpeaking()}
      onClick={() => (isSpeaking() ? stop() : speak())}
    >
      {t('Read aloud')}
    </Button>
  );
}
