// A room that runs in this very browser, from a static site, and keeps its tables in IndexedDB.

import { language } from "../../text/words.js";
import { fetched } from "../fetched.js";
import { hosted, linkTo, takeUp, visited } from "../friend/invitations.js";
import { part } from "../parts.js";
import { placeTable, useSite } from "../room.js";
import { askToPersist, device } from "./device.js";
import { askPython, keeper } from "./engines.js";
import { connect, tableInAddress } from "./last-table.js";
import { isControlled, takeUpdate } from "./offline-copy.js";

const APP = new URL("../../../", import.meta.url);
const TABLES_LISTED = 20;
const QUIET = 500; // ms after Python has started, by when nothing more is being fetched

const invited = takeUp(location.href);
// The host's own link names his table by its pin, and a private link's token is kept by the table's id.
if (invited && hosted(invited)) {
  history.replaceState(history.state, "", `?table=${invited}${location.hash}`);
}
const isAGuest = visited(invited ?? new URLSearchParams(location.search).get("table") ?? "");
/** A guest needs no Python until he asks for something that a friend's phone doesn't answer. */
const startPython = () => isAGuest || keeper.start();
/** The one that the page has open. @type {ReturnType<typeof connect>} */
let connection;

/** @param {string} table */
async function hosting(table) {
  const code = await part("friends", () => import("../friend/host.js"));
  return { ...code, door: await code.openDoor(table, connection) };
}

/** @param {string} table */
async function visit(table) {
  const room = (await part("friends", () => import("../friend/visit.js"))).visiting(table);
  placeTable(table, room);
  room.phone.meeting.open();
}

/** What needs no Python, as the front page mustn't wait for it. @type {Partial<Record<keyof Asked, (fields: any) => Promise<any>>>} */
const WITHOUT_PYTHON = {
  own_tables: async () => ({ tables: (await device.tables()).slice(0, TABLES_LISTED) }),
  async session() {
    const offer = await (await fetched(new URL("offer.json", APP))).json();
    startPython();
    return offer;
  },
  invitation: async ({ table }) => (await hosting(table)).invitation(),
  seat_link: async ({ table }) => (await hosting(table)).seatLink(connection),
};

// A first visit leaves the network to the front page, and starts once that has its offer.
if (isControlled()) startPython();
document.querySelector("link[rel=manifest]")?.setAttribute("href", `${language}.webmanifest`);

useSite({
  device: {
    ...device,
    visit: (table) => visited(table) && visit(table),
    async pairing(table) {
      const code = await part("friends", () => import("../friend/pairing.js"));
      const door = table && !visited(table) && (await hosting(table)).door;
      return { ...code, offer: door ? () => code.offerAt(door) : undefined };
    },
  },
  home: {
    ask: (name, fields) => WITHOUT_PYTHON[name]?.(fields) ?? askPython(name, fields),
    connect(table, onMessage, onLoss) {
      askToPersist();
      connection = connect(table, onMessage, onLoss);
      if (hosted(table)) hosting(table);
      return connection;
    },
    isRemote: false,
  },
  paths: {
    home: "./?home",
    table(id) {
      const visit = visited(id);
      return visit ? linkTo(id, visit.secret) : `./?table=${id}`;
    },
    openTable() {
      const id = tableInAddress(invited);
      if (!id) keeper.whenReady.then(() => setTimeout(() => takeUpdate(isIdle), QUIET));
      return id;
    },
    file: (path, ending) => new URL(path + ending, APP),
  },
});

function isIdle() {
  return history.state?.front && !keeper.asked.size && !document.querySelector("dialog");
}
