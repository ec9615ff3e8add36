"""What the characters say: enough for ten matches, and nothing that depends on a card."""

import pytest

from gorka.i18n import LANGUAGES, Words
from gorka.table.hill import RUNGS

OCCASIONS, MATCHES = ("hello", "bets", "wins", "loses", "passes"), 10
LONGEST = 34  # letters in a line across the smallest phone
# In turn he bets and wins, bets and loses, and passes. Every field that is read is noted.
PLAYS_MATCHES = """async ([bots, matches, hands]) => {
  const { part } = await import("/static/js/net/parts.js");
  await part("hill");
  const { nextRemark } = await part(
    "remarks", () => import("/static/js/screens/table/hill/remarks.js"));
  const read = new Set();
  const watched = (value) => Object(value) !== value ? value : new Proxy(value, {
    get(target, key) {
      if (!Array.isArray(target)) read.add(key);
      return typeof target[key] === "function" ? target[key] : watched(target[key]);
    },
  });
  const [his, mine] = ["bot", "me"].map((player) => (verb) => ({ player, verb }));
  const ways = [[[his("raise"), mine("call")], "bot"], [[his("raise"), mine("call")], "me"],
    [[mine("raise"), his("pass")], "me"]];
  const said = bots.map((bot) => matches.map((evening) => Array.from({ length: hands }, (_, n) => {
    const [moves, winner] = ways[n % 3];
    const people = [{ id: "me", bot: null }, { id: "bot", bot }];
    const table = { stage: "playing", rung: bot, match: { hand: n + 1 }, night: { evening } };
    const end = { moves, result: { pots: [{ winners: [winner] }] } };
    return [{ moves: moves.slice(0, 1) }, end, end].flatMap((hand) => {
      hand = watched({ number: evening * hands + n + 1, ...hand });
      return nextRemark({ id: bot, state: { ...table, people, hand } })?.text ?? [];
    });
  })));
  return [[...read].sort(), said];
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_character_has_lines_of_his_own_for_ten_matches_and_each_fits(language):
    lines = Words(language).for_the_page("remarks")
    due = {f"remark.{e}.{what}.{n}" for e in RUNGS for what in OCCASIONS for n in range(MATCHES)}
    assert (set(lines), len(set(lines.values()))) == (due, len(due))
    assert [line for line in lines.values() if len(line) > LONGEST] == []


@pytest.mark.long
def test_no_remark_reads_a_card_or_comes_again_in_ten_matches(room, visitor):
    ann = visitor(room())

    def play(matches):
        ann.page.reload()
        ann.page.locator(".ways-in").wait_for()
        return ann.page.evaluate(PLAYS_MATCHES, [list(RUNGS), list(matches), 12])

    (read, first), (_, later) = play(range(4)), play(range(4, MATCHES + 1))
    assert read == ["moves", "number", "player", "pots", "result", "verb", "winners"]
    for *matches, one_more in map(list.__add__, first, later):
        hands = [hand for match in matches for hand in match]
        assert max(map(len, hands)) == 1
        assert sum(map(len, hands)) == len({e for hand in hands for e in hand}) == 5 * MATCHES
        assert one_more[1:] == matches[0][1:]
