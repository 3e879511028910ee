// The display's canvas. `painter.py` sends it pieces, and for each frame the steps that draw them.

import {
  aim,
  areaOf,
  block,
  filled,
  isUpright,
  rounded,
  span,
  stroked,
  through,
  written,
} from "./shapes.js";

/** @import { Context, Draw, Matrix, Point } from "./shapes.js" */
/** @typedef {Draw & {bitmap?: OffscreenCanvas, unstamped?: Draw, isTile?: boolean}} Piece a tile has a bitmap in it */
/** @typedef {{piece: Piece, width: number, height: number, hasBlocks: number, change: Matrix | null}} Stance */

const [WINDOW, KEEP, REUSE, VIEW, STANCE, CHANGE] = [-1, -2, -3, -4, -5, -6];
const LONGEST_SPRITE = 1024; // pixels
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const STAMPED_AFTER = 8; // times that a piece is drawn at one scale
const [LARGEST_STAMP, ALL_STAMPS] = [128 ** 2, 2048 ** 2]; // pixels

let roomForStamps = ALL_STAMPS;

/** @type {(inner: Matrix, outer: Matrix) => Matrix} */
function then([xx, xy, dx, yx, yy, dy], [a, b, c, d, e, f]) {
  return [
    a * xx + b * yx,
    a * xy + b * yy,
    a * dx + b * dy + c,
    d * xx + e * yx,
    d * xy + e * yy,
    d * dx + e * dy + f,
  ];
}

/**
 * Return the left, top, right and bottom of a polygon, if it is an upright box.
 * @param {Point[]} ring
 */
function boxOf(ring) {
  const [xs, ys] = [0, 1].map((axis) => ring.map((point) => point[axis]));
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return areaOf(ring) > (box[2] - box[0]) * (box[3] - box[1]) - 1e-6 ? box : null;
}

/**
 * Draw a part of a bitmap. Enlarged, each of its pixels stays a sharp square.
 * @param {Context} context
 * @param {OffscreenCanvas} bitmap
 * @param {number[]} part its left, top, right and bottom
 * @param {Matrix} matrix
 */
function paste(context, bitmap, [left, top, right, bottom], matrix) {
  const [xx, xy, dx, yx, yy, dy] = matrix;
  const [width, height] = [right - left, bottom - top];
  context.imageSmoothingEnabled = Math.min(Math.hypot(xx, yx), Math.hypot(xy, yy)) < 0.999;
  context.imageSmoothingQuality = "high";
  if (isUpright(matrix)) {
    const [x, across] = span(rounded(dx + left * xx), dx + right * xx);
    const [y, down] = span(rounded(dy + top * yy), dy + bottom * yy);
    const [flipX, flipY] = [Math.sign(xx), Math.sign(yy)];
    context.setTransform(flipX, 0, 0, flipY, xx < 0 ? x + across : x, yy < 0 ? y + down : y);
    context.drawImage(bitmap, left, top, width, height, 0, 0, across, down);
  } else {
    aim(context, matrix);
    context.drawImage(bitmap, left, top, width, height, left, top, width, height);
  }
}

/**
 * Return what draws a piece as a matrix places it in a sprite, and as much of it as a clip shows.
 * @type {(piece: Piece, inner: Matrix, clip: Point[] | null) => Draw}
 */
function marked(piece, inner, clip) {
  if (!clip) return (context, matrix, isCrisp) => piece(context, then(inner, matrix), isCrisp);
  const [box, bitmap] = [boxOf(clip), piece.bitmap];
  if (box && bitmap && isUpright(inner)) {
    // A sprite from a sheet. With a clip, its neighbours would bleed in at the edges.
    const [xs, ys] = [bitmap.width, bitmap.height].map((most, axis) =>
      [box[axis], box[axis + 2]]
        .map((at) => Math.min(Math.max((at - inner[3 * axis + 2]) / inner[4 * axis], 0), most))
        .sort((one, other) => one - other),
    );
    return (context, matrix) =>
      paste(context, bitmap, [xs[0], ys[0], xs[1], ys[1]], then(inner, matrix));
  }
  const path = through(clip);
  return (context, matrix, isCrisp) => {
    context.save();
    if (box && isCrisp && isUpright(matrix)) {
      const [x, width] = span(box[0] * matrix[0] + matrix[2], box[2] * matrix[0] + matrix[2]);
      const [y, height] = span(box[1] * matrix[4] + matrix[5], box[3] * matrix[4] + matrix[5]);
      context.resetTransform();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
    } else {
      aim(context, matrix);
      context.clip(path);
    }
    piece(context, then(inner, matrix), isCrisp);
    context.restore();
  };
}

/**
 * Once a piece has often lain alike on whole pixels, copy those, which is quicker than filling paths.
 * @type {(draw: Draw, box: {width: number, height: number}) => Draw}
 */
function stamped(draw, { width, height }) {
  /** @type {{xx: number, yy: number, count: number, bitmap?: ImageBitmap}[]} at its last few scales */
  let stamps = [];
  return (context, matrix, isCrisp) => {
    const [xx, xy, dx, yx, yy, dy] = matrix;
    if (!isCrisp || xy || yx || dx % 1 || dy % 1) return draw(context, matrix, isCrisp);
    const stamp = stamps.find((one) => one.xx === xx && one.yy === yy) ?? { xx, yy, count: 0 };
    if (!stamp.count++) stamps = [stamp, ...stamps.slice(0, 3)];
    const [across, down] = [Math.ceil(Math.abs(width * xx)), Math.ceil(Math.abs(height * yy))];
    const [x, y, area] = [
      xx < 0 ? across + 1 : 1,
      yy < 0 ? down + 1 : 1,
      (across + 2) * (down + 2),
    ];
    if (stamp.count === STAMPED_AFTER && area <= Math.min(LARGEST_STAMP, roomForStamps)) {
      const scrap = new OffscreenCanvas(across + 2, down + 2); // since a polygon may swell
      draw(/** @type {Context} */ (scrap.getContext("2d")), [xx, 0, x, 0, yy, y], true);
      [stamp.bitmap, roomForStamps] = [scrap.transferToImageBitmap(), roomForStamps - area];
    }
    if (!stamp.bitmap) return draw(context, matrix, isCrisp);
    context.resetTransform();
    context.drawImage(stamp.bitmap, dx - x, dy - y);
  };
}

/**
 * Return a shape from its eight numbers, which `numbers_of` in `shapes.py` lists.
 * @type {(kind: string, numbers: Float64Array) => object}
 */
function figureOf(kind, [red, green, blue, alpha, a, b, c, d]) {
  const color = `#${HEX[red]}${HEX[green]}${HEX[blue]}${HEX[alpha]}`;
  if (kind !== "stroke") return { kind, color, pen: a, width: b, height: c, detail: d || null };
  const [from, to] = [Array.of(a, b), Array.of(c, d)];
  return { kind: "path", color, pen: 1, cap: "square", join: "miter", dashes: [[[from, to]]] };
}

/**
 * Return the scale at which a tile fills its last pixel, since the next may start after that.
 * @type {(length: number, scale: number) => number}
 */
function toFill(length, scale) {
  return length ? (Math.sign(scale) * Math.ceil(Math.abs(length * scale) - 1e-6)) / length : scale;
}

/**
 * Return the matrix that draws a stance's piece. If a view snaps, `Part.is_sprite` has the rule.
 * @type {(stance: Stance, x: number, y: number, view: Matrix, snaps: boolean) => Matrix}
 */
function placed({ piece, width, height, hasBlocks, change }, x, y, view, snaps) {
  let [xx, xy, dx, yx, yy, dy] = view;
  [dx, dy] = [xx * x + xy * y + dx, yx * x + yy * y + dy];
  const [across, down] = [Math.abs(width * xx), Math.abs(height * yy)];
  const isSmall = Math.max(across, down) <= LONGEST_SPRITE;
  if (snaps && isSmall && !(hasBlocks && (across % 1 || down % 1))) {
    [dx, dy] = [rounded(dx), rounded(dy)];
    if (piece.isTile) [xx, yy] = [toFill(width, xx), toFill(height, yy)];
  }
  return change ? then(change, [xx, xy, dx, yx, yy, dy]) : [xx, xy, dx, yx, yy, dy];
}

export class Surface {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {OffscreenCanvas[]} */
  #bitmaps = [];
  /** @type {ImageBitmap | undefined} */
  #backdrop;
  #canvas = new OffscreenCanvas(1, 1);
  #context = /** @type {Context} */ (this.#canvas.getContext("2d"));
  #show;

  /** @param {(frame: ImageBitmap) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    Object.assign(this.#canvas, { width: width || 1, height: height || 1 });
  }

  /** @type {(pieces: string, numbers: Float64Array) => void} */
  define(pieces, numbers) {
    let at = 0;
    for (const one of JSON.parse(pieces)) {
      const piece = typeof one === "string" ? figureOf(one, numbers.subarray(8 * at++)) : one;
      this.#pieces.push(this.#made(piece));
    }
  }

  /** @type {(number: number, width: number, height: number, bytes: Uint8Array) => void} */
  bitmap(number, width, height, bytes) {
    const pixels = new ImageData(new Uint8ClampedArray(bytes), width, height);
    this.#bitmaps[number] = new OffscreenCanvas(width, height);
    this.#bitmaps[number].getContext("2d")?.putImageData(pixels, 0, 0);
  }

  forget() {
    [this.#pieces, this.#bitmaps, roomForStamps] = [[], [], ALL_STAMPS];
  }

  /** @param {Float64Array} steps */
  paint(steps) {
    const context = this.#context;
    context.save();
    let [at, isCrisp, snaps] = [0, true, false];
    const next = () => steps[at++];
    /** @type {() => Matrix} */
    const nextMatrix = () => [next(), next(), next(), next(), next(), next()];
    /** @type {Matrix} */
    let view = [1, 0, 0, 0, 1, 0];
    /** @type {Stance[]} */
    const stances = [];
    while (at < steps.length) {
      const number = next();
      if (number >= 0) {
        const stance = stances[number];
        stance.piece(context, placed(stance, next(), next(), view, snaps), isCrisp);
      } else if (number === STANCE) {
        const piece = this.#pieces[next()];
        stances.push({ piece, width: next(), height: next(), hasBlocks: next(), change: null });
      } else if (number === CHANGE) {
        stances[stances.length - 1].change = nextMatrix();
      } else if (number === VIEW) {
        [view, snaps] = [nextMatrix(), next() === 1];
      } else if (number === WINDOW) {
        isCrisp = next() === 1;
        context.restore();
        context.save();
        context.clip(through(Array.from({ length: next() }, () => [next(), next()])));
      } else if (number === KEEP) {
        this.#backdrop?.close();
        this.#backdrop = this.#canvas.transferToImageBitmap();
      } else if (number === REUSE && this.#backdrop) {
        context.restore();
        context.save();
        context.drawImage(this.#backdrop, 0, 0);
      }
    }
    context.restore();
    this.#show(this.#canvas.transferToImageBitmap()); // which leaves it empty
  }

  /** @type {(piece: any) => Piece} */
  #made(piece) {
    switch (piece.kind) {
      case "sprite": {
        /** @type {[number, Matrix, Point[] | null][]} */
        const marks = piece.marks;
        const parts = marks.map(([shape, matrix, clip]) =>
          marked(this.#pieces[shape].unstamped ?? this.#pieces[shape], matrix, clip),
        );
        /** @type {Draw} */
        const draw = (context, matrix, isCrisp) => {
          for (const part of parts) part(context, matrix, isCrisp);
        };
        const isTile = marks.some(([shape]) => this.#pieces[shape].isTile);
        return Object.assign(piece.box ? stamped(draw, piece.box) : draw, { isTile });
      }
      case "bitmap": {
        const bitmap = this.#bitmaps[piece.detail];
        /** @type {Draw} */
        const draw = (context, matrix) =>
          paste(context, bitmap, [0, 0, bitmap.width, bitmap.height], matrix);
        return Object.assign(draw, { bitmap, isTile: true });
      }
      case "rectangle":
        return block(piece);
      case "path":
        return stroked(piece);
      case "text":
        return written(piece);
      default: {
        const unstamped = filled(piece);
        return Object.assign(stamped(unstamped, piece), { unstamped });
      }
    }
  }
}
