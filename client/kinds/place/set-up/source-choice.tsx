import type { JSX } from 'solid-js';
import { Choice } from '../../../page/kit/fields.tsx';
import { t } from '../../../page/language.ts';
import { useMapServices } from '../../../map/services/map-services.ts';
import type { RegionSource } from './region-chooser.tsx';

/** The sources that the operator's settings allow, after any others. */
export function SourceChoice<Other extends string = never>(props: {
  others?: readonly { value: Other; label: string }[];
  value: RegionSource | Other;
  onChange(source: RegionSource | Other): void;
}): JSX.Element {
  const services = useMapServices();
  return (
    <Choice<RegionSource | Other>
      label={t('Where the places come from')}
      value={props.value}
      onChange={props.onChange}
      choices={[
        ...(props.others ?? []),
        ...(services().overpass ? [{ value: 'network', label: t('Any town') } as const] : []),
        { value: 'own', label: t('Our own') },
        { value: 'file', label: t('A file') },
      ]}
    />
  );
}
