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

/** A button that plays a line, or begins one if it ends in a space. */
export function tapButton(line: string, ...label: (Node | string)[]): HTMLButtonElement {
  const button = make("button", "", ...label);
  button.type = "button";
  button.dataset.line = line;
  return button;
}
