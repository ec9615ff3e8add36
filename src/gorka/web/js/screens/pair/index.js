// Pairing phones by codes: the host shows one, and the guest shows one back.

import { device, paths } from "../../net/room.js";
import { Refused } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { goToTable } from "../../ui/addresses.js";
import { button, fill, h } from "../../ui/dom.js";
import { keepDraft } from "../../ui/drafts.js";
import { qrCode } from "../../ui/qr-code.js";
import { copyAndShare } from "../../ui/share.js";
import { openSheet } from "../../ui/sheet.js";
import { codeReader } from "./camera.js";

const PATIENCE = 12_000; // ms

/** `pair` is the host's code, if a link has brought it. @param {Details} details @param {Table} [table] */
export async function open({ pair }, table) {
  if (!device) return;
  const pairing = await device.pairing(table?.id);
  const steps = new Steps(await pairing.qrCodes());
  const sheet = openSheet(t(pairing.offer ? "pair.host_title" : "pair.title"), steps.element);
  sheet.dataset.address = "pair";
  sheet.addEventListener("close", () => steps.end());
  if (pairing.offer) host(steps, pairing.offer);
  else guest(steps, pairing, table, pair);
  return sheet;
}

/** One friend after another. @param {Steps} steps @param {() => Promise<PairingOffer>} makeOffer */
function host(steps, makeOffer) {
  async function next(lead = t("pair.show")) {
    await steps.reader.ready;
    const offer = await makeOffer().catch((error) => {
      steps.show(button(t("page.retry"), () => steps.run(next), "primary"));
      throw error;
    });
    steps.onEnd = offer.giveUp;
    if (!steps.element.isConnected) return offer.giveUp();
    steps.showCode(lead, offer.code, h("p", {}, t("pair.then_scan")), steps.reader.view);
    steps.onCode = async (text) => {
      const { connected } = await offer.accept(text);
      steps.onEnd = () => {};
      steps.tell(t("pair.connecting"));
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, "late"));
      const isLate = (await Promise.race([connected, late])) === "late";
      offer.giveUp();
      steps.tell(t(isLate ? "pair.no_path" : "pair.done"), isLate);
      await next("");
    };
  }
  steps.show(h("p", {}, t("pair.camera_first")));
  steps.run(next);
}

/** @param {Steps} steps @param {Pairing} pairing @param {Table | undefined} table @param {string} [brought] */
function guest(steps, pairing, table, brought) {
  /** @param {string} id @param {string} code */
  async function answer(id, code) {
    await steps.reader.ready;
    const own = await pairing.answer(id, code).catch((error) => {
      steps.show(button(t("pair.again"), scan, "primary"));
      throw error;
    });
    const again = button(t("pair.again"), scan, "link");
    steps.showCode(t("pair.show_back"), own.code, again);
    steps.reader.paste.remove();
    steps.onCode = async () => {};
    own.connected.then(() => (steps.element.isConnected ? goToTable(id) : undefined));
  }
  function scan() {
    steps.reader.forget();
    steps.show(h("p", {}, t("pair.scan")), steps.reader.view, steps.reader.paste);
    steps.onCode = async (text) => {
      const { table: id, code } = pairing.readInvitation(text);
      if (!code) await goToTable(id);
      // Another table takes another page, and a connection wouldn't outlive this one.
      else if (table && table.id !== id)
        location.assign(paths.table(id).replace("#", `#pair=${code}&`));
      else await answer(id, code);
    };
  }
  scan();
  if (table && brought) steps.run(() => answer(table.id, brought));
}

/** What the sheet shows. It takes one code at a time, reads another once it is free, and tells of whatever is refused. */
class Steps {
  /** @type {(text: string) => Promise<void>} */
  onCode = async () => {};
  onEnd = () => {};
  #news = h("p", { role: "status" });
  #step = h("div", "contents");
  element = h("div", "invite pairing", this.#news, this.#step);
  #isBusy = false;
  #draw;

  /** @param {Awaited<ReturnType<Pairing["qrCodes"]>>} codes */
  constructor({ draw, read }) {
    this.#draw = draw;
    this.reader = codeReader(read, (text) => {
      if (this.#isBusy) return void this.reader.forget();
      this.tell("");
      this.run(() => this.onCode(text));
    });
  }

  /** @param {() => Promise<void>} step */
  async run(step) {
    this.#isBusy = true;
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.tell(error.message, true);
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {string} text */
  tell(text, isBad = false) {
    fill(this.#news, text);
    this.#news.className = isBad ? "alarm" : "";
    if (text) this.#news.scrollIntoView({ block: "nearest" });
  }

  /** @param {...Child} content */
  show(...content) {
    fill(this.#step, content);
    this.#step.querySelector("video")?.play().catch(Boolean); // moving it has paused it
  }

  /** @param {string} lead @param {string} code @param {...Child} then */
  showCode(lead, code, ...then) {
    const details = h("details", {}, h("summary", {}, t("pair.by_hand")));
    const fold = h("div", {}, details);
    keepDraft(fold, "codes by hand");
    details.append(h("div", "invite", copyAndShare(code), this.reader.paste));
    this.show(lead && h("p", {}, lead), qrCode(this.#draw(code)), h("div", "then", then), fold);
  }

  end() {
    this.reader.stop();
    this.onEnd();
  }
}
