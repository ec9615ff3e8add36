import re

import pytest


@pytest.mark.long
def test_a_new_rule_is_in_the_form_and_a_new_bot_in_the_list(extended_gorka, room, visitor):
    ann = visitor(room(killable=True)).friends()
    ann.sheet.get_by_label("Your name").fill("Ann")
    ann.more().sheet.get_by_label("Most cards exposed").fill("1")
    ann.tap("Set up the table").sees("expose 1 at most")
    ann.tap("Add a bot", re.compile("Parrot.*says it again")).seat("Parrot").wait_for()


@pytest.mark.long
def test_a_new_format_is_in_the_form_and_has_a_finish(extended_gorka, room, visitor):
    me = visitor(room(killable=True)).friends()
    me.more().sheet.get_by_label("Sprint").check()
    me.sees("The first to get ahead wins.").sheet.get_by_label("Rounds at most").fill("2")
    me.sheet.get_by_label("Real cards").check()
    for number, name in enumerate(("Ann", "Bob"), 1):
        me.sheet.get_by_label(f"Player {number}").fill(name)
    me.tap("Set up the table").sees("Hand 1 of 4").tap("Pass", "To the results")
    me.sees("Ann wins the match").tap("Rematch").sees("Hand 1 of 4")
