// Starts the shell, and carries each thing that the player does to it and back.

import init, { type Answer, Page } from "parlour-shell";
import { setUpCalendar } from "./calendar.ts";
import { Controls } from "./controls.ts";
import { Dealer, isDealing } from "./dealer.ts";
import { byId } from "./dom.ts";
import { isHome, leaveHome, showHome, today, watchTheDate } from "./home.ts";
import { type Act, setUpMenu } from "./menu.ts";
import { Prompt } from "./prompt.ts";
import { keep, recall } from "./session.ts";
import { linkTo, share } from "./share.ts";
import { askToKeep, setUpSite } from "./site.ts";
import { speak } from "./speech.ts";
import { remark, retell, showLatest, tell } from "./story.ts";
import { guardTaps } from "./touch.ts";

function unpack(): Promise<ArrayBuffer> {
  const packed = Uint8Array.from(atob(byId("shell").textContent), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Takes the fragment off the address, or a reload would deal its game again. */
function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return fragment;
}

function fail(error: unknown): void {
  byId("trouble").hidden = false;
  console.error(error);
}

/** A game that ended on an earlier day makes way for today's. */
function isStale(stage: string | undefined): boolean {
  return (stage === "won" || stage === "lost") && recall("day") !== today();
}

/** All that a screen reader is to hear of an answer. */
function spoken({ spoken, blocks, panel }: Answer): string[] {
  const links = blocks.flatMap((it) => (it.type === "link" ? [linkTo(it.fragment).shown] : []));
  return [spoken, ...links.map((link) => `Link: ${link}`), ...(panel.is_new ? panel.guide : [])];
}

async function start(): Promise<void> {
  const module = await unpack();
  await init({ module_or_path: module });
  const [page, dealer] = [new Page(), new Dealer(module)];
  const prompt = new Prompt(page, (line, wasTyped) => {
    // A tap was meant for the game that is making way.
    if (!wasTyped && isDealing()) return;
    const play = () => act(() => page.send(line, wasTyped));
    const risk = wasTyped ? undefined : page.risk(line);
    if (risk) controls.ask(risk, line, play);
    else play();
  });
  const controls = new Controls(page, prompt);
  const openCalendar = setUpCalendar(page);
  const goHome = () => {
    page.step_away();
    showHome(page.home(), controls.game);
  };
  let queue = Promise.resolve();
  let waiting = 0;

  function present(answer: Answer): void {
    keep("place", page.place());
    keep("day", today());
    if (!answer.is_pencil) tell(answer);
    controls.show(answer.panel, answer.is_pencil);
    controls.revealIfNamed(answer.command);
    speak(...spoken(answer));
    if (answer.panel.stage === "won") askToKeep();
    if (answer.shared.length > 0) share(answer.shared, remark);
  }

  function showGame(): void {
    const wasInHome = byId("home").contains(document.activeElement);
    leaveHome();
    controls.showHead();
    if (wasInHome) prompt.focus();
    showLatest();
  }

  /**
   * Deeds wait their turn, so that fast typing keeps its order. One that need not wait is done
   * within its tap, since only there does WebKit let a result be copied.
   */
  const act: Act = (deed) => {
    const step = async () => {
      let answer = deed();
      if (answer instanceof Promise) answer = await answer;
      const order = page.order();
      if (order !== undefined) {
        page.receive(await dealer.fill(order));
        answer = await deed();
      }
      if (!answer) return;
      present(answer);
      if (!answer.is_pencil) showGame();
      if (answer.calendar) openCalendar(answer.calendar);
    };
    const count = (change: number) => {
      waiting += change;
      byId("story").setAttribute("aria-busy", String(waiting > 0));
    };
    count(1);
    queue = (waiting > 1 ? queue.then(step) : step()).catch(fail).finally(() => count(-1));
  };

  function followLink(): void {
    const fragment = takeFragment();
    if (fragment) act(() => page.follow(fragment));
  }

  // The tab's own game comes back even if a link follows, since it may be kept nowhere else.
  act(() => {
    const resumed = page.reopen(recall("place") ?? "");
    if (resumed) retell();
    if (resumed && history.state !== "home" && !isStale(resumed.panel.stage)) return resumed;
    if (resumed) present(resumed);
    goHome();
    return undefined;
  });
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("popstate", ({ state }) => {
    if (state !== "game") return goHome();
    showGame();
    act(() => page.come_back());
  });
  for (const control of document.querySelectorAll("#leave, [data-home]")) {
    control.addEventListener("click", () => (history.state === "game" ? history.back() : goHome()));
  }
  for (const event of ["pageshow", "focus", "visibilitychange"]) {
    addEventListener(event, () => {
      if (document.hidden) return page.step_away();
      // The date may have changed, or another tab may have played.
      if (isHome() || isStale(controls.stage)) goHome();
      else act(() => page.come_back());
    });
  }
  guardTaps();
  watchTheDate(goHome);
  setUpMenu(page, act);
  setUpSite();

  // An iPhone lays its keyboard over the page, instead of making the page shorter.
  visualViewport?.addEventListener("resize", ({ target }) => {
    const { height, scale } = target as VisualViewport;
    document.body.style.height = `${height * scale}px`;
    if (scale === 1) scrollTo(0, 0);
  });
}

start().catch(fail);
