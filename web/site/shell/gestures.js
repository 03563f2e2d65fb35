// One gesture is one action, whatever it uncovers.
//
// The second half of a double click or a double tap, and a second Enter hard on
// the first, are dropped before anything sees them. They pass only on the very
// control that took the first half, and only if it is marked data-repeats.

/** How far apart, in pixels, the halves of a double click or tap can land. */
const near = 20;

/** The most milliseconds between the halves. A mouse has the system's own setting. */
const doubleTap = 400;
const doubleEnter = 600;

export function guardGestures() {
  guardPointer();
  guardKeys();
}

/**
 * @param {EventTarget | null} first
 * @param {EventTarget | null} second
 */
function mayRepeat(first, second) {
  const control = first instanceof Element && first.closest('[data-repeats]');
  return Boolean(control && second instanceof Node && control.contains(second));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function guardPointer() {
  /** @type {PointerEvent | undefined} */
  let last;
  let suspect = false;
  let tappedTwice = false;

  /** @param {PointerEvent} down */
  const judge = (down) => {
    const isNear = !!last && Math.hypot(down.clientX - last.clientX, down.clientY - last.clientY) < near;
    suspect = isNear && !mayRepeat(last?.target ?? null, down.target);
    tappedTwice = down.pointerType !== 'mouse' && down.timeStamp - (last?.timeStamp ?? 0) < doubleTap;
    last = down;
  };

  /** @param {MouseEvent} event Its detail counts the clicks in a row, and is 0 for a key's. */
  const filter = (event) => {
    if (suspect && (event.detail > 1 || (event.detail === 1 && tappedTwice))) drop(event);
  };

  addEventListener('pointerdown', judge, true);
  addEventListener('mousedown', filter, true);
  addEventListener('click', filter, true);
}

function guardKeys() {
  /**
   * The latest Enter or Space, if nothing else has been done since.
   * @type {KeyboardEvent | undefined}
   */
  let last;

  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const { key, target } = event;
    const types = target instanceof HTMLTextAreaElement || (key === ' ' && isTextBox(target));
    const activates = (key === 'Enter' || key === ' ') && !types;
    const again = last && (event.repeat || event.timeStamp - last.timeStamp < doubleEnter);
    if (activates && again && !mayRepeat(last?.target ?? null, target)) drop(event);
    else last = activates ? event : undefined;
  };

  addEventListener('keydown', filter, true);
  addEventListener('pointerdown', () => (last = undefined), true);
  addEventListener('input', () => (last = undefined), true);
}

/** @param {EventTarget | null} target */
function isTextBox(target) {
  return target instanceof HTMLInputElement && target.type === 'text';
}
