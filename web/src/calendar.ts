// A game's calendar of dailies, and the player's figures. It lies over whichever screen opened it.

import type { Calendar, Chart, Day, Page } from "parlour-shell";
import { button, byId, dim, make, tapButton } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("calendar");
const news = byId("day");

/** Opens the calendar for any control with `data-calendar`, and gives a way to open it without one. */
export function setUpCalendar(page: Page): (argument: string) => void {
  function open(argument: string): void {
    const calendar = page.calendar(argument);
    if (!calendar) return;
    draw(calendar);
    if (!dialog.open) dialog.showModal();
  }
  document.addEventListener("click", ({ target }) => {
    const argument = (target as Element).closest<HTMLElement>("[data-calendar]")?.dataset.calendar;
    if (argument) open(argument);
    else if (target === dialog || (target as Element).closest("#days [data-line]")) dialog.close();
  });
  addEventListener("popstate", () => dialog.close());
  return open;
}

function draw(calendar: Calendar): void {
  byId("calendar-title").textContent = calendar.title;
  byId("month").textContent = calendar.month;
  for (const way of ["earlier", "later"] as const) {
    byId(way).dataset.calendar = calendar[way] ?? "";
    dim(byId(way), !calendar[way]);
  }
  const weekdays = calendar.weekdays.map((name) => unspoken(make("span", "", name)));
  const days = calendar.days.map(drawDay);
  days[0]?.style.setProperty("grid-column", String(calendar.gap + 1));
  byId("days").replaceChildren(...weekdays, ...days);
  const marks = calendar.legend.map(({ word, sign }) =>
    make("li", "", make("i", word, sign), word),
  );
  byId("marks").replaceChildren(...marks);
  news.textContent = "Tap a day to play it, or to see how it went.";
  byId("figures").replaceChildren(...drawChart(calendar.chart));
}

function drawDay(day: Day): HTMLElement {
  const told = `${day.name}: ${day.news}`;
  if (!day.mark) return unspoken(make("span", "", String(day.number)));
  const element = day.command
    ? tapButton(day.command)
    : button("", () => (news.textContent = told));
  element.append(String(day.number), make("i", "", day.mark.sign));
  element.className = day.mark.word;
  element.ariaLabel = told;
  if (day.is_today) element.ariaCurrent = "date";
  return element;
}

function drawChart({ streaks, headers, bars, parts, note }: Chart): HTMLElement[] {
  const figures = make("p", "streaks", ...streaks.map((streak) => make("span", "", streak)));
  if (bars.length === 0) return [figures];
  const rows = bars.map(({ level, counts, won, time, sentence }) => {
    const bar = make("span", "bar");
    for (const [at, part] of parts.entries()) {
      if (counts[at]) bar.appendChild(make("i", part)).style.flexGrow = String(counts[at]);
    }
    const row = make("div", "row", ...[level, bar, won, time].map((it) => make("span", "", it)));
    row.role = "img";
    row.ariaLabel = sentence;
    return row;
  });
  const head = make("div", "row", ...headers.map((header) => make("span", "", header)));
  const key = parts.map((part) => make("li", "", make("i", part), part));
  const legend = make("ul", "", ...key, make("li", "", note));
  return [figures, unspoken(head), ...rows, unspoken(legend)];
}

function unspoken(element: HTMLElement): HTMLElement {
  element.ariaHidden = "true";
  return element;
}
