// A link as it arrives: with whatever a messenger or a sentence has left on it, and perhaps a secret.

import { keep } from "../storage/tab.js";

/** Put the address right. A secret must not stay in it, so the tab keeps that until it is used. */
export function takeLink() {
  const [, secret, token] = location.href.match(/(?:#|%23)(seat|starter)(?:=|%3D)([\w-]+)/i) ?? [];
  if (history.state?.trail && !secret) return;
  const page = (location.pathname + location.search).replace(
    /^(\/t\/)(\w{20})[^?]*|([?&]table=)(\w{20})[^&]*/,
    (...found) => (found[1] ?? found[3]) + (found[2] ?? found[4]).toLowerCase(),
  );
  if (secret)
    keep(secret + (page.match(/(?:\/t\/|table=)(\w{20})/)?.[1] ?? ""), token.slice(0, 43));
  // Only a title and names may have spaces, and nothing ends in punctuation.
  const screen = location.hash
    .replace(/\?.*/, "")
    .replace(/([#&](?!title|names)(?:[\w=:.,-]|%(?!20)[2-7].)*)[^&]*/gi, "$1")
    .replace(/(?:[^a-z\d]|%(?:[0-2].|3E|5D|C2%..|E2%80%..))+$/i, "");
  history.replaceState(history.state, "", page + (secret ? "" : screen));
}
