// The board, its solution, and how much of the wave is shown.

import { ask } from "./engine.js";
import { explain, tell } from "./notice.js";
import type { Board, Cell, Solution } from "./questions.js";

const MOST_UNDOS = 100;
const MOST_REMEMBERED_CELLS = 1 << 23;

/** The least and the greatest finite value; zeros if there is none. */
function rangeOf(values: Float64Array): [number, number] {
  let [least, most] = [Infinity, 0];
  for (const value of values) {
    if (value < least) least = value;
    if (value > most && value !== Infinity) most = value;
  }
  return [Math.min(least, most), most];
}

export class Model {
  farthest = 0;
  costRange: [number, number] = [1, 1];
  /** Cells beyond this distance are not shown yet. */
  time = Infinity;
  /** The solution has yet to catch up with the board. */
  solving = false;

  private readonly past: Board[] = [];
  private readonly listeners: (() => void)[] = [];
  private edits = 0;

  constructor(
    public board: Board,
    public solution: Solution,
  ) {
    this.show(board, solution);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Calls the listener now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** Takes another board only once the engine has solved it, so a bad one changes nothing. */
  async adopt(board: Board): Promise<void> {
    const solution = await ask("solve", board);
    this.remember();
    this.show(board, solution);
  }

  /** Marks the point to which undo() returns. */
  remember(): void {
    this.past.push(structuredClone(this.board));
    const cells = () => this.past.reduce((sum, board) => sum + board.costs.length, 0);
    while (this.past.length > MOST_UNDOS || cells() > MOST_REMEMBERED_CELLS) this.past.shift();
  }

  async undo(): Promise<void> {
    const board = this.past.pop();
    if (board) this.show(board, await ask("solve", board));
  }

  paint(cells: Cell[], cost: number): void {
    const { costs, starts, goals } = this.board;
    const buriesEnd = (cell: Cell) => cost === Infinity && (starts.includes(cell) || goals.includes(cell));
    const changed = cells.filter((cell) => costs[cell] !== cost && !buriesEnd(cell));
    for (const cell of changed) costs[cell] = cost;
    if (changed.length > 0) void this.solveAgain();
  }

  moveEnd(ends: "starts" | "goals", index: number, cell: Cell): void {
    if (this.board.costs[cell] === Infinity || this.board[ends][index] === cell) return;
    this.board[ends][index] = cell;
    void this.solveAgain();
  }

  setTime(time: number): void {
    this.time = time >= this.farthest ? Infinity : time;
    this.announce();
  }

  private show(board: Board, solution: Solution): void {
    this.board = board;
    this.solution = solution;
    this.farthest = rangeOf(solution.distances)[1];
    this.costRange = rangeOf(board.costs);
    this.setTime(Infinity);
  }

  /** One search runs at a time, and the edits made meanwhile share the next. */
  private async solveAgain(): Promise<void> {
    const wasSolving = this.solving;
    this.edits += 1;
    this.solving = true;
    this.announce();
    if (wasSolving) return;
    try {
      for (let solved = 0; solved !== this.edits;) {
        const { board } = this;
        solved = this.edits;
        const solution = await ask("solve", board);
        if (board === this.board) this.show(board, solution);
      }
    } catch (error) {
      tell(explain("badBoard", error), true);
    }
    this.solving = false;
    this.announce();
  }
}
