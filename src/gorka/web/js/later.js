// The table, and what leads to one.

export { openNewTable } from "./sheets/new-table.js";
export { openSavedGames } from "./sheets/saved-games.js";
export { tablePage } from "./table/page.js";
