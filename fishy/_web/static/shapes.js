// Drawing one shape on a canvas. `shapes.py` describes them.

/** @typedef {[number, number, number, number, number, number]} Matrix xx, xy, dx, yx, yy, dy */
/** @typedef {[number, number]} Point */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {(context: Context, matrix: Matrix, isCrisp: boolean) => void} Draw */
/** @typedef {{kind: string, color: string, width: number, height: number, pen: number, detail: any}} Figure */
/** @typedef {{color: string, pen: number, cap: CanvasLineCap, join: CanvasLineJoin, dashes: [Point[], boolean][]}} Ink */
/** @typedef {[number, number, boolean, string, number]} Letter as parts of the font's size: how far it moves the pen, and reaches left of it. Then whether it is squeezed into that room, its font, and its spread */
/** @typedef {{color: string, face: string, letters: Record<string, Letter>, lines: Iterable<string>[], sizes: number[]}} Words the sizes are the font's, a line's height, and how far down a line the letters stand */

/** @type {Map<string, Record<string, Letter>>} by the face. Python sends each letter once */
const alphabets = new Map();

/** @param {number} at */
export const rounded = (at) => Math.floor(at + 0.500001);

/** @param {Matrix} matrix */
export const isUpright = (matrix) => matrix[1] === 0 && matrix[3] === 0;

/**
 * Return the start and length of a stretch, in whole pixels. Those that touch still touch.
 * @param {number} one
 * @param {number} other
 */
export function span(one, other) {
  const start = rounded(Math.min(one, other));
  return [start, Math.max(rounded(Math.max(one, other)) - start, one === other ? 0 : 1)];
}

/**
 * @param {Context} context
 * @param {Matrix} matrix
 */
export function aim(context, matrix) {
  context.setTransform(matrix[0], matrix[3], matrix[1], matrix[4], matrix[2], matrix[5]);
}

/**
 * @param {Point[]} points
 * @param {Path2D} path
 */
export function through(points, path = new Path2D()) {
  path.moveTo(...points[0]);
  for (let at = 1; at < points.length; at++) path.lineTo(points[at][0], points[at][1]);
  return path;
}

/**
 * Return a figure's edge. An outline has an inner edge too.
 * @param {Figure} figure
 */
function edgeOf({ kind, width, height, pen, detail }) {
  if (kind === "polygon") return through(detail);
  const path = new Path2D();
  for (const inset of pen && Math.min(width, height) > 2 * pen ? [0, pen] : [0]) {
    const [across, down] = [width - 2 * inset, height - 2 * inset];
    if (kind === "ellipse") {
      path.moveTo(width - inset, height / 2);
      path.ellipse(width / 2, height / 2, across / 2, down / 2, 0, 0, 2 * Math.PI);
    } else {
      path.roundRect(inset, inset, across, down, Math.max((detail ?? 0) - inset, 0));
    }
  }
  return path;
}

/**
 * Return the zoom from which a figure is drawn about half a pixel larger all round.
 *
 * Two smooth edges in one pixel let some background through, so tiles that touch must overlap.
 * That would show on what is translucent, tiny or a sliver.
 * @param {Figure} figure
 */
function swellsFrom({ kind, color, width, height, pen, detail }) {
  if (pen || !color.endsWith("ff") || !["polygon", "rectangle"].includes(kind)) return Infinity;
  /** @type {Point[]} */
  const ring = detail ?? [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const sides = ring.map(([x, y], at) => {
    const [lastX, lastY] = ring.at(at - 1) ?? [x, y];
    return Math.hypot(x - lastX, y - lastY);
  });
  const [area, length] = [areaOf(ring), sides.reduce((sum, side) => sum + side)];
  const isSliver = length ** 2 > 32 * area;
  return (isSliver ? 8 : 2.5) / ((2 * area) / length); // pixels, over its thickness
}

/** @param {Point[]} ring */
export function areaOf(ring) {
  const crosses = ring.map(([x, y], at) => {
    const [lastX, lastY] = ring.at(at - 1) ?? [x, y];
    return x * lastY - y * lastX;
  });
  return Math.abs(crosses.reduce((sum, cross) => sum + cross)) / 2;
}

/** @type {(figure: Figure) => Draw} */
export function filled(figure) {
  const [path, leastZoom] = [edgeOf(figure), swellsFrom(figure)];
  return (context, matrix) => {
    aim(context, matrix);
    context.fillStyle = figure.color;
    context.fill(path, figure.pen ? "evenodd" : "nonzero");
    if (leastZoom === Infinity) return;
    const zooms = [Math.hypot(matrix[0], matrix[3]), Math.hypot(matrix[1], matrix[4])];
    if (Math.min(...zooms) >= leastZoom) {
      context.strokeStyle = figure.color;
      context.lineWidth = 1.25 / Math.max(...zooms);
      context.lineJoin = "bevel";
      context.stroke(path);
    }
  };
}

/**
 * An upright rectangle lies on whole pixels, so that tiles show no seams.
 * @type {(figure: Figure) => Draw}
 */
export function block(figure) {
  /** @type {Draw | undefined} */
  let smooth;
  return (context, matrix, isCrisp) => {
    if (!(isCrisp && isUpright(matrix))) {
      smooth ??= filled(figure);
      return smooth(context, matrix, isCrisp);
    }
    const [x, width] = span(matrix[2], matrix[2] + figure.width * matrix[0]);
    const [y, height] = span(matrix[5], matrix[5] + figure.height * matrix[4]);
    const across = Math.max(1, Math.round(figure.pen * Math.abs(matrix[0])));
    const down = Math.max(1, Math.round(figure.pen * Math.abs(matrix[4])));
    context.resetTransform();
    context.fillStyle = figure.color;
    if (!figure.pen || width <= 2 * across || height <= 2 * down) {
      return context.fillRect(x, y, width, height);
    }
    context.fillRect(x, y, width, down);
    context.fillRect(x, y + height - down, width, down);
    context.fillRect(x, y + down, across, height - 2 * down);
    context.fillRect(x + width - across, y + down, across, height - 2 * down);
  };
}

/** @type {(ink: Ink) => Draw} */
export function stroked({ color, pen, cap, join, dashes }) {
  const path = new Path2D();
  for (const [points, isClosed] of dashes) {
    through(points, path);
    if (points.length === 1) path.lineTo(points[0][0] + 0.001, points[0][1]); // or it has no caps
    if (isClosed) path.closePath();
  }
  return (context, matrix) => {
    aim(context, matrix);
    context.strokeStyle = color;
    context.lineWidth = pen;
    context.lineCap = cap;
    context.lineJoin = join;
    context.stroke(path);
  };
}

/**
 * Return each letter with its place, the room that it must fit if any, its font and its spread.
 * @param {Words} words
 */
function typeset({ face, letters, lines, sizes: [size, pitch, baseline] }) {
  const alphabet = Object.assign(alphabets.get(face) ?? {}, letters);
  alphabets.set(face, alphabet);
  /** @type {[string, number, number, number | undefined, string, number][]} */
  const places = [];
  let start = 0;
  lines.forEach((line, row) => {
    let x = 0;
    for (const letter of line) {
      const [advance, reach, isSqueezed, family, spread] = alphabet[letter];
      const room = (isSqueezed && advance * size) || undefined;
      if (letter !== " ") places.push([letter, x, baseline + row * pitch, room, family, spread]);
      start = Math.max(start, reach * size - x);
      x += advance * size;
    }
  });
  for (const place of places) place[1] += start;
  return places;
}

/**
 * The browser shapes a letter with marks, or a joined word, and squeezes it into its room.
 * So too a letter that none of our fonts has, which is left to the system's.
 * @type {(words: Words) => Draw}
 */
export function written(words) {
  const [color, size, letters] = [words.color, words.sizes[0], typeset(words)];
  return (context, [xx, xy, dx, yx, yy, dy], isCrisp) => {
    const snaps = isCrisp && xy === 0 && yx === 0;
    aim(context, [xx, xy, snaps ? rounded(dx) : dx, yx, yy, snaps ? rounded(dy) : dy]);
    context.fillStyle = context.strokeStyle = color.slice(0, 7);
    context.globalAlpha = Number.parseInt(color.slice(7), 16) / 255; // which an emoji heeds too
    context.textRendering = "geometricPrecision";
    let chosen = "";
    for (const [letter, x, y, room, family, spread] of letters) {
      if (family !== chosen) context.font = `${size}px ${family}, sans-serif`;
      chosen = family;
      context.fillText(letter, x, y, room);
      if (spread) {
        context.lineWidth = 2 * spread * size;
        context.lineJoin = "round";
        context.strokeText(letter, x, y, room);
      }
    }
    context.globalAlpha = 1;
  };
}
