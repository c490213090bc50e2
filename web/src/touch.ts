// Double taps and long presses.

const DOUBLE_TAP_MS = 400;
const LONG_PRESS_MS = 450;
const FINGER_PX = 24;

type Point = Pick<MouseEvent, "clientX" | "clientY">;

const isNear = (a: Point, b: Point) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < FINGER_PX;

/** The click that ends a long press, if one is due. */
let isHeld = false;

/**
 * Drops the second half of a double tap, since something else may have moved under the finger.
 * It passes if it lands on the same key or pencil mark, which is named by `data-repeats`.
 */
export function guardTaps(): void {
  let last: { event: MouseEvent; name: string | null | undefined } | undefined;
  const guard = (event: MouseEvent) => {
    // A key was pressed, or the script has clicked.
    if (event.detail === 0) return;
    const target = (event.target as Element).closest<HTMLElement>("[data-name]");
    const name = target?.dataset.name;
    const isRepeat = target?.dataset.repeats !== undefined && name === last?.name;
    const isSoon = last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS;
    if (isHeld || (last && isSoon && isNear(event, last.event) && !isRepeat)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, name };
    }
  };
  document.addEventListener("click", guard, true);
  document.addEventListener("pointerdown", () => (isHeld = false), true);
}

/** Calls `hold` once for a long press or a right click. It tells whether it had a use for that. */
export function onHold(area: HTMLElement, hold: (target: Element) => boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let start: Point = { clientX: 0, clientY: 0 };
  area.addEventListener("pointerdown", (event) => {
    start = event;
    // An iPhone has no event for it.
    const press = () => (isHeld = hold(event.target as Element));
    if (event.pointerType !== "mouse" && event.isPrimary) timer = setTimeout(press, LONG_PRESS_MS);
  });
  // A second finger, wherever it lands, makes a pinch.
  document.addEventListener("pointerdown", () => clearTimeout(timer), true);
  area.addEventListener("pointermove", (event) => isNear(event, start) || clearTimeout(timer));
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) {
    area.addEventListener(end, () => clearTimeout(timer));
  }
  area.addEventListener("contextmenu", (event) => {
    if (isHeld || hold(event.target as Element)) event.preventDefault();
  });
  area.addEventListener("keydown", () => (isHeld = false));
}
