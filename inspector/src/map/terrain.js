// Draws a level: its ground, terrain, safe areas and doors.

/** @import { Level } from "../level.js" */
/** @import { Area, DoorState, Grid, Terrain as Piece } from "../aggrod-client.js" */
/** @import { Camera } from "./camera.js" */
import { colour } from "./palette.js";

/** In the order of a grid's cell values. */
const CELL_COLOURS = ["floor", "wall", "gap", "safe"];
const RULING_METRES = 5;
const SHADES = 8;
const LINK_END_METRES = 0.25;

export class Terrain {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.image = level.grid && imageOf(level.grid);
    /** For each floor, its ground from the lowest to the highest. Only hills have more than one shade. */
    this.shades = level.floors.map(() => Array.from({ length: SHADES }, () => new Path2D()));
    const [low, high] = level.extent(1);
    for (const [ax, ay, az, bx, by, bz, cx, cy, cz] of level.eachTriangle()) {
      const y = (ay + by + cy) / 3;
      const shade = level.floors.length > 1 ? 0 : Math.floor(((y - low) / (high - low + 1)) * SHADES);
      const path = this.shades[level.floorOf(y)][shade];
      path.moveTo(ax, az);
      path.lineTo(bx, bz);
      path.lineTo(cx, cz);
      path.lineTo(ax, az);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {number} floor
   * @param {DoorState[]} doors
   */
  draw(pen, camera, floor, doors) {
    camera.inMetres(pen, () => {
      if (this.image) this.#drawGrid(pen, camera, this.image);
      else this.#drawMesh(pen, floor);
      /** @param {Pick<Area, "base" | "size" | "angle"> | undefined} area */
      const isShown = (area) => this.level.floorOf(area?.base?.y ?? 0) === floor;
      for (const area of this.image ? [] : this.level.map.safeAreas.filter(isShown)) {
        pen.save();
        pen.clip(outlineOf(area));
        this.shades[floor].forEach((path) => paint(pen, path, colour("safe")));
        pen.restore();
      }
      for (const piece of this.level.map.terrain) {
        if (isShown(piece.area ?? { base: piece.from, angle: 0 })) drawPiece(pen, piece, Boolean(this.image));
      }
      pen.fillStyle = pen.strokeStyle = colour("door");
      for (const { id, area } of this.level.map.doors) {
        if (!area || !isShown(area)) continue;
        if (doors.some((door) => door.id === id && door.open)) pen.stroke(outlineOf(area));
        else pen.fill(outlineOf(area));
      }
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {HTMLCanvasElement} image
   */
  #drawGrid(pen, camera, image) {
    pen.imageSmoothingEnabled = camera.scale < 1;
    pen.drawImage(image, 0, 0);
    if (camera.scale < 6) return;
    pen.fillStyle = "#ffffff09";
    for (let x = RULING_METRES; x < image.width; x += RULING_METRES) pen.fillRect(x, 0, 1 / camera.scale, image.height);
    for (let z = RULING_METRES; z < image.height; z += RULING_METRES) pen.fillRect(0, z, image.width, 1 / camera.scale);
  }

  /**
   * The floors below show through, faintly.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} floor
   */
  #drawMesh(pen, floor) {
    this.shades.slice(0, floor + 1).forEach((paths, own) => {
      paths.forEach((path, shade) => {
        const lit = `color-mix(in srgb, ${colour("wall")} ${(shade / SHADES) * 100}%, ${colour("floor-high")})`;
        paint(pen, path, own === floor ? lit : colour("floor"));
      });
    });
  }
}

/**
 * The stroke closes the seams between triangles.
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} path
 * @param {string} ink
 */
function paint(pen, path, ink) {
  [pen.fillStyle, pen.strokeStyle, pen.lineJoin] = [ink, ink, "round"];
  pen.fill(path);
  pen.stroke(path);
}

/**
 * A link is a line, with a dot at each end that it leads to.
 * @param {CanvasRenderingContext2D} pen
 * @param {Piece} piece
 * @param {boolean} isOnGrid
 */
function drawPiece(pen, { kind, area, from, to }, isOnGrid) {
  pen.save();
  pen.fillStyle = pen.strokeStyle = colour(area ? kind : "link");
  if (area) {
    pen.globalAlpha = kind === "gap" || !isOnGrid ? 0.7 : 0.25;
    pen.fill(outlineOf(area));
  } else if (from && to) {
    pen.beginPath();
    pen.moveTo(from.x, from.z);
    pen.lineTo(to.x, to.z);
    pen.stroke();
    for (const { x, z } of kind === "drop" ? [to] : [from, to]) {
      pen.beginPath();
      pen.arc(x, z, LINK_END_METRES, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  pen.restore();
}

/** @param {Grid} grid */
function imageOf({ width, depth, cells }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: depth });
  const image = new ImageData(width, depth);
  const inks = CELL_COLOURS.map((name) =>
    [1, 3, 5].map((at) => parseInt(colour(name).slice(at, at + 2), 16)).concat(255),
  );
  cells.forEach((cell, at) => image.data.set(inks[cell] ?? inks[1], at * 4));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {Area} area */
function outlineOf({ base, size, angle }) {
  const [box, path] = [new Path2D(), new Path2D()];
  if (size) box.rect(-size.x / 2, -size.z / 2, size.x, size.z);
  path.addPath(box, new DOMMatrix().translate(base?.x, base?.z).rotate(angle));
  return path;
}
