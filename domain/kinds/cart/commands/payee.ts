import * as v from 'valibot';
import { commandsOf } from '../../../commands/command.ts';
import { editsTo } from '../../../decision/edits.ts';
import { ok, refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { LONGEST_LINK } from '../../../words/text.ts';
import { LONGEST_HOLDER, PayeeSchema, recordOf } from '../entries.ts';
import type { CartTypes } from '../types.ts';

/** Page-only, so that no text that an agent reads can send the money elsewhere. */
export const setPayee = commandsOf<CartTypes>()({
  name: 'set_payee',
  input: v.strictObject({
    holder: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_HOLDER)), ''),
    iban: v.optional(v.pipe(v.string(), v.maxLength(80)), ''),
    link: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_LINK)), ''),
    /** What the form opened with. */
    seen: v.optional(PayeeSchema),
  }),
  async run({ decision }, { holder, link, seen, ...typed }) {
    const { isValidIBAN } = await import('ibantools');
    const iban = typed.iban.replace(/[\s-]/g, '').toUpperCase();
    if (iban && !isValidIBAN(iban))
      return refuse('bad_iban', say('That IBAN does not add up. Check it for a slip.'));
    if (iban && !holder) return refuse('bad_iban', say('An IBAN needs its account holder’s name.'));
    const payee = v.safeParse(PayeeSchema, {
      account: iban ? { holder, iban } : undefined,
      link: link.replace(/^(?=[\w-]+(\.[\w-]+)+\/)/, 'https://') || undefined,
    });
    if (!payee.success) return refuse('bad_link', say('A payment link starts with https://.'));
    const { terms, self } = decision.scene;
    const edits = editsTo(seen ?? terms.payees.get(self) ?? {}, payee.output);
    return ok({
      records: edits.map((edit) => recordOf(decision.id, { type: 'payee', payee: edit })),
    });
  },
});
