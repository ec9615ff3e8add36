// Pairing by codes, step by step. The host's code is the table's link with his offer in it.

import { refusal } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { codeOf, keepTrying, nameOf, nearbyPeer, read } from "./codes.js";
import { linkTo, takeUp, visited } from "./invitations.js";
import { visiting } from "./visit.js";

export { qrCodes } from "./links.js";

/** @param {string} key */
const refused = (key) => refusal(key, t(`pair.${key}`));

/** For one guest. @param {import("./door.js").Door} door @returns {Promise<PairingOffer>} */
export async function offerAt(door) {
  const peer = nearbyPeer();
  const channel = door.admit(peer);
  let hasConnected = false;
  const connected = channel.opened.then(() => (hasConnected = true));
  const giveUp = () => void (hasConnected || channel.close());
  const code = await ownCode(peer);
  const { pin, secret } = door.invitation;
  return {
    code: linkTo(pin, secret, `pair=${code}`),
    giveUp,
    async accept(text) {
      const his = read(text.match(/answer=([\w-]+)/)?.[1] ?? "");
      if (!his?.answers) throw refused(/join=/.test(text) ? "wants_answer" : "not_a_code");
      if (his.answers !== nameOf(peer.localDescription)) throw refused("stale");
      await peer.setRemoteDescription(his.description);
      keepTrying(peer, his.addresses);
      return { connected };
    },
  };
}

/** A host's code, or a plain invitation. @param {string} text */
export function readInvitation(text) {
  const table = takeUp(text);
  if (!table) throw refused(/answer=/.test(text) ? "wants_offer" : "not_a_code");
  const code = visited(table) && text.match(/pair(?:=|%3D)([\w-]+)/i)?.[1];
  if (code && read(code)?.answers !== "") throw refused("not_a_code");
  return { table, code };
}

/** @type {{to: string, own: Awaited<ReturnType<typeof newAnswer>>} | undefined} */
let latest;

/** A second answer to one code would clash with the first. @param {string} table @param {string} code the host's */
export async function answer(table, code) {
  if (latest?.to !== code) latest = { to: code, own: await newAnswer(table, code) };
  return latest.own;
}

/** @param {string} table @param {string} code */
async function newAnswer(table, code) {
  const his = read(code);
  if (!his || his.answers) throw refused("not_a_code");
  const peer = nearbyPeer();
  const connected = visiting(table).phone.try(peer);
  await peer.setRemoteDescription(his.description);
  const own = await ownCode(peer);
  keepTrying(peer, his.addresses);
  return { code: `gorka:answer=${own}`, connected };
}

/** @param {RTCPeerConnection} peer */
async function ownCode(peer) {
  const code = await codeOf(peer);
  if (code) return code;
  peer.close();
  throw refused("no_network");
}
