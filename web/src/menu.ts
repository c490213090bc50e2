// The menu. It is modal, so the tap that closes it reaches nothing beneath.

import { type Answer, Page } from "parlour-shell";
import { byId } from "./dom.ts";
import { download } from "./host.ts";

export type Act = (deed: () => Answer | undefined | Promise<Answer | undefined>) => void;

export function setUpMenu(page: Page, act: Act): void {
  const [menu, chooser] = [byId<HTMLDialogElement>("menu"), byId<HTMLInputElement>("chooser")];
  byId("open-menu").addEventListener("click", () => menu.showModal());
  menu.addEventListener("click", () => menu.close(), true);
  byId("save").addEventListener("click", () => act(() => page.save_file()));
  byId("transcript").addEventListener("click", () => act(() => page.download_transcript()));
  byId("licences").addEventListener("click", () =>
    download("NOTICES.txt", byId("notices").textContent),
  );
  byId("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const bytes = file.slice(0, Page.file_limit()).arrayBuffer();
    act(async () => page.open_file(file.name, new Uint8Array(await bytes)));
    // Or the same file could not be chosen twice.
    chooser.value = "";
  });
}
