// The dividers between the panes, which a pointer or the arrow keys move.

const STEPS = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 };

/**
 * Let a divider set the share of its parent that comes before it.
 * @param {HTMLElement} divider
 */
export function makeMovable(divider) {
  const parent = /** @type {HTMLElement} */ (divider.parentElement);
  const isUpright = () => divider.offsetHeight > divider.offsetWidth;
  /** @type {(place: {x: number, y: number}) => number} */
  const shareAt = ({ x, y }) => {
    const { left, top, width, height } = parent.getBoundingClientRect();
    return 100 * (isUpright() ? (x - left) / width : (y - top) / height);
  };
  /** @param {number} share */
  const moveTo = (share) => {
    divider.ariaValueNow = `${Math.round(Math.min(Math.max(share, 20), 85))}`;
    parent.style.setProperty(`--${divider.id}`, `${divider.ariaValueNow}%`);
  };
  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onpointermove = (event) =>
    divider.hasPointerCapture(event.pointerId) && moveTo(shareAt(event));
  divider.onkeydown = ({ key }) => {
    if (key in STEPS) moveTo(shareAt(divider.getBoundingClientRect()) + Object(STEPS)[key]);
  };
  new ResizeObserver(() => {
    divider.ariaOrientation = isUpright() ? "vertical" : "horizontal";
  }).observe(divider);
}
