import type { Point } from '@parley/domain/geo/point.ts';
import { untrack, type JSX } from 'solid-js';
import { myPosition, PointPicker } from '../../../map/point-picker.tsx';
import { Tiles } from '../../../map/base/tiles.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { createBackdrop } from '../plan/backdrop.ts';
import { useCrew } from '../use-crew.ts';

export function PositionPicker(props: { value?: Point; onPick(point: Point): void }): JSX.Element {
  const { crew, scene } = useCrew();
  const known = untrack(() => {
    const { venue, jobs } = crew().brief;
    return [
      props.value,
      venue?.point,
      ...[...jobs.values()].map(({ where }) => where?.point),
    ].filter((point) => point !== undefined);
  });
  const backdrop = createBackdrop(() => known);
  async function pickHere(): Promise<void> {
    const here = reported(await myPosition());
    if (here.ok) props.onPick(here.value);
  }
  return (
    <>
      <PointPicker label={t('Map')} {...backdrop()} value={props.value} onPick={props.onPick}>
        <Tiles around={known[0]} scope={scene().decision} />
      </PointPicker>
      <Button small onClick={pickHere}>
        {t('Where I am now')}
      </Button>
    </>
  );
}
