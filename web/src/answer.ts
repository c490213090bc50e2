// What the shell hands over. These mirror the types in `src/web/`.

export interface Span {
  text: string;
  types: string | null;
}

export type Block =
  | { type: "gap" }
  | { type: "text"; style: string; spans: Span[] }
  | { type: "entry"; term: string; spans: Span[] }
  | { type: "game"; title: string; blurb: Span[]; command: string }
  | { type: "drawing"; picture: string; sentences: string }
  | { type: "link"; label: string; fragment: string };

export interface Tap {
  label: string;
  line: string;
}

export interface Turn {
  command: string | null;
  blocks: Block[];
}

export interface Answer extends Turn {
  spoken: string;
  title: string;
  status: string | null;
  taps: Tap[];
}
