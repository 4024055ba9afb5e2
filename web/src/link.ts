// A board as the fragment of a link, which browsers never send to a server:
//   v=1&size=2x3&cells=b4wj&starts=0&goals=5&moves=four
// In `cells`, a to j are the costs 0 to 9 and w is a wall, each with its count if that is over 1.

import type { Board, Cell } from "./questions.js";
import { say } from "./words.js";

const SYMBOLS = "abcdefghij";
const LONGEST_LINK = 8000;

function encodeCells(costs: Float64Array): string {
  let text = "";
  for (let start = 0, end = 0; start < costs.length && text.length <= LONGEST_LINK; start = end) {
    const cost = costs[start] ?? Infinity;
    const symbol = cost === Infinity ? "w" : SYMBOLS[cost];
    if (!symbol) throw new Error(say("linkCosts"));
    while (costs[end] === cost) end++;
    text += end - start > 1 ? `${symbol}${end - start}` : symbol;
  }
  return text;
}

export function encode({ rows, cols, costs, starts, goals, moves, toward, firstIndex }: Board): string {
  const parts = new URLSearchParams({ v: "1", size: `${rows}x${cols}`, moves });
  if (toward) parts.set("toward", "1");
  if (firstIndex !== 0) parts.set("first", String(firstIndex));
  parts.set("starts", starts.join("."));
  parts.set("goals", goals.join("."));
  // Last, since this is the part that shows when a link has been cut short.
  parts.set("cells", encodeCells(costs));
  if (parts.toString().length > LONGEST_LINK) throw new Error(say("linkTooLong"));
  return parts.toString();
}

function damaged(part: string): Error {
  return new Error(say("linkPart", part));
}

function decodeCells(text: string, size: number): Float64Array {
  const costs = new Float64Array(size);
  let filled = 0;
  for (const [, symbol = "", count] of text.matchAll(/(\D)(\d*)/g)) {
    const start = filled;
    filled += count ? Number(count) : 1;
    costs.fill(symbol === "w" ? Infinity : SYMBOLS.indexOf(symbol), start, filled);
  }
  if (filled !== size) throw damaged("cells");
  return costs;
}

export function decode(fragment: string, mostCells: number): Board {
  const parts = new URLSearchParams(fragment);
  const part = (name: string, form: RegExp, absent: string | null = null) => {
    const text = parts.get(name) ?? absent;
    if (text === null || !form.test(text)) throw damaged(name);
    return text;
  };
  part("v", /^1$/);
  const size = part("size", /^[1-9]\d*x[1-9]\d*$/);
  const [rows = 0, cols = 0] = size.split("x").map(Number);
  if (rows * cols > mostCells) throw new Error(say("tooLarge", size));
  const ends = (name: string): Cell[] => {
    const cells = part(name, /^(\d+(\.\d+)*)?$/)
      .split(".")
      .filter(Boolean)
      .map(Number);
    if (cells.some((cell) => cell >= rows * cols)) throw damaged(name);
    return cells;
  };
  return {
    rows,
    cols,
    costs: decodeCells(part("cells", /^([a-jw]\d*)+$/), rows * cols),
    starts: ends("starts"),
    goals: ends("goals"),
    moves: part("moves", /./),
    toward: part("toward", /^[01]$/, "0") === "1",
    firstIndex: Number(part("first", /^[01]$/, "0")),
  };
}
