import type { DecisionPlan } from '@parley/domain/commands/decisions.ts';
import type { Opening, Givens } from '@parley/domain/decision/scene.ts';
import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { LONGEST_TITLE } from '@parley/domain/room/decisions/bodies.ts';
import { createResource, createSignal, createUniqueId, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import * as v from 'valibot';
import type { KindListing } from '../../kinds/kind-view.ts';
import { Button } from '../kit/button.tsx';
import { createSheetDraft } from '../kit/draft.ts';
import { TextField } from '../kit/fields.tsx';
import { Trouble } from '../kit/notice.tsx';
import { t, tell } from '../language.ts';

/** A decision's title and its kind's set-up. `children` are fields that come first. */
export function DecisionForm(props: {
  listing: KindListing;
  action: string;
  givens?: Givens;
  open(plan: DecisionPlan): Promise<Result<unknown>>;
  children?: JSX.Element;
}): JSX.Element {
  const form = createUniqueId();
  const [kindView] = createResource(props.listing.load);
  const [title, setTitle] = createSheetDraft(`${location.hash}/title`, v.string(), '');
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);
  let provided = async (): Promise<Result<Opening | undefined>> => ok(undefined);

  async function attempt(): Promise<Result<unknown>> {
    const opening = await provided();
    if (!opening.ok) return opening;
    const { name: kind, usualTitle } = props.listing;
    return props.open({ kind, title: title().trim() || tell(usualTitle), opening: opening.value });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy()) return;
    setBusy(true);
    setRefusal(undefined);
    const done = await attempt().finally(() => setBusy(false));
    if (!done.ok) setRefusal(done);
  }

  // The set-up stays outside the form, so that Enter in its own fields opens nothing.
  return (
    <>
      <form id={form} class="stack" onSubmit={submit}>
        {props.children}
        <TextField
          label={t('What is it for?')}
          placeholder={tell(props.listing.usualTitle)}
          maxLength={LONGEST_TITLE}
          value={title()}
          onInput={setTitle}
        />
      </form>
      <div
        style={{ display: 'contents' }}
        onInput={() => setRefusal(undefined)}
        onClick={() => setRefusal(undefined)}
      >
        <Dynamic
          component={kindView()?.SetUp}
          givens={props.givens}
          provide={(opening) => (provided = opening)}
        />
      </div>
      <Trouble refusal={refusal()} />
      <Button
        type="submit"
        form={form}
        look="primary"
        disabled={!kindView()}
        aria-busy={isBusy() || undefined}
      >
        {props.action}
      </Button>
    </>
  );
}
