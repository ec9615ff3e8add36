// A room that a server runs, reached over HTTP and a WebSocket.

import { language } from "../../text/words.js";
import { Connection } from "../connection.js";
import { fetched, unreachable } from "../fetched.js";
import { useSite } from "../room.js";

const SILENCE = 7500; // the server speaks every 3 s

/** Any other request is the page's own, under /page. @type {Partial<Record<keyof Asked, string>>} */
const ROUTES = {
  session: "POST /session",
  new_table: "POST /tables",
  own_tables: "GET /tables",
  hands: "GET /tables/{table}/hands",
  evenings: "GET /tables/{table}/evenings",
  replay: "GET /tables/{table}/hands/{hand}",
  download: "GET /tables/{table}/record",
  look: "GET /tables/{table}/cards",
  hint: "GET /tables/{table}/hint",
  who_wins: "POST /odds",
  invitation: "GET /tables/{table}/invitation",
  seat_link: "POST /tables/{table}/seat-link",
  claim_starter: "POST /starter",
  open_lan: "POST /lan",
};

useSite({
  home: {
    ask: (name, fields) => call(ROUTES[name] ?? `POST /page/${name}`, fields),
    connect(table, onMessage, onLoss) {
      const path = address("/tables/{table}/socket", { table });
      const open = () => new WebSocket(location.origin.replace(/^http/, "ws") + path);
      return new Connection({ open, silence: SILENCE }, onMessage, onLoss);
    },
    isRemote: true,
  },
  paths: {
    home: "/",
    table: (id) => `/t/${id}`,
    openTable: () => location.pathname.match(/^\/t\/([^/]+)/)?.[1],
    file: (path) => `/${path}`,
  },
});

/** Fields that the path has no gap for go into the query. @param {string} path @param {object} fields */
function address(path, fields) {
  const query = Object.entries({ ...fields, lang: language }).filter(
    ([name, value]) => value && !path.includes(`{${name}}`),
  );
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => Reflect.get(fields, name));
  return `/api/v1${filled}?${new URLSearchParams(query)}`;
}

/** @param {string} route @param {object} fields */
async function call(route, fields) {
  const [method, path] = route.split(" ");
  const body = method === "POST" && !path.includes("{") ? JSON.stringify(fields) : null;
  const headers = { "Content-Type": "application/json" };
  const response = await fetched(address(path, body ? {} : fields), { method, headers, body });
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  if (name) return { name, text: await response.text() };
  // A hotel's Wi-Fi may answer with a page of its own.
  return response.status === 204
    ? null
    : response.json().catch(() => Promise.reject(unreachable()));
}
