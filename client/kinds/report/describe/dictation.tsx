import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { toast } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { spokenLocale } from '../spoken-locale.ts';
import { listensOnDevice, Recogniser, type Recognition } from './recognition.ts';

const MICROPHONE = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21';

/** A yes holds until the page closes. */
let maySendAudio = false;

export function Dictation(props: { onWords(words: string): void }): JSX.Element {
  const [listening, setListening] = createSignal<Recognition>();
  const [isAsking, setAsking] = createSignal(false);
  onCleanup(() => listening()?.abort());

  function listen(isOnDevice: boolean): void {
    const recognition = new Recogniser!();
    recognition.lang = spokenLocale();
    recognition.processLocally = isOnDevice;
    recognition.onresult = ({ results }) =>
      props.onWords(Array.from(results, (result) => result[0]!.transcript).join(' '));
    recognition.onerror = ({ error }) =>
      error !== 'aborted' && toast(causeOf(error), { isTrouble: true });
    recognition.onend = () => setListening(undefined);
    setListening(recognition);
    recognition.start();
  }

  async function toggle(): Promise<void> {
    if (listening()) return listening()!.stop();
    const isOnDevice = await listensOnDevice(spokenLocale());
    if (isOnDevice || maySendAudio) listen(isOnDevice);
    else setAsking(true);
  }

  function agree(): void {
    maySendAudio = true;
    setAsking(false);
    listen(false);
  }

  return (
    <Show when={Recogniser}>
      <Button
        look="quiet"
        small
        icon={MICROPHONE}
        label={t('Dictate')}
        aria-pressed={Boolean(listening())}
        onClick={toggle}
      />
      <Show when={isAsking()}>
        <Sheet title={t('Your voice may leave this device')} onClose={() => setAsking(false)}>
          <p>
            {t(
              'This browser may send the audio to its maker to turn it into text. That is not end-to-end encrypted. Parley gets only the text, and you can check it first.',
            )}
          </p>
          <Button look="primary" onClick={agree}>
            {t('Dictate anyway')}
          </Button>
          <Button look="quiet" onClick={() => setAsking(false)}>
            {t('I’ll type')}
          </Button>
        </Sheet>
      </Show>
    </Show>
  );
}

function causeOf(error: string): string {
  if (error === 'no-speech') return t('Nothing was heard. Try again, or type it.');
  if (error === 'network')
    return t('Dictation needs a connection in this browser. You can type instead.');
  return t('The browser did not allow dictation. You can type instead.');
}
