// The hill, at a table: what the end of a match means.

/** @param {Table} _table @param {Night} _night @returns {Child} */
export function afterMatch(_table, _night) {
  return null;
}
