// Starts the engine and joins the page's parts.

import { setUpBoards } from "./boards.js";
import { element, onClick } from "./dom.js";
import { setUpEditing } from "./editing.js";
import { ask } from "./engine.js";
import { setUpFiles } from "./files.js";
import { setUpJudge } from "./judge.js";
import { Model } from "./model.js";
import { attempt } from "./notice.js";
import { setUpPiece } from "./piece.js";
import { setUpPlayer } from "./player.js";
import type { Palette, Route } from "./questions.js";
import { css, View } from "./view.js";
import { language, say, speak } from "./words.js";

async function firstBoard(): Promise<Model> {
  const name = "labyrinth.txt";
  const bytes = new Uint8Array(await (await fetch(name)).arrayBuffer());
  const { layout } = await ask("readText", { name, bytes, numbers: "" });
  const board = { ...layout, moves: "four", toward: false, firstIndex: 0 };
  return new Model(board, await ask("solve", board));
}

function summary(route: Route | null): string {
  if (!route) return say("noRoute");
  const steps = route.cells.length - 1;
  return route.cost === steps ? say("route", steps) : say("routeWithCost", steps, Number(route.cost.toFixed(3)));
}

function setUpStatus(model: Model, palette: Palette): void {
  const { style } = document.documentElement;
  style.setProperty("--scale", `linear-gradient(to right, ${palette.distance.map(css).join()})`);
  style.setProperty("--wall", css(palette.wall));
  style.setProperty("--unreachable", css(palette.unreachable));
  style.setProperty("--route", css(palette.routes[0] ?? palette.wall));
  const result = element("result", HTMLOutputElement);
  model.watch(() => {
    const text = model.solution.routes.map(summary).join(" · ");
    // A screen reader repeats whatever is written here, changed or not.
    if (result.value !== text) result.value = text;
    result.setAttribute("aria-busy", String(model.solving));
  });
}

function setUpTheme(view: View): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choose = (dark: boolean) => {
    root.classList.toggle("dark", dark);
    view.redraw();
  };
  onClick("theme", () => choose(!root.classList.contains("dark")));
  system.addEventListener("change", () => choose(system.matches));
}

speak(navigator.language);
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
attempt("badEngine", async () => {
  const [about, model] = await Promise.all([ask("about", null), firstBoard()]);
  const view = new View(element("canvas", HTMLCanvasElement), model, about.palette);
  delete element("result", HTMLOutputElement).dataset.word;
  setUpStatus(model, about.palette);
  setUpTheme(view);
  setUpEditing(model, view);
  setUpPlayer(model);
  setUpPiece(model, about.moves);
  setUpJudge(model, view, about.problems);
  setUpBoards(model, view);
  setUpFiles(model, view, about.mostCells);
  onClick("language", () => {
    speak(language() === "zh" ? "en" : "zh");
    model.announce();
  });
  element("app", HTMLElement).inert = false;
});
