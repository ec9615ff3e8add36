// Hosting the table that this page has open: its invitation, and its door.

import { keep, kept } from "../../storage/tab.js";
import { refusal } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { isKeptAwake } from "../../ui/alerts.js";
import { toast } from "../../ui/sheet.js";
import { Door } from "./door.js";
import { hosted, keepHosted } from "./invitations.js";
import { newInvitation } from "./keys.js";
import { linksOf } from "./links.js";

const RELAY_PATIENCE = 6000; // ms

/** @type {Promise<Door> | undefined} */
let opening;

/**
 * The first time, it makes the invitation. Each tab has a room of its own that sees only its own guests,
 * and would deal without the rest. So the tab that comes last takes the table over.
 * @param {string} table @param {{end(why: string): void, isInPlay(): boolean}} own the host's connection to it
 */
export function openDoor(table, own) {
  if (!isSecureContext) throw refusal("insecure", t("friends.needs_https"));
  if (!("RTCPeerConnection" in window && "CompressionStream" in window))
    throw refusal("unsupported", t("friends.needs_webrtc"));
  opening ??= (async () => {
    const invitation = hosted(table) ?? (await newInvitation());
    keepHosted(table, invitation);
    const door = new Door(table, invitation, tellWhyTheScreenStaysOn, own.isInPlay);
    const held = () => new Promise(() => {});
    navigator.locks.request(`gorka door ${table}`, { steal: true }, held).catch(({ name }) => {
      if (name !== "AbortError") return; // a browser that keeps no data gives no locks either
      door.close();
      own.end(t("friends.in_another_tab"));
    });
    await door.meeting.open();
    return door;
  })();
  return opening;
}

/** Once the door is open. */
export async function invitation() {
  const door = await /** @type {Promise<Door>} */ (opening);
  const { links, notes } = await linksOf("invitation", door.invitation);
  const warning = door.meeting.hasRelays
    ? new Promise((resolve) => setTimeout(resolve, RELAY_PATIENCE)).then(() =>
        door.meeting.isAtARelay ? "" : t("friends.link_needs_internet"),
      )
    : Promise.resolve(t("friends.codes_only"));
  return { links, notes: [...notes, livesHere()], warning };
}

/** @param {Sender} table */
export async function seatLink(table) {
  return linksOf("seat_link", (await /** @type {Promise<Door>} */ (opening)).invitation, table);
}

function tellWhyTheScreenStaysOn() {
  if (!kept("told_of_the_screen") && !document.querySelector("dialog")) toast(livesHere());
  keep("told_of_the_screen", true);
}

const livesHere = () => t(isKeptAwake() ? "friends.stays_on" : "friends.keep_on");
