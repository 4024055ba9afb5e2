// Judge problems: their input in, and the answer and its route out.

import { element, onClick } from "./dom.js";
import { ask } from "./engine.js";
import type { Model } from "./model.js";
import { attempt, explain } from "./notice.js";
import type { Problem } from "./questions.js";
import type { View } from "./view.js";
import { language, say } from "./words.js";

const TYPING_PAUSE_MS = 250;
/** A page slows to a crawl when it lays out megabytes of text. */
const LONGEST_ANSWER = 100_000;

export function setUpJudge(model: Model, view: View, problems: Problem[]): void {
  const menu = element("problem", HTMLSelectElement);
  const input = element("input", HTMLTextAreaElement);
  const notes = element("input-notes", HTMLElement);

  const show = (text: string, lines: string[], isError = false) => {
    element("answer", HTMLOutputElement).value =
      text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text;
    notes.textContent = lines.join("\n");
    notes.classList.toggle("error", isError);
  };
  const answer = async () => {
    try {
      const { text, notes, board } = await ask("answer", { problem: menu.value, input: input.value });
      show(text, board ? notes : [...notes, say("notDrawn")]);
      if (!board) return;
      await model.adopt(board);
      // On a board with no walls, all that there is to see lies along the routes.
      const routes = model.solution.routes.flatMap((route) => route?.cells ?? []);
      view.frame(board.costs.includes(Infinity) || board.rows <= 20 ? [] : routes);
    } catch (error) {
      show("", explain("badInput", error), true);
    }
  };
  const chosen = () => problems.find(({ name }) => name === menu.value);
  const showTitle = () => (element("title", HTMLElement).textContent = chosen()?.[language()] ?? "");
  const choose = (name: string, example?: string) => {
    menu.value = name;
    input.value = example ?? chosen()?.example ?? "";
    showTitle();
    element("paper", HTMLElement).hidden = false;
    void answer();
  };

  for (const [button, name] of Object.entries({ horse: "ybt1330", maze: "ybt1252" })) {
    onClick(button, () => attempt("badInput", async () => choose(name, await (await fetch(`${button}.txt`)).text())));
  }
  menu.addEventListener("change", () => choose(menu.value));
  let typing: number | undefined;
  input.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => void answer(), TYPING_PAUSE_MS);
  });

  menu.append(...problems.map(({ name }) => new Option(name)));
  model.watch(showTitle);
}
