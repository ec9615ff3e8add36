// The types of the events that kinds.js declares.

type Fitting<S> = S extends import("./kinds.js").Test<infer T>
  ? T
  : { [Name in keyof S]: Fitting<S[Name]> };
type AllFields = Fitting<typeof import("./kinds.js").KINDS>;
type EventFields = Omit<AllFields, "match"> & {
  match: Omit<AllFields["match"], "for_stars"> & { for_stars?: boolean };
};
type EventKind = keyof EventFields;
type PuzzleOutcome = EventFields["try"]["outcome"];
/** `at` is in milliseconds since 1970. */
type Draft<K extends EventKind = EventKind> = {
  [E in K]: { kind: E; at: number } & EventFields[E];
}[K];
type Logged<K extends EventKind = EventKind> = Draft<K> & { id: string };
type Saved = { log: Draft[]; tables: SavedTable[]; preferences: Record<string, string> };
