// The clipboard, which a browser may refuse, and over plain HTTP does not offer.

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it is on the clipboard
 */
export async function copy(text) {
  // The game may be in the middle of a frame, or of the browser's own copy event.
  await Promise.resolve();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/**
 * The older way, which works on any address just after a click or a key.
 * @param {string} text
 */
function copyByCommand(text) {
  let isSet = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    isSet = event.clipboardData !== null;
  };
  addEventListener("copy", fill, { capture: true });
  const isDone = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return isDone && isSet;
}

/** @returns {Promise<string | File | undefined>} the text or else the image on the clipboard, unless the browser refuses */
export async function paste() {
  try {
    if (!navigator.clipboard.read) return await navigator.clipboard.readText();
    const [item] = await navigator.clipboard.read();
    if (item?.types.includes("text/plain")) return await (await item.getType("text/plain")).text();
    const type = item?.types.find((type) => type.startsWith("image/"));
    return type ? new File([await item.getType(type)], type.replace("/", "."), { type }) : "";
  } catch {
    return undefined;
  }
}

/**
 * The file that was pasted. A spreadsheet's cells come as an image too, and there the text is meant.
 * @param {ClipboardEvent} event
 */
export function pastedFile({ clipboardData }) {
  const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text")];
  return file && (!text || text.includes(file.name)) ? file : undefined;
}
