// Telling a friend that it is his move, through whatever the phone can share with.

import { ask, paths } from "../../../net/room.js";
import { both, t } from "../../../text/words.js";
import { button } from "../../../ui/dom.js";
import { copyAndShare } from "../../../ui/share.js";
import { openSheet, toast } from "../../../ui/sheet.js";

/** @param {Table} table @returns {() => Child} */
export function reminders(table) {
  // Asked ahead, as a phone shares only straight after a tap. The host's own address may be localhost.
  let url = new URL(paths.table(table.id), location.href).href;
  ask("invitation", { table: table.id }).then(
    ({ links }) => (url = links[0]?.url ?? url),
    () => {},
  );
  const awaited = () =>
    table.state.wait.who.filter((id) => !table.isHere(id) && !table.person(id).bot);
  const why = () => (table.state.wait.reason === "move" ? "move" : "back");

  async function send() {
    const names = both(awaited().map((id) => table.name(id)));
    const text = t(`slow.${why()}.message`, { names });
    try {
      if (navigator.share) return await navigator.share({ text, url });
      await navigator.clipboard.writeText(`${text} ${url}`);
      toast(t("slow.copied"));
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) openSheet(text, copyAndShare(url));
    }
  }
  return () => {
    const waits = table.isSlow && table.state.wait.reason !== "deal" && awaited()[0];
    return waits && button(t(`slow.${why()}.button`), send, "primary");
  };
}
