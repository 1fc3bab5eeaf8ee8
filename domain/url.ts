/** Nothing, if the text is no URL. `URL.canParse` needs iOS 17. */
export function readUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
