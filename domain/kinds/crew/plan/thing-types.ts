import { plain } from '../../../words/plain.ts';
import { LONGEST, typeKey, type Job, type Resource } from '../shapes.ts';

/** A thing that was given no type has its name for one. */
export function isUntyped({ name, type }: Resource): boolean {
  return type === name.slice(0, LONGEST.word);
}

/** “Blue van” and “Van 2” are vans if a job asks for one. “Van keys” are not. */
export function withTypeAsked(resource: Resource, jobs: readonly Job[]): Resource {
  if (!isUntyped(resource)) return resource;
  const asked = new Map(
    jobs.flatMap(({ things }) => things.map(({ type }) => [typeKey(type), type])),
  );
  if (asked.has(typeKey(resource.type))) return resource;
  const words = plain(resource.name.replace(/\(.*\)|\d+\s*$/g, '')).split(' ');
  // What follows these is not the thing itself: “keys for the van”.
  const end = words.findIndex((word) => /^(for|of|with|from|fur|mit|vo[mn]|zu[mr]?)$/.test(word));
  const own = end < 0 ? words : words.slice(0, end);
  const type = own.map((_, at) => asked.get(typeKey(own.slice(at).join(' ')))).find(Boolean);
  return type ? { ...resource, type } : resource;
}
