import { unshared } from '@parley/domain/records/unshared.ts';
import {
  PASSKEY_ALGORITHMS,
  type PasskeyProof,
  verifyPasskeyProof,
} from '@parley/domain/records/passkey-proof.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { BodyOf } from '@parley/domain/room/membership/bodies.ts';
import { consentChallenge } from '@parley/domain/room/membership/fold.ts';
import { personOnly, standInOnly } from '@parley/domain/room/membership/rights.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import { encodeUtf8 } from 'lib0/string';
import type { Device } from './device.ts';
import type { Replica } from './replica.ts';

function notShown(): Refusal {
  // WebAuthn needs a host name, and a server on one's own computer is often opened by its number.
  return /^[\d.]+$|^\[/.test(globalThis.location?.hostname ?? '')
    ? refuse(
        'passkey_needs_name',
        say('Passkeys need an address with a name, such as localhost, not a number.'),
      )
    : refuse('passkey_not_shown', say('That needs your passkey, and none was given.'));
}

/** The browser rejects alike when a person cancels, fails the check or has no authenticator. */
async function ask(
  { credentials }: Device,
  request: (container: NonNullable<Device['credentials']>) => Promise<Credential | null>,
): Promise<PublicKeyCredential | undefined> {
  try {
    return (
      ((await request(credentials ?? navigator.credentials)) as PublicKeyCredential) ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** Makes a passkey for this room unless the device has one, and tells the room its public key. */
export async function ensurePasskey(device: Device, replica: Replica): Promise<Result<unknown>> {
  const { ledger, self } = replica.state();
  const { passkeys } = ledger.roster.seats.get(self.member)!;
  if (passkeys.some(({ addedBy }) => addedBy.device === self.device)) return ok(undefined);
  // A stand-in has to show a passkey that the seat had before, as one that synced would.
  if (ledger.roster.isStandIn(self, NOW))
    return passkeys.length > 0 ? ok(undefined) : standInOnly();
  const { name } = ledger.members.get(self.member)!;
  const made = await ask(device, (credentials) =>
    credentials.create({
      publicKey: {
        rp: { name: 'Parley' },
        // By device, as an authenticator replaces a passkey that has the same user id.
        user: { id: unshared(fromBase64UrlEncoded(self.device)), name, displayName: name },
        challenge: unshared(device.chance.randomBytes(16)),
        pubKeyCredParams: [...PASSKEY_ALGORITHMS.keys()].map((alg) => ({
          type: 'public-key',
          alg,
        })),
        authenticatorSelection: { userVerification: 'required' },
      },
    }),
  );
  const response = made?.response as AuthenticatorAttestationResponse | undefined;
  const publicKey = response?.getPublicKey();
  if (!made || !response || !publicKey) return notShown();
  const body: BodyOf<'passkey.added'> = {
    type: 'passkey.added',
    credential: new Uint8Array(made.rawId),
    algorithm: response.getPublicKeyAlgorithm(),
    publicKey: new Uint8Array(publicKey),
  };
  return replica.append([body]);
}

export async function proveWithPasskey(
  device: Device,
  replica: Replica,
  digest: string,
): Promise<Result<PasskeyProof>> {
  const { self } = replica.state();
  if (self.role !== 'person') return personOnly();
  const ensured = await ensurePasskey(device, replica);
  if (!ensured.ok) return ensured;

  const { passkeys } = replica.state().ledger.roster.seats.get(self.member)!;
  const shown = await ask(device, (credentials) =>
    credentials.get({
      publicKey: {
        challenge: unshared(encodeUtf8(consentChallenge(replica.room, self.member, digest))),
        allowCredentials: passkeys.map((it) => ({
          type: 'public-key',
          id: unshared(it.credential),
        })),
        userVerification: 'required',
      },
    }),
  );
  const passkey = passkeys.find(({ credential }) => toBase64UrlEncoded(credential) === shown?.id);
  if (!shown || !passkey) return notShown();
  const response = shown.response as AuthenticatorAssertionResponse;
  const proof = {
    algorithm: passkey.algorithm,
    publicKey: passkey.publicKey,
    authenticatorData: new Uint8Array(response.authenticatorData),
    clientData: new Uint8Array(response.clientDataJSON),
    signature: new Uint8Array(response.signature),
  };
  return (await verifyPasskeyProof(proof)) ? ok(proof) : notShown();
}
