/** Text as it is compared: in lower case, without accents, its words one space apart. */
export function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

export function wordsIn(text: string): string[] {
  return plain(text).split(' ').filter(Boolean);
}
