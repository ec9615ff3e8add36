// The links to a table on a phone, which host and guests alike can show, and their QR codes.

import { t } from "../../text/words.js";
import { part } from "../parts.js";
import { linkTo } from "./invitations.js";
import { randomLetters } from "./keys.js";

const LIBRARY = new URL("../../../lib/qr.js", import.meta.url).href;

export async function qrCodes() {
  /** @type {QrLibrary} */
  const { encodeQR, decodeQR } = await part(undefined, () => import(LIBRARY), null);
  return {
    /** As rows of 0 and 1. @param {string} text */
    draw: (text) =>
      encodeQR(text, "raw", { ecc: "low", border: 1 })
        .slice(1, -1)
        .map((row) => row.slice(1, -1).map(Number).join("")),
    /** Empty if no code is in sight. @param {ImageData} picture */
    read(picture) {
      try {
        return decodeQR(picture);
      } catch {
        return "";
      }
    },
  };
}

/**
 * @param {"invitation" | "seat_link"} kind @param {{pin: string, secret: string}} invitation
 * @param {Sender} [table]
 */
export async function linksOf(kind, { pin, secret }, table) {
  const { draw } = await qrCodes();
  const token = kind === "seat_link" ? randomLetters(43) : "";
  if (token) await table?.send({ type: "offer_seat", token });
  const url = linkTo(pin, secret, token && `seat=${token}`);
  const links = [{ url, qr: draw(url), nearby_only: false }];
  return { links, notes: [t("friends.who_sees")] };
}
