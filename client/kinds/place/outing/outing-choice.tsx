import { OUTING_NAMES, OUTINGS, type Outing } from '@parley/domain/kinds/place/outing.ts';
import type { JSX } from 'solid-js';
import { Choice } from '../../../page/kit/fields.tsx';
import { t, tell } from '../../../page/language.ts';

export function OutingChoice(props: {
  value: Outing;
  onChange(outing: Outing): unknown;
}): JSX.Element {
  return (
    <Choice
      label={t('The outing')}
      value={props.value}
      onChange={props.onChange}
      choices={OUTINGS.map((value) => ({ value, label: tell(OUTING_NAMES[value]) }))}
    />
  );
}
