// The settings that are kept on this device.

import { recall, remember } from "../../../storage/preferences.js";
import { t } from "../../../text/words.js";
import { play } from "../../../ui/alerts.js";
import { drawCards } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";
import { checkbox } from "../../../ui/fields.js";
import { isOn, setOption } from "../../../ui/options.js";
import { openSheet, toast } from "../../../ui/sheet.js";
import { allowNotifications, mayNotify } from "../notifying/notify.js";

/** @param {Table} table */
export function openOptions(table) {
  /** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} set @param {string} [note] */
  const tick = (label, on, set, note) => {
    const { input, element } = checkbox(label, on, note);
    input.addEventListener("change", async () => {
      if ((await set(input.checked)) === false) input.checked = false;
      table.tell();
    });
    return element;
  };
  /** @param {import("../../../ui/options.js").Option} name @param {string} [note] */
  const option = (name, note) =>
    tick(t(`options.${name}`), isOn(name), (on) => setOption(name, on), note);

  /** @param {boolean} on */
  async function notify(on) {
    const allowed = on && (await allowNotifications());
    if (on && !allowed) toast(t("options.notify_refused"));
    setOption("notify", allowed);
    return allowed;
  }
  /** @param {boolean} on */
  function sound(on) {
    remember("muted", on ? "" : "yes");
    play("turn");
  }
  const others = table.state.people.filter(({ id, bot }) => !bot && !table.isHere(id));
  const muting = others.map(({ id }) => {
    const label = t("options.mute", { name: table.name(id) });
    return tick(label, table.talk.isMuted(id), (on) => table.talk.mute(id, on));
  });
  const content = [
    h("div", { class: "sample", "aria-hidden": "true" }, drawCards(["Ah", "Kd", "Qc", "9s"])),
    [option("large_cards"), option("four_colours")],
    tick(t("menu.sound"), !recall("muted"), sound),
    option("waits_for_next", t("options.waits_for_next_note")),
    option("pass_ahead", t("options.pass_ahead_note")),
    option("over_blinds"),
    table.hasCharacters &&
      tick(t("rung.remarks"), isOn("remarks"), (on) => setOption("remarks", on)),
    mayNotify() && tick(t("options.notify"), isOn("notify"), notify),
    [option("chat"), muting],
  ];
  openSheet(t("options.title"), content, "options");
}
