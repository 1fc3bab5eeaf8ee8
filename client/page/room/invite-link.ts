import { ok, type Result } from '@parley/domain/result.ts';
import type { Replica } from '../../replica/replica.ts';
import { loadPageConfig } from '../../sync/page-config.ts';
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
