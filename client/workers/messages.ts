/** What a worker posts about a job: any number of notes, and then its result or why it failed. */
export type Message<Note, Value> =
  | { readonly note: Note }
  | { readonly result: Value }
  | { readonly failure: string };
