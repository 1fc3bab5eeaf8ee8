import { LONGEST, productIdOf, type Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { editCatalogue } from '@parley/domain/kinds/cart/commands/page-only.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { DetailFields, goodsIn, KnownNameField } from './goods-fields.tsx';
import { TagsField } from './tags-field.tsx';

/** Adds a product, or edits one. */
export function ProductSheet(props: { product?: Product; onClose(): void }): JSX.Element {
  const { terms, session, run } = useCart();
  const first = props.product;

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const goods = goodsIn(typed, terms().currency);
    if (!goods.ok) return goods;
    const id = productIdOf(goods.value);
    if (id !== first?.id && terms().products.some((each) => each.id === id))
      return refuse('bad_item', say('That shop has a product of this name already.'));
    return session.run(editCatalogue, {
      put: [{ ...goods.value, id: first?.id ?? id }],
      seen: first,
    });
  }

  async function remove(): Promise<void> {
    if ((await run(editCatalogue, { remove: [first!.id] })).ok) props.onClose();
  }

  return (
    <Sheet title={first?.name ?? t('New product')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <TextField
          name="name"
          label={t('Name')}
          required
          maxLength={LONGEST.name}
          value={first?.name ?? ''}
        />
        <KnownNameField name="category" label={t('Category')} first={first?.category} />
        <TagsField first={first?.tags ?? []} />
        <DetailFields goods={first} />
      </Form>
      <Show when={first}>
        <p class="hint">{t('What is on the list already keeps its price.')}</p>
        <Button look="quiet" icon="trash" onClick={remove}>
          {t('Remove from the catalogue')}
        </Button>
      </Show>
    </Sheet>
  );
}
