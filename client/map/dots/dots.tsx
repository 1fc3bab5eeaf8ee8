import type { LeafletMouseEvent } from 'leaflet';
import { createEffect, onCleanup, type JSX } from 'solid-js';
import { addDotLayer, type Dots as DotSet } from './dot-layer.ts';
import { pointOf, useMap } from '../map-view.tsx';

/** Many points on a map. A tap that is near none of them picks `undefined`. */
export function Dots(props: DotSet & { onPick?: (dot: number | undefined) => void }): JSX.Element {
  const { leaflet } = useMap();
  const layer = addDotLayer(leaflet);
  const dotAt = ({ latlng }: LeafletMouseEvent): number | undefined =>
    layer.dotNear(pointOf(latlng));
  const events = {
    click: (event: LeafletMouseEvent) => props.onPick?.(dotAt(event)),
    mousemove(event: LeafletMouseEvent) {
      const isOver =
        props.onPick && event.originalEvent.buttons === 0 && dotAt(event) !== undefined;
      leaflet.getContainer().style.cursor = isOver ? 'pointer' : '';
    },
  };
  leaflet.on(events);
  createEffect(() => layer.show({ ...props }));
  onCleanup(() => {
    leaflet.off(events);
    layer.remove();
  });
  return undefined;
}
