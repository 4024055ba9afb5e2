// Draws the board, the wave and the routes on the canvas.

import { Camera, clamp, distance, type Point } from "./camera.js";
import { drawingContext } from "./dom.js";
import type { Model } from "./model.js";
import type { Cell, Colour, Palette, Route } from "./questions.js";
import { short } from "./words.js";

// Sizes in CSS pixels.
const SMALLEST_TILE = 11;
const SMALLEST_NUMBER = 7;
const [DARK_INK, WHITE] = ["#1c1f26", "#fff"];

export function css(colour: Colour): string {
  return `rgb(${colour.join()})`;
}

export class View {
  readonly camera: Camera;
  /** The keyboard's cell. */
  cursor: Cell | undefined;

  private readonly context: CanvasRenderingContext2D;
  /** The board at one pixel for each cell, for when cells are too small to draw one by one. */
  private readonly bitmap = document.createElement("canvas");
  private bitmapIsStale = true;
  private requested = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly model: Model,
    private readonly palette: Palette,
  ) {
    this.camera = new Camera(model);
    this.context = drawingContext(canvas);
    let outline = "";
    model.watch(() => {
      const next = JSON.stringify([model.board.rows, model.board.cols, model.solution.lattice]);
      if (next !== outline) this.camera.frame();
      outline = next;
      this.bitmapIsStale = true;
      this.redraw();
    });
    new ResizeObserver(() => {
      this.camera.resize(canvas.clientWidth, canvas.clientHeight);
      this.draw();
    }).observe(canvas);
  }

  redraw(): void {
    if (!this.requested) requestAnimationFrame(() => this.draw());
    this.requested = true;
  }

  /** Fills the view with these cells, or with the whole board. */
  frame(cells?: Cell[]): void {
    this.camera.frame(cells);
    this.redraw();
  }

  get endRadius(): number {
    return Math.max(this.camera.scale * 0.43, 7);
  }

  private draw(): void {
    const { canvas, context, camera, model } = this;
    this.requested = false;
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.fillStyle = getComputedStyle(canvas).backgroundColor;
    context.fillRect(0, 0, camera.width, camera.height);
    context.lineCap = context.lineJoin = "round";

    const inView = () => camera.cellsBetween({ x: 0, y: 0 }, { x: camera.width, y: camera.height });
    const cells =
      camera.scale < SMALLEST_TILE ? [] : Array.from(inView(), ([row, col]) => row * model.board.cols + col);
    if (camera.scale < SMALLEST_TILE) this.drawBitmap();
    for (const cell of cells) this.drawTile(cell);

    const digits = Math.max(short(model.farthest).length, this.hasFractions(cells) ? 3.5 : 1);
    const size = camera.scale * Math.min(0.46, 1.15 / digits);
    const numbered = cells.length > 0 && size >= SMALLEST_NUMBER;
    const inks = new Map<Cell, string>();
    model.solution.routes.forEach((route, index) => {
      if (!route || route.cost > model.time) return;
      this.drawRoute(route, this.routeColour(index), numbered);
      if (numbered) for (const cell of route.cells) inks.set(cell, DARK_INK);
    });
    this.drawEnds(inks);
    if (numbered) this.drawNumbers(cells, size, inks);
    if (this.cursor !== undefined) this.drawCursor(this.cursor);
  }

  private hasFractions(cells: Cell[]): boolean {
    return cells.some((cell) => (this.model.solution.distances[cell] ?? 0) % 1 > 0);
  }

  private routeColour(index: number): string {
    return css(this.palette.routes[index % this.palette.routes.length] ?? this.palette.wall);
  }

  private terrainColour(cost: number): Colour {
    const [least, most] = this.model.costRange;
    const share = most > least ? (cost - least) / (Math.max(most, 9) - least) : 0;
    return this.palette.cost[Math.round(clamp(share, 0, 1) * 255)] ?? this.palette.wall;
  }

  private colourOf(cell: Cell): Colour {
    const { board, solution, time, farthest } = this.model;
    const cost = board.costs[cell] ?? Infinity;
    const reached = solution.distances[cell] ?? Infinity;
    if (cost === Infinity) return this.palette.wall;
    if (reached > time) return this.terrainColour(cost);
    return this.palette.distance[Math.round((255 * reached) / (farthest || 1))] ?? this.palette.unreachable;
  }

  private drawBitmap(): void {
    const { bitmap, context, camera } = this;
    const { rows, cols } = this.model.board;
    if (this.bitmapIsStale) this.paintBitmap();
    const { x: across, y: down } = camera.pitch;
    context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 2;
    // Hexagons become bricks: each pushed line is a strip of its own.
    const [height, width] = !camera.hexagons
      ? [rows, cols]
      : this.model.solution.lattice.pushesCols
        ? [rows, 1]
        : [1, cols];
    for (let row = 0; row < rows; row += height) {
      for (let col = 0; col < cols; col += width) {
        const { x, y } = camera.centre(row, col);
        const [wide, tall] = [width * across + 0.5, height * down + 0.5];
        context.drawImage(bitmap, col, row, width, height, x - across / 2, y - down / 2, wide, tall);
      }
    }
  }

  private paintBitmap(): void {
    const { rows, cols, costs } = this.model.board;
    const image = new ImageData(cols, rows);
    const { data } = image;
    const [least, most] = this.model.costRange;
    for (let cell = 0; cell < costs.length; cell++) {
      const colour = this.colourOf(cell);
      // There is no room to show terrain beside the wave, so it shades it.
      const cost = costs[cell] ?? least;
      const light = cost > least && cost <= most ? 1 - (0.3 * (cost - least)) / (most - least) : 1;
      data[4 * cell] = colour[0] * light;
      data[4 * cell + 1] = colour[1] * light;
      data[4 * cell + 2] = colour[2] * light;
      data[4 * cell + 3] = 255;
    }
    [this.bitmap.width, this.bitmap.height] = [cols, rows];
    drawingContext(this.bitmap).putImageData(image, 0, 0);
    this.bitmapIsStale = false;
  }

  /** Outlines a cell, shrunk by `inset` on each side. */
  private traceTile(cell: Cell, inset: number): void {
    const { context, camera } = this;
    const { x, y } = camera.centreOf(cell);
    const half = camera.scale / 2 - inset;
    context.beginPath();
    if (!camera.hexagons) {
      context.rect(x - half, y - half, 2 * half, 2 * half);
      return;
    }
    const [radius, turn] = [half / Math.cos(Math.PI / 6), this.model.solution.lattice.pushesCols ? 0 : 0.5];
    for (let corner = 0; corner < 6; corner++) {
      const angle = ((corner + turn) * Math.PI) / 3;
      context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    context.closePath();
  }

  private drawTile(cell: Cell): void {
    const cost = this.model.board.costs[cell] ?? Infinity;
    // A dear cell wears its terrain as a rim, thicker as it costs more.
    const [least, most] = this.model.costRange;
    const dear = cost > least && cost !== Infinity;
    if (dear) {
      this.traceTile(cell, 0.5);
      this.fill(css(this.terrainColour(cost)));
    }
    this.traceTile(cell, dear ? this.camera.scale * (0.08 + (0.1 * cost) / Math.max(most, cost)) : 0.5);
    this.fill(css(this.colourOf(cell)));
  }

  private drawRoute({ cells }: Route, colour: string, numbered: boolean): void {
    const { context, camera } = this;
    const width = clamp(camera.scale * (numbered ? 0.12 : 0.3), 2, 8);
    const landings: Point[] = [];
    let from: Point | undefined;
    context.beginPath();
    for (const to of cells.map((cell) => camera.centreOf(cell))) {
      const leaps = from !== undefined && distance(from, to) > 1.5 * camera.scale;
      if (from && leaps) {
        const [x, y] = [(from.x + to.x) / 2 + (to.y - from.y) / 5, (from.y + to.y) / 2 - (to.x - from.x) / 5];
        context.quadraticCurveTo(x, y, to.x, to.y);
      } else if (!from || distance(from, to) >= 1) {
        context.lineTo(to.x, to.y);
      } else {
        continue;
      }
      if (leaps || numbered) landings.push(to);
      from = to;
    }
    this.stroke(WHITE, width + 2);
    this.stroke(colour, width);
    for (const { x, y } of landings) {
      context.beginPath();
      context.arc(x, y, numbered ? camera.scale * 0.39 : width, 0, 2 * Math.PI);
      this.fill(numbered ? WHITE : colour);
      if (numbered) this.stroke(colour, width / 2);
    }
  }

  private drawEnds(inks: Map<Cell, string>): void {
    const { context, endRadius: radius } = this;
    const { starts, goals, toward } = this.model.board;
    for (const ends of [goals, starts]) {
      ends.forEach((cell, index) => {
        const { x, y } = this.camera.centreOf(cell);
        context.beginPath();
        if (ends === starts) context.arc(x, y, radius, 0, 2 * Math.PI);
        else context.rect(x - radius * 0.94, y - radius * 0.94, radius * 1.88, radius * 1.88);
        this.stroke(WHITE, 3);
        this.fill(this.routeColour(toward === (ends === starts) ? index : 0));
        inks.set(cell, WHITE);
      });
    }
  }

  private drawNumbers(cells: Cell[], size: number, inks: Map<Cell, string>): void {
    const { context, model } = this;
    context.font = `500 ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    for (const cell of cells) {
      const reached = model.solution.distances[cell] ?? Infinity;
      if (reached === Infinity || reached > model.time || model.board.costs[cell] === Infinity) continue;
      const [red, green, blue] = this.colourOf(cell);
      const { x, y } = this.camera.centreOf(cell);
      context.fillStyle = inks.get(cell) ?? (0.299 * red + 0.587 * green + 0.114 * blue > 128 ? DARK_INK : WHITE);
      context.fillText(short(reached), x, y + size * 0.36);
    }
  }

  private drawCursor(cell: Cell): void {
    this.traceTile(cell, Math.min(0, this.camera.scale / 2 - 5));
    this.stroke(WHITE, 5);
    this.stroke(DARK_INK, 2);
  }

  private fill(colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  private stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
