// How a guest knows the host. An invitation pins the host's public key by its hash, and the host signs
// both ends' certificates of each connection, so his word is of no use on any other.

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** @returns {Promise<Hosted>} */
export async function newInvitation() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  return { pin: await pinOf(key), secret: randomLetters(26), key };
}

/** @param {JsonWebKey} key @param {RTCPeerConnection} peer @returns {Promise<Proof>} */
export async function prove(key, peer) {
  const own = await crypto.subtle.importKey("jwk", key, CURVE, false, ["sign"]);
  const signed = certificates(await ends(peer));
  const signature = [...new Uint8Array(await crypto.subtle.sign(CURVE, own, signed))];
  return { x: key.x, y: key.y, signature };
}

/** @param {Proof} proof from a stranger @param {string} pin @param {RTCPeerConnection} peer */
export async function isHost(proof, pin, peer) {
  try {
    const key = { kty: "EC", crv: CURVE.namedCurve, x: proof.x, y: proof.y };
    const his = await crypto.subtle.importKey("jwk", key, CURVE, false, ["verify"]);
    const signed = certificates((await ends(peer)).reverse());
    const signature = Uint8Array.from(proof.signature.slice(0, 64));
    return (
      (await pinOf(key)) === pin && (await crypto.subtle.verify(CURVE, his, signature, signed))
    );
  } catch {
    return false;
  }
}

/** Each holds 5 bits. @param {number} count */
export function randomLetters(count) {
  return letters(crypto.getRandomValues(new Uint8Array(count)));
}

/** It has the shape of a table's id, and a guest's phone knows the table by it. @param {JsonWebKey} key */
async function pinOf({ x, y }) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${x}.${y}`));
  return letters(new Uint8Array(hash, 0, 20));
}

/** A messenger takes none of these for markup. @param {Uint8Array} bytes */
const letters = (bytes) => [...bytes].map((byte) => (byte % 32).toString(32)).join("");

/** This one's and the other's. A channel may open before the page is told of the other's. @param {RTCPeerConnection} peer */
async function ends(peer) {
  while (!peer.remoteDescription) {
    await new Promise((told) =>
      peer.addEventListener("signalingstatechange", told, { once: true }),
    );
  }
  return [peer.localDescription, peer.remoteDescription];
}

/** All that each description names, since a browser may trust any. @param {(RTCSessionDescriptionInit | null)[]} both */
function certificates(both) {
  const named = both.map((end) => {
    const lines = (end?.sdp ?? "").toLowerCase().split(/\r?\n/);
    return [...new Set(lines.filter((line) => line.includes("fingerprint")))].sort();
  });
  return new TextEncoder().encode(JSON.stringify(named));
}
