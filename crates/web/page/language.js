// The page's languages: which one to greet the player in, and fetching what the game needs of it.
// The game's side is in the gui crate's `glyphs/fetched.rs`. The searches' worker loads this too,
// so nothing here touches the document until it is called.

import { fetchAll } from "./on-demand.js";

/** Each line has a language's tag, the name of one of the page's words, and that word. */
const WORDS = "{{words}}".split("\n").map((line) => line.split("|"));
const TAGS = [...new Set(WORDS.map(([tag]) => tag))];
/** Each is a language's tag, a dot and an ending. English has none. */
const FILES = "{{language-files}}".split(" ");
/** A copy of the player's choice, which the loading screen needs before the settings are read. */
const CHOICE = "wiggleroom-language";

/** @type {Map<string, Uint8Array>} */
const fetched = new Map();
/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** The nearest to the first of the browser's languages that we have, as `Language::suiting` finds it. */
export function ofBrowser() {
  for (const locale of navigator.languages) {
    const theirs = locale.toLowerCase().split("-");
    const shared = TAGS.map((tag) => [...tag.toLowerCase().split("-"), ""].findIndex((part, at) => part !== theirs[at]));
    if (Math.max(...shared) > 0) return TAGS[shared.indexOf(Math.max(...shared))];
  }
  return TAGS[0];
}

/** @param {string} [tag] the player's choice, if there is one */
export function remember(tag) {
  try {
    if (tag) localStorage.setItem(CHOICE, tag);
    else localStorage.removeItem(CHOICE);
  } catch {
    // The next loading screen is then in the browser's language.
  }
}

function remembered() {
  try {
    return TAGS.find((tag) => tag === localStorage.getItem(CHOICE));
  } catch {
    return undefined;
  }
}

/**
 * Puts all that stands around the game into a language.
 * @param {string} tag
 */
export function show(tag) {
  document.documentElement.lang = tag;
  for (const [, name, ...parts] of WORDS.filter(([own]) => own === tag)) {
    const word = parts.join("|");
    if (name === "name") document.title = word;
    else if (name === "description") document.querySelector("meta[name=description]")?.setAttribute("content", word);
    else if (name === "canvas") document.querySelector("canvas")?.setAttribute("aria-label", word);
    else document.getElementById(name)?.replaceChildren(word);
  }
}

/**
 * Fetches all of a language's files, or none. After a failure, another call tries again.
 * @param {string} tag
 * @returns {Promise<void>}
 */
export function bring(tag) {
  const files = FILES.filter((file) => file.startsWith(`${tag}.`));
  const take = (/** @type {Uint8Array[]} */ contents) => files.forEach((file, index) => fetched.set(file, contents[index]));
  const fetching = underWay.get(tag) ?? fetchAll(files).then(take, () => void underWay.delete(tag));
  underWay.set(tag, fetching);
  return fetching;
}

/**
 * @param {string} tag
 * @param {string} ending
 */
export function fileOf(tag, ending) {
  return fetched.get(`${tag}.${ending}`);
}

/** Begins on the player's language while the game itself is still loading. */
export function greet() {
  const tag = remembered() ?? ofBrowser();
  show(tag);
  bring(tag);
}
