// How phones on one Wi-Fi find each other with no relay: each shows the other a code. It is a session
// description with all left out that the other side can guess, so that a camera reads it easily.

const [GATHERING, RETRY] = [3000, 3000]; // ms
const MOST_ADDRESSES = 6;
const SHAPE = /^([\w+/]{4,64}) ([\w+/]{22,64}) ([\w+/]*) ((?:[\w.:-]+ \d{1,5} )*)\.$/;

/** Open the camera first, or the browser hides this phone's address. */
export function nearbyPeer() {
  return new RTCPeerConnection({ iceServers: [] });
}

/** The code of its offer, or of its answer. Null if the phone is on no network. @param {RTCPeerConnection} peer */
export async function codeOf(peer) {
  await peer.setLocalDescription();
  await new Promise((resolve) => {
    peer.onicegatheringstatechange = () => peer.iceGatheringState === "complete" && resolve(null);
    setTimeout(resolve, GATHERING);
  });
  const own = peer.localDescription;
  const lines = (own?.sdp ?? "").matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+ \d+) typ host/gim);
  const addresses = [...new Set([...lines].map((found) => `${found[1]} `))];
  if (!addresses.length) return null;
  addresses.sort((a, b) => Number(a.includes(":")) - Number(b.includes(":")));
  const hash = field(own, "fingerprint:sha-256 ").split(":");
  const bytes = String.fromCharCode(...hash.map((byte) => Number.parseInt(byte, 16)));
  const words = [nameOf(own), field(own, "ice-pwd:"), nameOf(peer.remoteDescription)];
  const text = `${bytes}${words.join(" ")} ${addresses.slice(0, MOST_ADDRESSES).join("")}.`;
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null unless it is a whole code. An answer has the name of the offer that it `answers`. @param {string} code */
export function read(code) {
  let text = "";
  try {
    text = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {}
  const [, name, password, answers, places] = text.slice(32).match(SHAPE) ?? [];
  if (!name) return null;
  const hash = [...text.slice(0, 32)].map((e) => e.charCodeAt(0).toString(16).padStart(2, "0"));
  const lines = ["v=0", "o=- 1 1 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0"];
  lines.push("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0");
  lines.push(`a=ice-ufrag:${name}`, `a=ice-pwd:${password}`, "a=ice-options:trickle");
  lines.push(`a=fingerprint:sha-256 ${hash.join(":").toUpperCase()}`, "a=sctp-port:5000");
  lines.push(`a=setup:${answers ? "active" : "actpass"}`, "");
  /** @type {RTCSessionDescriptionInit} */
  const description = { type: answers ? "answer" : "offer", sdp: lines.join("\r\n") };
  return { description, answers, addresses: places.match(/\S+ \d+/g) ?? [] };
}

/** @param {RTCSessionDescriptionInit | null} description */
export const nameOf = (description) => field(description, "ice-ufrag:");

/**
 * Try the other's addresses now, and again whenever they stop answering. A browser forgets them after
 * half a minute, and no relay will bring them again when a phone wakes.
 * @param {RTCPeerConnection} peer @param {string[]} addresses
 */
export function keepTrying(peer, addresses) {
  const tryAll = () => {
    if (peer.signalingState === "closed") return;
    setTimeout(tryAll, RETRY);
    if (peer.connectionState === "connected") return;
    for (const [place, address] of addresses.entries()) {
      const candidate = `candidate:${place} 1 udp ${2_122_000_000 - place} ${address} typ host`;
      peer.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {}); // another may do
    }
  };
  tryAll();
}

/** @param {RTCSessionDescriptionInit | null} description @param {string} name */
function field(description, name) {
  return description?.sdp?.match(new RegExp(`^a=${name}(\\S+)`, "m"))?.[1] ?? "";
}
