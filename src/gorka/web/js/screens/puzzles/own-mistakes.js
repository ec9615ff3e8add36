// The reader's own mistakes, as the review of his hands finds them.

import { rungNamed } from "../../net/ladder.js";
import { ask } from "../../net/room.js";
import { loadHands, mistakes } from "../../progress/hands.js";
import { due } from "../../progress/puzzles.js";
import { catchUp, reviewing } from "../../progress/reviewing.js";
import { refusal } from "../../text/refused.js";

const MOMENT = 2000; // ms

/** It goes on in the background. */
export async function beginReview() {
  await loadHands();
  const review = {
    isOver: false,
    /** It fails if the review is held up. */
    async moment() {
      await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, MOMENT))]);
      if (reviewing.fault) throw refusal("unreachable", reviewing.fault);
    },
  };
  const ended = catchUp().then(() => (review.isOver = true));
  return review;
}

/** The codes of those found so far that are to be asked today, the latest first. */
export function waiting() {
  return due(
    mistakes()
      .flatMap(({ mistake }) => (mistake.theme ? mistake.code : []))
      .reverse(),
  );
}

/** Call his rivals as their table does, if it still can be asked. @param {import("./run.js").Posed} puzzle */
export async function nameRivals({ own, position }) {
  await loadHands();
  const found = mistakes().find(({ mistake }) => mistake.code === own);
  if (!found || !position) return;
  const { table, number, code } = found.hand;
  const [recalled] = await ask("study_counted", { hands: [{ table, number, code }] });
  position.people.forEach((person, seat) => {
    const name = recalled?.names[seat];
    if (!name || person.id === position.you) return;
    person.called = name;
    if (!rungNamed(person.bot)) person.bot = null; // or he would wear a regular's face
  });
}
