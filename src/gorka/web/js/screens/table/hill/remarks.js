// What a character says now and then. It is chosen from the hand's number, its moves and who took
// the pot, which everyone sees. No card is read here, so a remark can't give one away.
//
// He speaks of each occasion once in a match, and this device remembers how far he has got with his
// lines for it. So none is heard again until he has played as many matches as there are lines.

import { rungNamed } from "../../../net/ladder.js";
import { recallJson, remember } from "../../../storage/preferences.js";
import { t } from "../../../text/words.js";

const LINES = 10;
const HANDS_FOR_A_MATCH = 12; // of an evening, which has no end
const BETS = ["raise", "call", "claim"];

/** Whatever it gives counts as said. @param {Pick<Table, "id" | "state">} table */
export function nextRemark({ id, state }) {
  const { hand, match, night, people, stage } = state;
  if (!hand || stage !== "playing") return null;
  const thisHand = `${id}.${hand.number}`;
  const thisMatch = [id, night?.evening, match ? 0 : Math.floor(hand.number / HANDS_FOR_A_MATCH)];
  const said = recallJson("remarks") ?? {};
  if (said.hand === thisHand) return null;
  for (const [player, occasion] of occasions(state, hand)) {
    const bot = people.find((person) => person.id === player)?.bot;
    const lines = `${bot}.${occasion}`;
    if (!rungNamed(bot) || said[lines]?.match === thisMatch.join()) continue;
    // At a first meeting he tells of his rung's rules, and his greetings wait for the next.
    const introduces = occasion === "hello" && !said[lines];
    const line = introduces ? -1 : (said[lines]?.line + 1) % LINES || 0;
    const now = { hand: thisHand, [lines]: { line, match: thisMatch.join() } };
    remember("remarks", JSON.stringify({ ...said, ...now }));
    const text = introduces ? t(`hill.intro.${bot}`) : t(`remark.${lines}.${line}`);
    return { player, text, introduces };
  }
  return null;
}

/** Who has cause to speak, and of what. Every other hand is quiet. @param {TableState} state @param {Hand} hand */
function occasions({ match, people, rung }, { number, moves, result }) {
  /** @param {string} occasion @param {string[]} players */
  const of = (occasion, players) => players.map((player) => [player, occasion]);
  /** @param {Move[]} made @param {string[]} verbs */
  const who = (made, verbs) =>
    made.filter(({ verb }) => verbs.includes(verb)).map(({ player }) => player);
  const rival = rung && people.find(({ bot }) => bot === rung);
  if (rival && match?.hand === 1 && !result) return of("hello", [rival.id]);
  if (number % 2) return [];
  const passes = of("passes", who(moves.slice(-1), ["pass"]));
  if (!result) return [...of("bets", who(moves.slice(-1), BETS)), ...passes];
  const winners = result.pots.flatMap((pot) => pot.winners);
  const losers = who(moves, BETS).filter((player) => !winners.includes(player));
  return [...of("wins", winners), ...of("loses", losers), ...passes];
}
