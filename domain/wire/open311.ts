import * as v from 'valibot';

export const MOST_PHOTO_BYTES = 400 * 1024;

const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));

/**
 * A service's code, a request's id or a token, such as `Roads/highways`. It is escaped into one
 * segment of a path, and must lead nowhere else on a server that unescapes it too early.
 */
export const CityIdSchema = v.pipe(
  textUpTo(128),
  v.nonEmpty(),
  v.check((id) => !/(?:^|\/)\.+(?:\/|$)|^\/|%[\da-f]{2}|[\\\p{Cc}\p{Cs}]/iu.test(id)),
);

export const EmailSchema = v.pipe(textUpTo(254), v.rfcEmail());

/** The city that the operator has set up. */
export const CitySchema = v.object({
  /** Changes with the endpoint, so that a report confirmed for one city never goes to another. */
  id: textUpTo(32),
  name: textUpTo(100),
  takesPhotos: v.boolean(),
  /** It takes no report without its author's e-mail address. */
  needsEmail: v.optional(v.boolean()),
});
export type City = v.InferOutput<typeof CitySchema>;

/** The body of `POST /open311/send`. */
export const PostingSchema = v.strictObject({
  /** The same for one report on every device. The relay posts once for each. */
  once: v.pipe(v.string(), v.regex(/^[\w-]{32,64}$/)),
  city: CitySchema.entries.id,
  service: CityIdSchema,
  description: textUpTo(4000),
  address: textUpTo(300),
  point: v.optional(v.strictObject({ lat: v.number(), lon: v.number() })),
  answers: v.pipe(
    v.array(
      v.strictObject({
        code: v.pipe(textUpTo(128), v.regex(/^[^[\]]+$/)),
        values: v.pipe(v.array(textUpTo(1000)), v.maxLength(50)),
        isList: v.boolean(),
      }),
    ),
    v.maxLength(50),
  ),
  email: v.optional(EmailSchema),
  /** A JPEG, in base 64. */
  photo: v.optional(textUpTo(Math.ceil(MOST_PHOTO_BYTES / 3) * 4)),
});
export type Posting = v.InferOutput<typeof PostingSchema>;

/** The city's own answer, in JSON or XML, which the relay does not read. */
export const CityAnswerSchema = v.object({ status: v.number(), body: v.string() });
export type CityAnswer = v.InferOutput<typeof CityAnswerSchema>;

/**
 * What became of a posting. To ask again is always safe.
 * - `unreached`: nothing left the relay.
 * - `sending`: the city is still being waited for.
 * - `unanswered`: it left, and no answer will come.
 */
export const FateSchema = v.object({
  fate: v.picklist(['unreached', 'sending', 'unanswered', 'answered']),
  answer: v.optional(CityAnswerSchema),
  /** What left under this `once` was worded differently. */
  differs: v.optional(v.boolean()),
});
export type Fate = v.InferOutput<typeof FateSchema>;
