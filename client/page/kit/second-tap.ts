// By the second tap of a double tap, the first has changed what lies under the finger.

const PAUSE_MS = 450;
const REACH_PX = 24;
const CONTROLS = 'button, a, label, summary, dialog, [role="button"], [type="checkbox"]';
/** Zooming and counting up are meant to be tapped again and again. */
const REPEATING = '[data-repeats], .leaflet-container';

let lastLift: PointerEvent | undefined;
let isTouchedAgain = false;

/** Whether this press, or the click that ends it, is the second of a double tap. */
export function isSecondTap(event: MouseEvent): boolean {
  const isByKeyboard = event.type === 'click' && event.detail === 0;
  return !isByKeyboard && (isTouchedAgain || event.detail > 1);
}

/** Makes a double tap on any control count as one tap. */
export function dropSecondTaps(): void {
  // Browsers count a mouse's clicks in `detail`, but not all of them count a finger's.
  addEventListener('pointerup', (lift) => (lastLift = lift), true);
  addEventListener('pointerdown', (press) => (isTouchedAgain = repeats(press, lastLift)), true);
  addEventListener('click', dropIfSecond, true);
}

function repeats(press: PointerEvent, lift: PointerEvent | undefined): boolean {
  return (
    press.pointerType !== 'mouse' &&
    press.pointerType === lift?.pointerType &&
    press.timeStamp - lift.timeStamp < PAUSE_MS &&
    Math.hypot(press.clientX - lift.clientX, press.clientY - lift.clientY) < REACH_PX
  );
}

function dropIfSecond(click: MouseEvent): void {
  const target = click.target as Element;
  if (!isSecondTap(click) || !target.closest(CONTROLS) || target.closest(REPEATING)) return;
  click.preventDefault();
  click.stopPropagation();
}
