// What keeps the page for a player: installing it, opening it offline, and holding on to its storage.

import { byId } from "./dom.ts";

let hasAsked = false;

/** Firefox puts this to the player, so it waits until there is a win to keep. */
export function askToKeep(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** Only the page in the site's folder has a manifest. The single file makes no request. */
export function setUpSite(): void {
  const workers = navigator.serviceWorker;
  if (!document.querySelector("link[rel=manifest]") || !workers) return;
  const registered = workers.register("service.js").catch(() => undefined);
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registered)?.update().catch(() => {});
  });
  let isCached = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    byId("update").hidden = !isCached;
    isCached = true;
  });
  byId("reload").addEventListener("click", () => location.reload());

  addEventListener("beforeinstallprompt", (offer) => {
    const install = byId("install");
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      (offer as Event & { prompt(): void }).prompt();
    };
  });
}
