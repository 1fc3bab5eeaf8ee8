import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { sceneAlone } from '@parley/domain/kinds/place/scene-alone.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { unwrap } from '../support/replicas.ts';

/** Invented places, as someone might keep them in a spreadsheet. */
export const TOWN = `name,lat,lon,category,cuisine,wheelchair,vegan,price,rating,board games,district
Café Öl,52.5201,13.4012,cafe,"cake, sudanese",yes,only,8.50 €,4.5,yes,Old Town
Pizza Uno,52.5101,13.3912,restaurant,italian_pizza,no,no,14 €,3.9,no,Old Town
Thai Haus,52.5001,13.4212,restaurant,thai,limited,yes,18-25 €,4.8,yes,Harbour
"Bar, None",52.4951,13.4312,bar,,yes,,,4.1,,Harbour
Кафана,52.5301,13.4112,pub,asian,,,20 €,4.2,no,Hill
`;

export const bytesOf = (text: string) => new TextEncoder().encode(text);

export const read = (file: string | Uint8Array, options = {}) =>
  readRegion(typeof file === 'string' ? bytesOf(file) : file, { name: 'Invented', ...options });

export const sceneOf = async (file: string | Uint8Array) =>
  sceneAlone(unwrap(await read(file)).region);

/** The message of the refusal that a file gets. */
export async function refusalOf(file: string | Uint8Array) {
  const reading = await read(file);
  return reading.ok ? 'It was read.' : render(reading.message);
}

export const understand = (text: string, scene, language = ENGLISH) =>
  placeKind.needs.understand(
    text,
    { language, visibility: 'shared', now: Date.UTC(2026, 5, 1) },
    scene,
  );

/** Each place's verdict for a need in words. */
export async function verdictsOn(text: string, scene, language = ENGLISH) {
  const [{ rule }] = unwrap(await understand(text, scene, language));
  const verdicts = await placeKind.needs.verdicts(rule!, scene.world);
  return scene.world.places.map((_, option) => verdictAt(verdicts, option));
}
