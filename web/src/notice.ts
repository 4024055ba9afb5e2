// The message that floats over the page.

import { element, onClick } from "./dom.js";
import { say, type Word } from "./words.js";

const notice = element("notice", HTMLElement);
const text = element("notice-text", HTMLElement);

export function tell(lines: string[], isError = false): void {
  text.textContent = lines.filter(Boolean).join("\n");
  notice.hidden = text.textContent === "";
  notice.classList.toggle("error", isError);
}

export function explain(lead: Word, error: unknown): string[] {
  return [say(lead), error instanceof Error ? error.message : String(error)];
}

/** Does the work, and tells the user if it fails. */
export function attempt(lead: Word, work: () => Promise<void>): void {
  tell([]);
  work().catch((error: unknown) => tell(explain(lead, error), true));
}

onClick("dismiss", () => tell([]));
