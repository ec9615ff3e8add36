// The table that was left open. The site opens on it, and draws it as it was while Python starts.

import { recall, remember } from "../../storage/preferences.js";
import { Connection } from "../connection.js";
import { visited } from "../friend/invitations.js";
import { tableRows } from "./database.js";
import { keeper } from "./engines.js";

/** Another version of the page may not be able to draw this one's states. */
const APP = import.meta.url;

/** The site's own address opens that table, unless the front page was asked for. @param {string} [invited] */
export function tableInAddress(invited) {
  const address = new URL(location.href);
  const query = address.searchParams;
  const front = query.has("home") || history.state?.front;
  const id = invited || query.get("table") || (front ? "" : recall("last_table"));
  query.delete("home");
  if (id) query.set("table", id);
  if (!id || visited(id)) remember("last_table", "");
  history.replaceState({ ...history.state, front: !id }, "", address);
  return id || undefined;
}

/** @param {string} table @param {OnMessage} onMessage @param {OnLoss} onLoss */
export function connect(table, onMessage, onLoss) {
  let [heard, isInPlay] = [false, false];
  remember("last_table", table);
  lastState(table).then((state) => {
    if (heard || !state) return;
    onMessage({ ...state, now: Date.now() / 1000 });
    onLoss();
  });
  /** @type {OnMessage} */
  const hear = (message) => {
    heard = true;
    if (message.type === "state") isInPlay = message.table.stage === "playing";
    onMessage(message);
    if (message.type === "state") remember("last_state", JSON.stringify([APP, table, message]));
    if (message.type === "fatal") forgetLast(table);
  };
  const connection = new Connection(keeper.transport("table", table), hear, onLoss);
  return {
    send: (/** @type {object} */ command) => connection.send(command),
    isInPlay: () => isInPlay,
    /** For good, with this message in the table's place. @param {string} message */
    end(message) {
      /** @type {Fatal} */
      const fatal = { type: "fatal", error: "ended", cause: "ended", message, details: {} };
      connection.end(fatal);
      onMessage(fatal);
    },
  };
}

/** For a table that is gone. @param {string} table */
export function forgetLast(table) {
  if (recall("last_table") === table) remember("last_table", "");
  forgetLastState();
}

/** For when tables have changed other than by play, of which whichever tab plays keeps the state. */
export function forgetLastState() {
  remember("last_state", "");
}

/** @param {string} table @returns {Promise<State | null>} */
async function lastState(table) {
  try {
    const [app, id, state] = JSON.parse(recall("last_state"));
    const [row] = await tableRows(table);
    return app === APP && id === table && state.version <= row.version ? state : null;
  } catch {
    return null;
  }
}
