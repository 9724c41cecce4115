// The built page on a static host of its own, in a folder.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

const DIST = new URL("../../../dist/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** The page's files, by name. */
export function built() {
  return new Map(readdirSync(DIST).map((name) => [name, readFileSync(new URL(name, DIST))]));
}

/** The page as the release after this one. */
export function nextRelease() {
  const files = built();
  const [, version] = String(files.get("index.html")).match(/data-wiggleroom="(\w+)"/);
  const isText = (name) => /\.(html|js|webmanifest)$/.test(name);
  return new Map([...files].map(([name, bytes]) => [name, isText(name) ? String(bytes).replaceAll(version, "next") : bytes]));
}

export function sample(name) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
}

/** Serves for as long as the test lasts. A test may change `files`, `hasIndex` and `status`. */
export async function serve(context, files = built()) {
  const site = { files, hasIndex: true, status: undefined, asked: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, site.address);
    const name = pathname.slice(FOLDER.length) || (site.hasIndex ? "index.html" : "");
    const file = pathname.startsWith(FOLDER) && site.files.get(name);
    site.asked.push(name);
    response.writeHead(site.status ?? (file ? 200 : 404), { "content-type": TYPES[path.extname(name)] ?? "text/plain" });
    response.end(file || "Not found");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => server.close().closeAllConnections();
  context.after(site.stop);
  return site;
}
