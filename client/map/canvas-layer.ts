import { DomUtil, type LatLng, type Map as LeafletMap, type ZoomAnimEvent } from 'leaflet';

/** What a canvas shows. A projected `x` lies `x * scale - left` CSS pixels from its left edge. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly zoom: number;
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly font: string;
  /** The value of a CSS custom property on the map. */
  colour(property: string): string;
}

export interface CanvasLayer {
  repaint(): void;
  remove(): void;
}

/** One canvas that follows the map, and is painted again when a move uses up its margin. */
export function addCanvasLayer(
  map: LeafletMap,
  pane: string,
  margin: number,
  paint: (frame: Frame) => void,
): CanvasLayer {
  const canvas = DomUtil.create('canvas', 'leaflet-zoom-animated', map.getPane(pane));
  const context = canvas.getContext('2d')!;
  let painted: { corner: LatLng; zoom: number } | undefined;
  let isZooming = false;

  function repaint(): void {
    const size = map.getSize();
    if (isZooming || size.x === 0 || size.y === 0) return;
    const [width, height, ratio] = [size.x + 2 * margin, size.y + 2 * margin, devicePixelRatio];
    const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== columns || canvas.height !== rows) {
      Object.assign(canvas, { width: columns, height: rows });
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    const position = map.containerPointToLayerPoint([-margin, -margin]).round();
    const { x: left, y: top } = position.add(map.getPixelOrigin());
    const zoom = map.getZoom();
    const style = getComputedStyle(canvas);
    const colour = (property: string): string => style.getPropertyValue(property);
    painted = { corner: map.layerPointToLatLng(position), zoom };
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    paint({
      context,
      zoom,
      scale: 256 * 2 ** zoom,
      left,
      top,
      width,
      height,
      ratio,
      font: style.fontFamily,
      colour,
    });
    DomUtil.setTransform(canvas, position, 1);
  }

  function stretch(centre: LatLng, zoom: number): void {
    if (!painted) return;
    const offset = map.project(painted.corner, zoom).subtract(map.project(centre, zoom));
    const position = map.containerPointToLayerPoint(offset.add(map.getSize().divideBy(2)));
    DomUtil.setTransform(canvas, position, map.getZoomScale(zoom, painted.zoom));
  }

  const events = {
    zoomstart: () => void (isZooming = true),
    zoomend: () => void (isZooming = false),
    zoomanim: (event: object) =>
      stretch((event as ZoomAnimEvent).center, (event as ZoomAnimEvent).zoom),
    zoom: () => stretch(map.getCenter(), map.getZoom()),
    move() {
      const corner = painted && map.latLngToContainerPoint(painted.corner);
      if (corner && Math.max(Math.abs(corner.x + margin), Math.abs(corner.y + margin)) > margin)
        repaint();
    },
    moveend: repaint,
    themechange: repaint,
    fontchange: repaint,
  };
  map.on(events);
  return {
    repaint,
    remove() {
      map.off(events);
      canvas.remove();
    },
  };
}
