// The text of the page: each command, and its answer.

import type { Answer, Block, Span } from "parlour-shell";
import { byId, make, tapButton } from "./dom.ts";
import { attempt, keep, recall } from "./session.ts";

type Turn = Pick<Answer, "command" | "blocks">;

const TURNS_SHOWN = 500;
const TURNS_KEPT = 40;

const story = byId("story");
const turns = byId("turns");
let latest: Turn[] = [];

export function tell(answer: Answer): void {
  add({ command: answer.command, blocks: answer.blocks });
  keep("turns", JSON.stringify(latest));
  byId("title").textContent = answer.title;
  byId("status").textContent = answer.status;
  document.title = answer.title;
  // The story itself is no live region, or the command would be read out too. New nodes make an
  // answer heard even if it is the same as the last.
  byId("spoken").replaceChildren(make("p", "", answer.spoken));
}

/** Puts back the last pages from before a reload. */
export function retell(): void {
  attempt(() => (JSON.parse(recall("turns") ?? "[]") as Turn[]).forEach(add));
}

/** Shows the end of the last answer, or its beginning if it is too long for both. */
export function showLatest(): void {
  const top = (turns.lastElementChild as HTMLElement | null)?.offsetTop ?? 0;
  story.scrollTop = turns.childElementCount > 1 ? top : 0;
}

function add(turn: Turn): void {
  const section = make("div", "turn");
  if (turn.command) section.append(make("p", "command", turn.command));
  let passage: HTMLElement | undefined;
  for (const block of turn.blocks) {
    if (block.type === "gap") {
      passage = undefined;
    } else {
      passage ??= section.appendChild(make("div", "passage"));
      set(block, passage);
    }
  }
  turns.append(section);
  if (turns.childElementCount > TURNS_SHOWN) turns.firstElementChild?.remove();
  latest = [...latest, turn].slice(-TURNS_KEPT);
}

function set(block: Exclude<Block, { type: "gap" }>, passage: HTMLElement): void {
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
      const address = new URL(`#${block.fragment}`, location.href);
      // A path on this machine is nothing to a friend.
      const shown =
        address.protocol === "file:" ? address.href.replace(/^[^#]*\//, "") : address.href;
      const link = make("a", "", shown);
      link.href = address.href;
      passage.append(make("p", "link", `${block.label} `, link));
    }
  }
}

function span({ text, types }: Span): Node | string {
  if (typeof types !== "string") return text;
  const code = make("code", text.length < 20 ? "short" : "", text);
  code.dataset.types = types;
  return code;
}

/** As at a terminal, a drawing's frame is faint and its labels stand out. */
function inked(picture: string): (Node | string)[] {
  return picture.split(/([-+|.]+|~S[^|]*|\(.*?\))/).map((part, index) => {
    return index % 2 ? make("span", part.startsWith("(") ? "label" : "frame", part) : part;
  });
}
