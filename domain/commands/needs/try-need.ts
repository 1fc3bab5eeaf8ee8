import * as v from 'valibot';
import { ok } from '../../result.ts';
import { previewNeed } from '../../view/need-preview.ts';
import { defineCommand, isUndecided } from '../command.ts';
import { NeedTextSchema } from './state-need.ts';
import { forAgent } from '../for-agent.ts';

export const tryNeed = defineCommand({
  name: 'try_need',
  input: v.strictObject({ text: NeedTextSchema }),
  tool: {
    description:
      'See how some words would be understood as a need, and how many options would be left. Nothing is stated or stored.',
    readOnly: true,
  },
  when: isUndecided,
  async run({ decision, language, chance, zone }, { text }) {
    const speaker = { language, visibility: 'private', now: chance.now(), zone } as const;
    const preview = await previewNeed(decision, text, speaker);
    if (!preview.ok) return preview;
    const { needs, offers, setAside, counts } = preview.value;
    return ok({
      reply: () => ({
        needs: needs.map(({ label, isQuestion, wish }) => ({
          understood: forAgent(label, { zone }),
          ...(isQuestion && { toAsk: true }),
          ...(wish && { required: false }),
        })),
        ...(offers.length > 0 && {
          suggestions: offers.flatMap(({ readings }) => readings.map(({ draft }) => draft)),
        }),
        ...(setAside.length > 0 && { setAside }),
        counts,
      }),
    });
  },
});
