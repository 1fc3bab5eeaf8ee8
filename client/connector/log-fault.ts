/** Only the sort of a fault is logged, because its message may quote a room. */
export function logFault(error: unknown): void {
  const { name, code } = Object(error) as NodeJS.ErrnoException;
  const line = { time: new Date(), level: 'error', event: 'connector_failed', name, code };
  console.error(JSON.stringify(line));
}
