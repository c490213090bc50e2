// Asks the program for its title. `pack.ts` runs this as the body of a function, with these variables.

import { initSync, Page } from "parlour-shell";

declare const wasm: BufferSource;
declare const tell: (title: string) => void;

initSync({ module: wasm });
tell(Page.title());
