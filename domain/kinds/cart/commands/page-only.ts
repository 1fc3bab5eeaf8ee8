import * as v from 'valibot';
import { randomName } from '../../../chance.ts';
import { commandsOf } from '../../../commands/command.ts';
import { editsToRows, REMOVED_MEANWHILE } from '../../../decision/edits.ts';
import { AmountSchema } from '../../../money/amount.ts';
import { PRIVATE_WORD_UNSENT } from '../../../privacy/overtaking.ts';
import { ok, refuse } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { MOST_PRODUCTS, ProductSchema, TOO_MANY_PRODUCTS } from '../catalogue/product.ts';
import { waitingIn } from '../consent/inbox.ts';
import { entriesForProducts, recordOf, type Entry } from '../entries.ts';
import { mandateDigestOf } from '../take-record.ts';
import type { CartTypes } from '../types.ts';
import { clearanceToSign } from './as-sent.ts';

const define = commandsOf<CartTypes>();

/** No language model decides a fact, and tags are facts. */
export const editCatalogue = define({
  name: 'edit_catalogue',
  input: v.strictObject({
    put: v.optional(v.array(ProductSchema), []),
    /** What a form opened with, which may be older than the catalogue. */
    seen: v.optional(ProductSchema),
    remove: v.optional(v.pipe(v.array(IdSchema), v.maxLength(MOST_PRODUCTS)), []),
  }),
  run({ decision }, { put, seen, remove }) {
    const gone = new Set(remove);
    const kept = decision.scene.terms.products.filter(({ id }) => !gone.has(id));
    if (seen && !decision.scene.terms.productIds.has(seen.id)) return REMOVED_MEANWHILE;
    if (new Set([...kept, ...put].map(({ id }) => id)).size > MOST_PRODUCTS)
      return TOO_MANY_PRODUCTS;
    const edits = editsToRows(seen ? [seen] : kept, put, ['tags']);
    const entries = edits.length + remove.length > 0 ? entriesForProducts(edits, remove) : [];
    return ok({ records: entries.map((entry) => recordOf(decision.id, entry)) });
  },
});

export const delegateSubstitutes = define({
  name: 'delegate_substitutes',
  input: v.strictObject({ extra: v.nullable(AmountSchema) }),
  async run({ decision, chance, proveConsent }, { extra }) {
    const mandate: Entry = { type: 'mandate', extra, nonce: randomName(chance) };
    const proof =
      extra === null ? ok(undefined) : await proveConsent(mandateDigestOf(decision.id, mandate));
    if (!proof.ok) return proof;
    return ok({ records: [{ ...recordOf(decision.id, mandate), proof: proof.value }] });
  },
});

/** What the proposer's device would do by itself, for when it is away. */
export const applyCleared = define({
  name: 'apply_cleared',
  input: v.strictObject({ proposal: IdSchema }),
  async run(context, { proposal }) {
    const waiting = waitingIn(context.decision).find(({ id }) => id === proposal);
    if (waiting?.privateCaps !== 'consented')
      return refuse('awaiting_private_needs', say('The private caps have not consented to this.'));
    const due = await clearanceToSign(context, waiting);
    if (!due.ok) return due;
    return due.value.length > 0 ? ok({ records: due.value }) : PRIVATE_WORD_UNSENT;
  },
});
