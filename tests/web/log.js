// The page's log and its folds, for a test. It is evaluated in a page that has started.

async () => {
  const main = document.querySelector("script[src$='main.js']").src;
  const module = (path) => import(new URL(`../${path}.js`, main));
  await (await module("net/parts")).part("stats");
  const names = "log kinds file hands hill lessons puzzles days hash rating".split(" ");
  const parts = await Promise.all(names.map((name) => module(`progress/${name}`)));
  const log = Object.assign({}, ...parts);
  const { files, offer } = await module("net/room");
  const [kinds, all] = [Object.keys(log.KINDS), await files.lessons()];
  await log.load(...kinds).catch(() => {});

  log.all = () => kinds.flatMap((kind) => log.events(kind));
  log.fileOf = (events, more = {}) => {
    const contents = { log: events, tables: [], preferences: {}, ...more };
    const check = log.hash(JSON.stringify(contents));
    return JSON.stringify({ format: "gorka-saved-games", version: 2, check, contents });
  };
  /** What the reader is told, or the code of the refusal. */
  log.open = (text) =>
    log.openFile(new File([text], "")).catch((error) => error.code ?? error.stack);

  const placeIn = (game) => {
    const course = all.filter((each) => each.game === game);
    const [lesson, step] = log.placeIn(course) ?? [];
    const finished = course.filter(log.isDone).map(({ name }) => name);
    const [seen, newcomer] = [log.lastSeen(course), log.isNewcomer(game)];
    return { ...log.lessonsDone(game), place: [lesson?.name, step], finished, seen, newcomer };
  };
  /** All that any screen works out from the log. */
  log.shown = () => {
    const standing = log.standing();
    const own = log.mistakes().flatMap(({ mistake }) => (mistake.theme ? mistake.code : []));
    const costs = (hand) =>
      log
        .reviews()
        .get(hand)
        ?.mistakes.map(({ cost }) => cost) ?? null;
    return {
      puzzles: { ...standing, tried: [...standing.tried], right: standing.solved, ...log.today() },
      due: log.due(own.reverse()),
      lessons: ["classic", "points"].map(placeIn),
      next: log.nextRung(),
      hill: offer.hill.map(({ name: rung }) => [
        log.matchesAgainst(rung).length,
        log.winsOver(rung),
      ]),
      hands: log.hands().map(({ hand, net }) => [hand, net, costs(hand)]),
    };
  };
  globalThis.log = log;
};
