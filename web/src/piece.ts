// Choosing the moves: by name, as text, or on a small board.

import { element } from "./dom.js";
import type { Model } from "./model.js";
import { attempt, tell } from "./notice.js";
import type { Move } from "./questions.js";
import { say } from "./words.js";

const REACH = 3;

/** An offset with its turns and reflections. */
function mirrored(row: number, col: number): [number, number][] {
  return [1, -1].flatMap((down) =>
    [1, -1].flatMap((right): [number, number][] => [
      [row * down, col * right],
      [col * down, row * right],
    ]),
  );
}

/** The piece stands on an even row and column, which matters to offset hexes. */
function hasMove(moves: Move[], row: number, col: number): boolean {
  return moves.some((move) => move.row === row && move.col === col && !move.text.includes("/odd-"));
}

/** The texts of the moves after a click on an offset. The others keep their prices and rules. */
function toggled(moves: Move[], row: number, col: number): string[] {
  const offsets = element("mirror", HTMLInputElement).checked ? mirrored(row, col) : [[row, col]];
  const clicked = new Set(offsets.map((offset) => offset.join()));
  const others = moves.filter((move) => !clicked.has(`${move.row},${move.col}`)).map((move) => move.text);
  return hasMove(moves, row, col) ? others : [...others, ...clicked];
}

export function setUpPiece(model: Model, names: string[]): void {
  const menu = element("moves", HTMLSelectElement);
  const text = element("moves-text", HTMLInputElement);
  const choose = (moves: string) => attempt("badMoves", () => model.adopt({ ...model.board, moves }));
  menu.prepend(...names.map((name) => new Option(name)));
  menu.addEventListener("change", () => choose(menu.value));
  text.addEventListener("change", () => choose(text.value.trim()));

  const squares = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => {
    const [row, col] = [Math.floor(index / (2 * REACH + 1)) - REACH, (index % (2 * REACH + 1)) - REACH];
    const button = document.createElement("button");
    button.disabled = row === 0 && col === 0;
    button.addEventListener("click", () => {
      const moves = toggled(model.solution.moves, row, col);
      if (moves.length > 0) choose(moves.join(";"));
      else tell([say("lastMove")]);
    });
    return { row, col, button };
  });
  element("offsets", HTMLElement).append(...squares.map(({ button }) => button));

  let shown = "";
  model.watch(() => {
    const { moves } = model.board;
    menu.value = names.includes(moves) ? moves : "";
    if (moves !== shown) text.value = shown = moves;
    for (const { row, col, button } of squares) {
      button.setAttribute("aria-label", say("offset", row, col));
      button.setAttribute("aria-pressed", String(hasMove(model.solution.moves, row, col)));
    }
  });
}
