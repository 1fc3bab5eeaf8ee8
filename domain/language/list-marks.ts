// What stands before each line of a list that was typed, or pasted from a chat or a word processor.

/** A dash needs its space, or it would take the sign off "-5". */
const BULLET = /^(?:[-–*·]\s+|[•◦▪]\s*)?(?:(?:\[[ xX✓]?\]|[☐☑☒]\uFE0F?)\s*)?/u;
const NUMBER = /^\d{1,3}[.)]\s+/;

/** Without its bullet and its box to tick. */
export function withoutBullet(line: string): string {
  return line.replace(BULLET, '');
}

/** Without its number too. */
export function withoutListMark(line: string): string {
  return withoutBullet(line.replace(NUMBER, ''));
}

/** "1. FC Köln" is a name, unless the next number follows. */
export function areNumbered(lines: readonly string[]): boolean {
  const [first, second] = lines.filter((line) => NUMBER.test(line)).map((line) => parseInt(line));
  return first !== undefined && second === first + 1;
}
