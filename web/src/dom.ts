export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Strings become text nodes. Nothing on this page is ever parsed as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(label: Node | string, press?: () => void): HTMLButtonElement {
  const element = make("button", "", label);
  element.type = "button";
  if (press) element.addEventListener("click", press);
  return element;
}

/** A button that plays a line, or begins one if it ends in a space. With no line it is dimmed. */
export function tapButton(
  line: string | undefined,
  ...label: (Node | string)[]
): HTMLButtonElement {
  const element = button("");
  element.append(...label);
  if (line === undefined) dim(element, true);
  else element.dataset.line = line;
  return element;
}

/** Unlike `disabled`, this leaves a button where the keyboard can reach it and read why. */
export function dim(element: HTMLElement, isDim: boolean): void {
  element.setAttribute("aria-disabled", String(isDim));
}

/** Text whose words are never broken, least of all at their dashes. */
export function unbroken(text: string): (Node | string)[] {
  return text.split(/( )/).map((word) => (word.includes("-") ? make("span", "word", word) : word));
}

/** Gives `element` the class `has-more` while there is more of it to scroll down to. */
export function watchOverflow(element: HTMLElement): void {
  const look = () => {
    const { scrollHeight, scrollTop, clientHeight } = element;
    element.classList.toggle("has-more", scrollHeight - scrollTop - clientHeight > 2);
  };
  element.addEventListener("scroll", look);
  new ResizeObserver(look).observe(element);
  new MutationObserver(look).observe(element, { childList: true, subtree: true });
}
