// A canvas tells a screen reader nothing. So what the game shows stands here too, as elements
// that cannot be seen, each where its widget is; and what changes is spoken.

/**
 * A widget, as `web/mirror.rs` in the gui crate describes it.
 * @typedef {object} Widget
 * @property {string} id
 * @property {string} role an ARIA role, or "" for plain text
 * @property {string} text its name, or all that it says
 * @property {[number, number, number, number]} box left, top, width and height
 * @property {Record<string, string>} states ARIA attributes, without their prefix
 * @property {boolean} live whether it is spoken when it changes
 * @property {Widget[]} children
 */

/** A key may move a whole row of tiles. More names than this changing is another board. */
const MOST_MOVED = 19;

/**
 * @param {Widget[]} widgets
 * @returns {Widget[]}
 */
function flattened(widgets) {
  return widgets.flatMap((widget) => [widget, ...flattened(widget.children)]);
}

export class Mirror {
  #root;
  #speech;
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<string, Widget>} */
  #shown = new Map();
  #focus = "";
  #headline = "";

  /**
   * @param {HTMLElement} root where the elements go
   * @param {HTMLElement} speech a live region
   * @param {(id: string, action: "click" | "focus") => void} act does that to a widget
   */
  constructor(root, speech, act) {
    this.#root = root;
    this.#speech = speech;
    const idOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.id ?? "";
    root.addEventListener("click", (event) => act(idOf(event), "click"));
    root.addEventListener("focusin", (event) => act(idOf(event), "focus"));
    // A screen reader may bring the focus here, but the game hears keys only on its canvas.
    root.addEventListener("keydown", (event) => {
      const canvas = document.querySelector("canvas");
      canvas?.focus();
      if (canvas?.dispatchEvent(new KeyboardEvent(event.type, event)) === false) event.preventDefault();
    });
  }

  /**
   * @param {Widget[]} widgets
   * @param {string} focus the widget that has the keyboard
   * @param {string} headline the one thing that the game would say now
   */
  show(widgets, focus, headline) {
    const all = flattened(widgets);
    const news = this.#news(all, focus, headline);
    const hadFocus = this.#root.contains(document.activeElement);
    this.#arrange(this.#root, widgets);
    this.#shown = new Map(all.map((widget) => [widget.id, widget]));
    [this.#focus, this.#headline] = [focus, headline];
    for (const id of this.#elements.keys()) if (!this.#shown.has(id)) this.#elements.delete(id);
    // The game is in the middle of a frame, and would miss the event.
    if (hadFocus && !this.#root.contains(document.activeElement)) queueMicrotask(() => document.querySelector("canvas")?.focus());
    if (news.length > 0) this.say(news.join(" "));
  }

  /** @param {string} text */
  say(text) {
    // A new element is spoken even if it says what the last one did.
    this.#speech.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#speech.children.length > 3) this.#speech.firstElementChild?.remove();
  }

  /**
   * What to say: a sheet that opened, what has the focus or else what moved, and what the game says.
   * @param {Widget[]} all
   * @param {string} focus
   * @param {string} headline
   */
  #news(all, focus, headline) {
    const before = (/** @type {Widget} */ widget) => this.#shown.get(widget.id);
    const changed = all.filter((widget) => widget.text && widget.text !== before(widget)?.text);
    const focused = all.filter((widget) => widget.id === focus && (focus !== this.#focus || changed.includes(widget)));
    const moved = changed.filter((widget) => widget.role === "button" && before(widget));
    const news = [
      ...changed.filter((widget) => widget.role === "dialog"),
      ...(focused.length > 0 || moved.length > MOST_MOVED ? focused : moved),
      ...changed.filter((widget) => widget.live && !headline.includes(widget.text)),
    ].map(({ text }) => text);
    if (headline !== this.#headline) news.push(headline);
    return news.filter(Boolean).map((text) => (/\p{P}$/u.test(text) ? text : `${text}.`));
  }

  /**
   * Elements stay in place where they can, or a screen reader would lose its own.
   * @param {HTMLElement} parent
   * @param {Widget[]} widgets
   */
  #arrange(parent, widgets) {
    const elements = widgets.map((widget) => this.#element(widget));
    const wanted = new Set(/** @type {Element[]} */ (elements));
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstElementChild;
    for (const element of elements) {
      if (element === next) next = element.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  /** @param {Widget} widget */
  #element(widget) {
    const element = this.#elements.get(widget.id) ?? document.createElement("div");
    this.#elements.set(widget.id, element);
    const look = (/** @type {Widget | undefined} */ it) => it && [it.role, it.text, it.box, Object.entries(it.states)].join("\0");
    if (look(widget) !== look(this.#shown.get(widget.id))) {
      const [left, top, width, height] = widget.box;
      /** @type {Record<string, string>} */
      const attributes = { "data-id": widget.id, ...(widget.role && { role: widget.role, tabindex: "-1" }) };
      for (const [state, value] of Object.entries(widget.states)) attributes[`aria-${state}`] = value;
      for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
      if (widget.children.length > 0) element.ariaLabel = widget.text;
      else if (element.textContent !== widget.text) element.textContent = widget.text;
    }
    this.#arrange(element, widget.children);
    return element;
  }
}
