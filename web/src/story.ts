// The text of the page: each command, and its answer.

import type { Answer, Block, Span } from "parlour-shell";
import { byId, make, tapButton, unbroken } from "./dom.ts";
import { attempt, keep, recall } from "./session.ts";
import { linkTo } from "./share.ts";
import { speak } from "./speech.ts";

type Turn = Pick<Answer, "command" | "blocks">;

const TURNS_SHOWN = 500;
const TURNS_KEPT = 40;
const PINNED_SHARE = 0.5;
const FADE_PX = 12;

const story = byId("story");
const turns = byId("turns");
let latest: Turn[] = [];
/** The reader has not scrolled since the last answer was shown. */
let isAtLatest = true;

story.addEventListener("scroll", () => {
  isAtLatest = Math.abs(story.scrollTop - placeOfLatest()) < 2;
});
new ResizeObserver(() => isAtLatest && showLatest()).observe(story);

export function tell(answer: Answer): void {
  add({ command: answer.command, blocks: answer.blocks });
  keep("turns", JSON.stringify(latest));
}

/** Adds to the last answer what only the browser knows, in place of any earlier remark. */
export function remark(text: string, ...buttons: HTMLElement[]): void {
  const passage = make("div", "passage cue remarked", make("p", "aside", text), ...buttons);
  const earlier = turns.querySelector(".remarked");
  const hadFocus = earlier?.contains(document.activeElement);
  earlier?.remove();
  turns.lastElementChild?.append(passage);
  if (hadFocus) buttons[0]?.focus();
  speak(text);
  showLatest();
}

/** Puts back the last pages from before a reload. */
export function retell(): void {
  attempt(() => (JSON.parse(recall("turns") ?? "[]") as Turn[]).forEach(add));
}

export function showLatest(): void {
  const cue = lastCue();
  // A cue that filled the story would leave no room to read the rest.
  cue?.classList.toggle("pinned", cue.offsetHeight < story.clientHeight * PINNED_SHARE);
  story.scrollTop = placeOfLatest();
  isAtLatest = true;
  const turn = turns.lastElementChild as HTMLElement | null;
  const isCut = (turn?.offsetHeight ?? 0) > story.clientHeight + FADE_PX;
  byId("fold").classList.toggle("beckons", isCut);
}

/** What the player must act on. */
function lastCue(): HTMLElement | undefined {
  const cues = turns.querySelectorAll<HTMLElement>(".turn:last-child > .cue:has(> :not(.recap))");
  return [...cues].at(-1);
}

/** The end of the last answer. If that is too long, it is its beginning, or as near as shows its cue. */
function placeOfLatest(): number {
  const [turn, cue] = [turns.lastElementChild as HTMLElement | null, lastCue()];
  let top = turn?.offsetTop ?? 0;
  if (cue && !cue.matches(".pinned")) {
    const excess = cue.offsetHeight + FADE_PX - story.clientHeight;
    top = Math.max(top, cue.offsetTop + Math.min(excess, 0));
  }
  return Math.min(top, story.scrollHeight - story.clientHeight);
}

function add(turn: Turn): void {
  const section = make("div", "turn");
  if (turn.command) section.append(make("p", "command", ...unbroken(turn.command)));
  let [passage, isCue]: [HTMLElement | undefined, boolean] = [undefined, false];
  for (const block of turn.blocks) {
    if (block.type === "gap") {
      [passage, isCue] = [undefined, false];
    } else if (block.type === "cue") {
      if (!passage?.matches(".cue")) passage = undefined;
      isCue = true;
    } else {
      passage ??= section.appendChild(make("div", isCue ? "passage cue" : "passage"));
      set(block, passage);
    }
  }
  turns.append(section);
  if (turns.childElementCount > TURNS_SHOWN) turns.firstElementChild?.remove();
  latest = [...latest, turn].slice(-TURNS_KEPT);
}

function set(block: Exclude<Block, { type: "gap" | "cue" }>, passage: HTMLElement): void {
  const list = <Tag extends "dl" | "ul">(tag: Tag) =>
    passage.querySelector(`:scope > ${tag}:last-child`) ?? passage.appendChild(make(tag, ""));
  switch (block.type) {
    case "text": {
      const tag = block.style === "heading" ? "h2" : "p";
      const text = passage.appendChild(make(tag, block.style, ...block.spans.map(span)));
      if (block.style.startsWith("legend")) text.setAttribute("aria-hidden", "true");
      break;
    }
    case "title":
      passage.append(
        make("h2", "heading", `${block.title} `, make("small", "", `(${block.subtitle})`)),
      );
      break;
    case "entry":
      list("dl").append(make("dt", "", block.term), make("dd", "", ...block.spans.map(span)));
      break;
    case "game": {
      const label = [make("b", "", block.title), " ", make("code", "", block.command)];
      list("ul").append(
        make("li", "", tapButton(block.command, ...label), make("p", "", ...block.blurb.map(span))),
      );
      break;
    }
    case "drawing": {
      const drawing = passage.appendChild(make("pre", block.style, ...inked(block.picture)));
      drawing.setAttribute("role", "img");
      drawing.setAttribute("aria-label", block.sentences);
      break;
    }
    case "link": {
      const { href, shown, advice } = linkTo(block.fragment);
      const link = Object.assign(make("a", "", shown), { href });
      passage.append(make("p", "link", link, advice ? ` ${advice}` : ""));
    }
  }
}

function span({ text, types }: Span): Node | string {
  if (typeof types !== "string") return text;
  const code = make("code", "", ...unbroken(text));
  code.dataset.types = types;
  return code;
}

/** As at a terminal, a drawing's frame is faint and its labels stand out. */
function inked(picture: string): (Node | string)[] {
  return picture.split(/([-+|.]+|~S[^|]*|\(.*?\))/).map((part, index) => {
    return index % 2 ? make("span", part.startsWith("(") ? "label" : "frame", part) : part;
  });
}
