import { DIET_NAMES, DIETS, dietCalled, type Diet } from '@parley/domain/kinds/cart/needs/diets.ts';
import { tagsIn } from '@parley/domain/words/text.ts';
import { createSignal, For, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { t, tell } from '../../../page/language.ts';

/** Every diet is offered, so that the choice shows nobody's private one. */
export function TagsField(props: { first: readonly string[] }): JSX.Element {
  const [text, setText] = createSignal(untrack(() => props.first.join(', ')));
  const has = (diet: Diet): boolean => tagsIn(text()).some((tag) => dietCalled(tag) === diet);
  function toggle(diet: Diet): void {
    const others = tagsIn(text()).filter((tag) => dietCalled(tag) !== diet);
    setText([...others, ...(has(diet) ? [] : [diet])].join(', '));
  }
  return (
    <div class="stack tight">
      <TextField
        name="tags"
        label={t('Tags')}
        hint={t('Needs go by these: vegan, gluten-free, nuts.')}
        value={text()}
        onInput={setText}
      />
      <div class="row wrap" role="group" aria-label={t('Diets that it suits')}>
        <For each={DIET_NAMES}>
          {(diet) => (
            <Button look="chip" aria-pressed={has(diet)} onClick={() => toggle(diet)}>
              {tell(DIETS[diet].words)}
            </Button>
          )}
        </For>
      </div>
    </div>
  );
}
