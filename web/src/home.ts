// The first screen, and the browser's Back button, which returns to it.

import type { Advice, Card, Home, Shelved } from "parlour-shell";
import { button, byId, make, tapButton } from "./dom.ts";

export const isHome = () => document.body.dataset.screen === "home";

export const today = () => new Date().toDateString();
let shownOn = today();

/** Turns the first screen over at midnight. A timer may sleep, so a tap looks at the date too. */
export function watchTheDate(redraw: () => void): void {
  const turnOver = (tap?: Event) => {
    if (!isHome() || shownOn === today()) return;
    tap?.stopPropagation();
    redraw();
  };
  setInterval(turnOver, 1000);
  byId("home").addEventListener("click", turnOver, true);
}

/** `game` is the title of any game that is in play behind it. */
export function showHome(home: Home, game: string | undefined): void {
  document.body.dataset.screen = "home";
  shownOn = today();
  document.title = home.title;
  byId("title").textContent = home.title;
  byId("status").textContent = "";
  const section = (heading: string, className: string, items: HTMLElement[]) =>
    items.length > 0 ? [make("h2", "", heading), make("ul", className, ...items)] : [];
  const back = button(`Back to ${game}`, () => history.forward());
  back.className = "outlined";
  const page = make(
    "div",
    "",
    ...(game && history.state === "home" ? [back] : []),
    ...(home.trouble ? [make("p", "error", home.trouble)] : []),
    ...(home.advice ? [advice(home.advice)] : []),
    ...section(`Today, ${home.date}`, "dailies", home.dailies.map(card)),
    ...section("Unfinished", "cards", home.unfinished.map(card)),
    ...section("Any time", "contents", home.games.map(shelved)),
  );
  // Left as it is, it keeps the focus and any tap that has begun.
  if (!byId("home").firstChild?.isEqualNode(page)) byId("home").replaceChildren(page);
}

export function leaveHome(): void {
  document.body.dataset.screen = "game";
  if (history.state === "game") return;
  history.replaceState("home", "");
  history.pushState("game", "");
}

function advice({ text, tap }: Advice): HTMLElement {
  return make("p", "advice", make("span", "", text), tapButton(tap.line, tap.label));
}

function card({ title, notes, tap, calendar }: Card): HTMLElement {
  const told = [make("b", "", title), " ", make("span", "", notes.join(" ")), " "];
  const item = make("li", "", tapButton(tap.line, ...told, make("em", "", tap.label)));
  if (calendar) {
    const past = item.appendChild(button("Past days"));
    past.dataset.calendar = calendar;
    past.ariaLabel = `Past days of ${title}`;
  }
  return item;
}

function shelved({ card: { title, notes, tap }, options }: Shelved): HTMLElement {
  const choices = options.map(({ name, taps }) => {
    const buttons = taps.map(({ line, label }) => tapButton(line, label));
    for (const it of buttons) it.ariaLabel = `${title}: ${`${name} ${it.textContent}`.trim()}`;
    const heading = name ? [make("span", "", name)] : [];
    return make("div", "choices", ...heading, make("div", "", ...buttons));
  });
  const play = tapButton(tap.line, make("b", "", title), " ", make("em", "", tap.label));
  return make("li", "", play, make("p", "", ...notes), ...choices);
}
