import { t } from '../language.ts';
import { toast } from './toast.tsx';

/** Call it in the tap itself, with a promise for text that is not ready: WebKit refuses later. */
export async function copy(text: string | Promise<string>): Promise<void> {
  try {
    await putOnClipboard(text);
    toast(t('Copied'));
  } catch {
    toast(t('This browser did not allow copying. Select the text and copy it by hand.'), {
      isTrouble: true,
    });
  }
}

async function putOnClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  // Firefox before 127 has no ClipboardItem, and does not mind the wait.
  if (!('ClipboardItem' in window)) return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

export function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
