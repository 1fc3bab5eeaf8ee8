import * as v from 'valibot';
import { createSheetDraft } from './draft.ts';

const FIELDS = '[name]:is(input, select, textarea):not([type=radio], [type=file], [type=password])';
const TypedSchema = v.record(v.string(), v.union([v.string(), v.boolean()]));

const fieldsOf = (form: HTMLFormElement): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(FIELDS),
];
const isBox = ({ type }: HTMLInputElement): boolean => type === 'checkbox';
const nameOf = (field: HTMLInputElement): string =>
  isBox(field) ? `${field.name}=${field.value}` : field.name;
const valueOf = (field: HTMLInputElement): string | boolean =>
  isBox(field) ? field.checked : field.value;

/**
 * After a reload, fills a form's named fields in again, if it opens as it did before: another
 * item's form, or one whose item has changed, is left alone. Closing the form ends its draft.
 */
export function keepDraftOf(form: HTMLFormElement): void {
  const read = (): v.InferOutput<typeof TypedSchema> =>
    Object.fromEntries(fieldsOf(form).map((field) => [nameOf(field), valueOf(field)]));
  const title = form.closest('dialog')?.querySelector('h2')?.textContent;
  const name = JSON.stringify([location.hash, title, read()]);
  const [typed, setTyped] = createSheetDraft(name, TypedSchema, {});

  // One at a time, because a field's value can bring the next field onto the form.
  for (const [fieldName, value] of Object.entries(typed())) {
    const field = fieldsOf(form).find((each) => nameOf(each) === fieldName);
    if (!field || valueOf(field) === value) continue;
    Object.assign(field, isBox(field) ? { checked: value } : { value });
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  form.addEventListener('input', () => setTyped(read()));
  // A box tells its owner only on `change`, and that can fill in another field.
  form.addEventListener('change', ({ target }) => {
    if (isBox(target as HTMLInputElement)) setTyped(read());
  });
}
