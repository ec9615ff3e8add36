// Telling a hand: its moves, the hands shown, and who won what and why.

import { cardText, combinationName, moveName, reason } from "./phrases.js";
import { both, capital, t } from "./words.js";

/** @param {Hand} hand @param {string | null} id */
export function playerIn(hand, id) {
  return hand.players.find((player) => player.id === id);
}

/** What a finished hand won or lost him. @param {Player} player */
export function gainOf({ stack, starting_stack }) {
  return stack - starting_stack;
}

/** @param {Hand} hand @param {Move} move @param {Company} company */
export function moveLine(hand, move, company) {
  const line = `${company.name(move.player)}: ${moveName(move)}`;
  const player = playerIn(hand, move.player);
  if (!player || !move.action.startsWith("open")) return line;
  return [line, ...player.open.map((number) => cardText(player.cards[number - 1] ?? ""))].join(" ");
}

/** The whole hand so far, a line for each thing that happened. @param {Hand} hand @param {Company} company */
export function story(hand, company) {
  const dealer = company.name(hand.players[hand.players.length - 1].id);
  const lines = [`${t("history.hand", hand)}. ${t("history.dealer", { name: dealer })}`];
  for (const move of hand.moves) {
    if (move.action !== "ready") lines.push(moveLine(hand, move, company));
  }
  if (!hand.result) return lines;
  /** @param {Player} player */
  const shown = ({ id, combination }) =>
    combination
      ? [t("history.shows", { name: company.name(id), combination: combinationName(combination) })]
      : [];
  const showdown = hand.players.filter((player) => hand.result?.verdict && player.contends);
  const returned = Object.entries(hand.result.verdict ? hand.result.returned : {});
  return [
    ...lines,
    ...showdown.flatMap(shown),
    ...returned.map(([id, amount]) => t("result.returned", { name: company.name(id), amount })),
    ...outcome(hand, company),
    ...hand.players.filter((player) => !showdown.includes(player)).flatMap(shown),
  ];
}

/**
 * A sentence for each pot. `terse` leaves out the amounts of several pots, which the felt shows.
 * @param {Hand} hand @param {Company} company
 */
export function outcome(hand, company, terse = false) {
  const { result } = hand;
  if (!result) return [];
  if (result.carried) {
    return [`${failedClaim(hand, company)} ${t("result.carries", { amount: result.carried })}`];
  }
  return result.pots.map((pot, number) => {
    const [winner] = pot.winners;
    const facts = {
      pot: t(`result.${result.pots.length === 1 ? "pot" : number ? "side_pot" : "main_pot"}`),
      amount: sweptUp(result, pot),
      reason: why(hand, pot),
      name: company.name(winner),
      names: both(pot.winners.map((id) => company.name(id))),
    };
    if (terse && result.pots.length > 1) return capital(t("result.terse", facts));
    if (pot.winners.length > 1) return t("result.share", facts);
    return t(winner === company.me ? "result.you_take" : "result.takes", facts);
  });
}

/** With no showdown the winner takes all that lies there, his own unmatched chips too. @param {Result} result @param {Pot} pot */
export function sweptUp(result, pot) {
  return pot.amount + (result.verdict ? 0 : (result.returned[pot.winners[0]] ?? 0));
}

/** @param {Hand} hand @param {Pot} pot */
function why(hand, { verdict, winners }) {
  const best = playerIn(hand, winners[0])?.combination;
  if (!verdict || !best) return t(hand.result?.verdict ? "reason.alone" : "reason.unopposed");
  return reason(verdict.decided_by, best, playerIn(hand, verdict.runner_up)?.combination ?? null);
}

/** @param {Hand} hand @param {Company} company */
function failedClaim(hand, company) {
  const { claimant } = hand;
  const rival = hand.result?.verdict?.winners.find((id) => id !== claimant);
  if (!claimant || !rival) return t("result.nobody_claimed");
  const [own, best] = [claimant, rival].map((id) => playerIn(hand, id)?.combination?.points);
  const whose = claimant === company.me ? "result.your_claim" : "result.claim";
  return t(own === best ? "result.claim_tied" : "result.claim_beaten", {
    fails: t(whose, { name: company.name(claimant) }),
    points: t("points", { n: own }),
    against: best,
    name: company.name(rival),
  });
}
