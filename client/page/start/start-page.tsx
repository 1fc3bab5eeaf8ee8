import { createSignal, For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { KindListing } from '../../kinds/kind-view.ts';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { offerTools } from '../agent/offer-tools.ts';
import { setUsualName, usualName } from '../device/profile.ts';
import { Button } from '../kit/button.tsx';
import { createSheetDraft } from '../kit/draft.ts';
import { Icon } from '../kit/icon.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { reported } from '../kit/toast.tsx';
import { t, tell } from '../language.ts';
import { follow } from '../route.ts';
import { DecisionForm } from './decision-form.tsx';
import { Wordmark } from './doorway.tsx';
import { KindChoice } from './kind-choice.tsx';
import { PasteSheet } from './moving/paste-sheet.tsx';
import { NameField } from './name-field.tsx';
import { openRoom } from './open-room.ts';
import { RoomList } from './rooms/room-list.tsx';
import { ProfileSheet } from '../device/profile-sheet.tsx';
import { OpenFileSheet } from '../people/devices/open-file-sheet.tsx';

export function StartPage(): JSX.Element {
  const [kind, setKind] = createSheetDraft('kind', v.string(), '');
  const chosen = (): KindListing | undefined => KIND_LISTINGS.find(({ name }) => name === kind());
  const [isEditing, setEditing] = createSignal(false);
  const [isPasting, setPasting] = createSignal(false);
  const [isOpeningFile, setOpeningFile] = createSignal(false);
  offerTools(async () => (await import('./entrance-tools.ts')).startTools());

  return (
    <div class="start">
      <header class="row">
        <Wordmark />
        <Button look="quiet" small icon="copy" class="paste" onClick={() => setPasting(true)}>
          {t('Paste a link')}
        </Button>
        <Button
          look="quiet"
          icon="person"
          label={t('Your profile')}
          onClick={() => setEditing(true)}
        />
      </header>
      <main>
        <div class="welcome stack">
          <h1>{t('Decide it together.')}</h1>
          <p>
            {t(
              'Everyone says what they need, openly or in private. Parley shows what works for all of you.',
            )}
          </p>
          <div class="row wrap">
            <a class="button" href="/try" onClick={follow}>
              {t('Try it alone')}
              <Icon shape="forward" />
            </a>
            <span class="hint">{t('Two minutes, with invented friends')}</span>
          </div>
        </div>
        <div class="offer">
          <RoomList />
          <Section title={t('Start something')}>
            <KindChoice onChoose={({ name }) => setKind(name)} />
          </Section>
          <Samples />
        </div>
      </main>
      <footer class="hint">
        <p>{t('No account. Rooms are encrypted on your device, and work offline.')}</p>
        <Button look="quiet" small icon="upload" onClick={() => setOpeningFile(true)}>
          {t('Open a room file')}
        </Button>
      </footer>
      <Show when={isPasting()}>
        <PasteSheet onClose={() => setPasting(false)} />
      </Show>
      <Show when={isOpeningFile()}>
        <OpenFileSheet onClose={() => setOpeningFile(false)} />
      </Show>
      <Show keyed when={chosen()}>
        {(listing) => <NewRoomSheet listing={listing} onClose={() => setKind('')} />}
      </Show>
      <Show when={isEditing()}>
        <ProfileSheet onClose={() => setEditing(false)} />
      </Show>
    </div>
  );
}

function Samples(): JSX.Element {
  const listings = KIND_LISTINGS.filter(({ sampleTitle }) => sampleTitle);
  const open = ({ name: kind, sampleTitle }: KindListing): Promise<unknown> =>
    openRoom(usualName() || t('Guest'), { kind, title: tell(sampleTitle!), sample: true }).then(
      reported,
    );
  return (
    <Show when={listings.length > 0}>
      <Section title={t('Or open a sample')}>
        <div class="row wrap">
          <For each={listings}>
            {(listing) => (
              <Button look="chip" icon={listing.icon} onClick={() => open(listing)}>
                {tell(listing.sampleTitle!)}
              </Button>
            )}
          </For>
        </div>
      </Section>
    </Show>
  );
}

function NewRoomSheet(props: { listing: KindListing; onClose(): void }): JSX.Element {
  const [name, setName] = createSheetDraft('name', v.string(), usualName());
  return (
    <Sheet title={tell(props.listing.title)} onClose={props.onClose}>
      <DecisionForm
        listing={props.listing}
        action={t('Open the room')}
        open={(plan) => (setUsualName(name().trim()), openRoom(name().trim(), plan))}
      >
        <NameField value={name()} onInput={setName} />
      </DecisionForm>
    </Sheet>
  );
}
