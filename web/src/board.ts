// The live board: a grid that is worked by taps or by the arrow keys. It knows no game.

import type { Board, Tile } from "parlour-shell";
import { byId, make, watchOverflow } from "./dom.ts";
import { drawLabel, drawNote, drawTile, notesAsTile } from "./tile.ts";
import { onHold } from "./touch.ts";

type Place = [row: number, column: number];

export interface Hands {
  play(line: string): void;
  append(text: string): void;
  /** A tile has been selected, or let go. */
  select(tile: Tile | undefined): void;
}

const STEPS: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const area = byId("board");

export class Grid {
  /** While this is on, a tap counts as a long press. */
  isInMode = false;
  private board: Board | undefined;
  private tiles: Tile[][] = [];
  private elements: HTMLElement[][] = [];
  /** The one tile that Tab stops at. */
  private cursor: Place = [0, 0];
  private selected: HTMLElement | undefined;

  constructor(private readonly hands: Hands) {
    area.addEventListener("click", ({ target }) => this.press(target as Element));
    area.addEventListener("keydown", (event) => this.onKey(event));
    watchOverflow(area);
    onHold(area, (target) => this.hold(target));
  }

  /** A square takes several pencil marks, so after one it `staysSelected`. */
  show(board: Board | undefined, staysSelected: boolean): void {
    const hadFocus = area.contains(document.activeElement);
    const isAnother = board?.name !== this.board?.name;
    const place = staysSelected && this.selected && this.placeOf(this.selected);
    const chosen = this.tileAt(this.cursor)?.name;
    this.board = board;
    area.hidden = !board;
    document.body.dataset.look = board?.look ?? "none";
    const { rows = [], lanes = [], notes = [] } = board ?? {};
    this.tiles = notes.length > 0 ? [...rows, [notesAsTile(notes)]] : rows;
    this.elements = this.tiles.map((row, at) =>
      row.map((tile) => drawTile(tile, at === 0, at < rows.length ? lanes : [])),
    );
    area.replaceChildren(...(board ? this.draw(board) : []));
    this.select(place ? this.elements[place[0]]?.[place[1]] : undefined);
    if (isAnother) this.isInMode = false;
    this.moveTo((isAnother ? undefined : this.find(chosen)) ?? this.start(), hadFocus);
  }

  focus(): void {
    this.moveTo(this.cursor, true);
  }

  select(element: HTMLElement | undefined): void {
    this.selected?.removeAttribute("aria-selected");
    this.selected = element;
    element?.setAttribute("aria-selected", "true");
    this.hands.select(element && this.tileAt(this.placeOf(element)));
  }

  private draw({ name, caption, lanes, rows, notes }: Board): HTMLElement[] {
    const grid = make("div", "grid");
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", name);
    for (const tiles of this.elements) {
      grid.appendChild(make("div", "", ...tiles)).setAttribute("role", "row");
    }
    const hasHeaders = rows.some((row, number) => number > 0 && row[0]?.header);
    grid.classList.toggle("headed", hasHeaders);
    grid.classList.toggle("tracks", lanes.length > 0);
    area.style.setProperty("--lanes", String(lanes.length));
    const [height, width] = [rows.length, rows[0]?.length ?? 0];
    area.style.setProperty("--rows", String(height - Number(hasHeaders)));
    area.style.setProperty("--columns", String(width - Number(hasHeaders)));
    const strip = this.elements[height]?.[0];
    strip?.classList.add("notes");
    strip?.firstElementChild?.append(...notes.flatMap((note) => [drawNote(note), " "]));
    const parts = [make("p", "caption", ...caption.map(drawLabel)), grid];
    return parts.filter((part) => part.hasChildNodes());
  }

  private tileAt([row, column]: Place): Tile | undefined {
    return this.tiles[row]?.[column];
  }

  private placeOf(target: Element): Place {
    const element = target.closest<HTMLElement>(".tile") as HTMLElement;
    const row = this.elements.findIndex((tiles) => tiles.includes(element));
    return [row, this.elements[row]?.indexOf(element) ?? -1];
  }

  /** Where the cursor's tile has gone, as when a map grows. If it has a new name, it has not moved. */
  private find(name: string | undefined): Place | undefined {
    const here = this.tileAt(this.cursor)?.name;
    const moved = this.elements.flat().find((it) => name && it.dataset.name === name);
    if (here !== name && moved) return this.placeOf(moved);
    return here ? this.cursor : undefined;
  }

  private start(): Place {
    const first = area.querySelector(".here, .live") ?? area.querySelector("[data-name]");
    return first ? this.placeOf(first) : [0, 0];
  }

  private moveTo(place: Place, takesFocus: boolean): void {
    const [from, to] = [this.cursor, place].map(([row, column]) => this.elements[row]?.[column]);
    if (from?.dataset.name) from.tabIndex = -1;
    this.cursor = place;
    if (to) to.tabIndex = 0;
    if (takesFocus) (to ?? byId("line")).focus();
  }

  private press(target: Element): void {
    const place = this.placeOf(target);
    const tile = this.tileAt(place);
    if (!tile?.name) return;
    this.moveTo(place, false);
    const line = this.isInMode ? tile.held : tile.command;
    if (line) this.hands.play(line);
    else if (tile.types) this.hands.append(tile.types);
    else if (tile.offers.length > 0 || this.isRead(place)) {
      const element = this.elements[place[0]]?.[place[1]];
      this.select(element === this.selected ? undefined : element);
    }
  }

  private isRead([row]: Place): boolean {
    return ["table", "map"].includes(this.board?.look ?? "") || row === this.board?.rows.length;
  }

  private hold(target: Element): boolean {
    const line = this.tileAt(this.placeOf(target))?.held;
    if (line) this.hands.play(line);
    return Boolean(line);
  }

  private onKey(event: KeyboardEvent): void {
    const [target, step] = [event.target as Element, STEPS[event.key]];
    if (step) this.moveTo(this.next(step) ?? this.cursor, true);
    else if (event.key === "Escape") this.select(undefined);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (event.shiftKey) this.hold(target);
    else this.press(target);
    event.preventDefault();
  }

  /** The nearest tile that lies that way, passing over gaps. */
  private next([down, right]: Place): Place | undefined {
    const distance = ([row, column]: Place) => {
      const [rows, columns] = [row - this.cursor[0], column - this.cursor[1]];
      const [ahead, aside] = [rows * down + columns * right, rows * right + columns * down];
      return ahead > 0 ? ahead + 100 * Math.abs(aside) : Infinity;
    };
    const places = [...area.querySelectorAll("[data-name]")].map((tile) => this.placeOf(tile));
    const ahead = places.filter((place) => distance(place) < Infinity);
    return ahead.sort((a, b) => distance(a) - distance(b))[0];
  }
}
