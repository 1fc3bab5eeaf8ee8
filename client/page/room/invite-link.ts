import { ok, type Result } from '@parley/domain/result.ts';
import { leadingProposal } from '@parley/domain/decision/processes/to-agreement.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { Replica } from '../../replica/replica.ts';
import { loadPageConfig } from '../../sync/page-config.ts';
import { copy } from '../kit/hand-over.ts';
import { t } from '../language.ts';

/** The whole link for an invitation's fragment. */
export async function linkTo(fragment: string): Promise<string> {
  const { publicUrl = location.origin } = await loadPageConfig();
  return new URL(`/join#${fragment}`, publicUrl).href;
}

export async function inviteLink(replica: Replica): Promise<Result<string>> {
  const fragment = await replica.inviteFragment();
  return fragment.ok ? ok(await linkTo(fragment.value)) : fragment;
}

/** Why a link will not work for everyone. It goes wherever the link does. */
export function warningFor(link: string): string | undefined {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname)
    ? t('This link works on this computer only.')
    : undefined;
}

/** Those who are awaited are in the room already, so with the door closed its own address does. */
export async function copyReminder(
  replica: Replica,
  decision: DecisionView,
  people: string[],
): Promise<void> {
  const invitation = await inviteLink(replica);
  const link = invitation.ok ? invitation.value : location.href;
  const { title } = decision;
  const proposal = leadingProposal(decision)?.label;
  const words = proposal
    ? t('{people}: is {proposal} all right for “{title}”?', { people, proposal, title })
    : t('{people}: anything you need for “{title}”?', { people, title });
  await copy([words, link, warningFor(link)].filter(Boolean).join('\n'));
}
