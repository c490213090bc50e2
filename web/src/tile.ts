// Draws one square of a board.

import type { Label, Tile } from "parlour-shell";
import { make } from "./dom.ts";

/** The golden angle, which keeps each colour far from those before it. */
const HUE_STEP = 137.5;

/** A table with `lanes` has a place for each in every square. */
export function drawTile(tile: Tile, isInFirstRow: boolean, lanes: Label[]): HTMLElement {
  const strokes = tile.strokes.map(({ side, colour }) => inColour(make("i", side), colour));
  const element = make("div", `tile ${tile.state}`, ...strokes);
  const header = isInFirstRow ? "columnheader" : "rowheader";
  element.setAttribute("role", tile.header ? header : "gridcell");
  if (!tile.name) return element;

  const face = make("div", "face", ...tile.labels.map(drawLabel));
  if (lanes.length > 0 && !tile.header) layTracks(face, tile, lanes);
  if (lanes.length > 0 && isInFirstRow) face.append(make("div", "signs", ...lanes.map(drawLabel)));
  face.setAttribute("aria-hidden", "true");
  const spoken = [tile.name, tile.description, tile.lit ? "The hint points here." : ""];
  element.append(face, make("span", "spoken", spoken.filter(Boolean).join(", ")));
  element.tabIndex = -1;
  element.dataset.name = tile.name;
  element.classList.toggle("lit", tile.lit);
  element.classList.toggle("live", Boolean(tile.command ?? tile.types));
  if (tile.types || (tile.state === "marked" && tile.command)) element.dataset.repeats = "";
  return element;
}

/** The notes are too small to be tapped one by one, so together they make the board's last square. */
export function notesAsTile(notes: Tile[]): Tile {
  const description = notes.map((note) => `${note.name}: ${note.description}`).join("\n");
  const lit = notes.some((note) => note.lit);
  const bare = { header: false, labels: [], strokes: [], walls: [], offers: [] };
  return { ...bare, name: "Notes", description, lit, state: "plain" };
}

export function drawNote({ labels, state, lit }: Tile): HTMLElement {
  const note = make("span", `note ${state}${lit ? " lit" : ""}`, ...labels.map(drawLabel));
  // At the end of a line, a tag would seem to belong to the note before.
  note.querySelector("small")?.nextSibling?.replaceWith("\u00a0");
  return note;
}

/** Sets each label on its lane, on the first line where it crowds no other. */
function layTracks(face: HTMLElement, { labels, walls }: Tile, lanes: Label[]): void {
  const crowds = (one: Label, other: Label) =>
    Math.abs((one.lane ?? NaN) - (other.lane ?? NaN)) <=
    Math.min(Math.max(one.text.length + other.text.length - 3, 0), 2);
  const lines: Label[][] = [];
  for (const [number, label] of labels.entries()) {
    const element = face.children[number] as HTMLElement;
    if (label.lane === undefined) {
      element.classList.add("remark");
      continue;
    }
    let line = lines.findIndex((others) => !others.some((other) => crowds(label, other)));
    if (line < 0) line = lines.push([]) - 1;
    lines[line]?.push(label);
    element.style.gridArea = `${line + 1} / ${label.lane + 1}`;
    // At an edge it must not spill into the next square.
    element.classList.toggle("first", label.lane === 0);
    element.classList.toggle("last", label.lane === lanes.length - 1);
    element.classList.toggle("early", label.lane < lanes.length / 2);
    element.dataset.text = label.text;
    if (label.tag) element.dataset.tag = label.tag;
  }
  const rail = ({ colour }: Label, lane: number) =>
    inColour(make("u", walls.includes(lane) ? "walled" : ""), colour);
  face.prepend(make("div", "rails", ...lanes.map(rail)));
}

export function drawLabel({ tag, text, ink, colour }: Label): HTMLElement {
  const label = make("span", `text ${ink}`, ...(tag ? [make("small", "", tag), " "] : []), text);
  const words = text.split(/[ \u00ad]/);
  label.style.setProperty("--letters", String(Math.max(...words.map((word) => word.length))));
  // In a square of its own, it is drawn from corner to corner.
  if (text === "/") label.classList.add("slash");
  if (text === "\\") label.classList.add("backslash");
  return inColour(label, colour);
}

function inColour(element: HTMLElement, colour: number | undefined): HTMLElement {
  if (colour === undefined) return element;
  element.classList.add("coloured");
  element.style.setProperty("--hue", String((30 + colour * HUE_STEP) % 360));
  return element;
}
