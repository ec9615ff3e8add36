import re

import pytest


@pytest.mark.long
def test_a_new_rule_is_in_the_form_and_a_new_bot_in_the_list(extended_gorka, room, visitor):
    ann = visitor(room(killable=True)).tap(re.compile("^Friends"))
    ann.sheet.get_by_label("Your name").fill("Ann")
    ann.sheet.get_by_text("More house rules").click()
    ann.sheet.get_by_label("Most cards exposed").fill("1")
    ann.tap("Set up the table").sees("expose 1 at most")
    ann.tap("Add a bot", re.compile("Parrot.*says it again")).seat("Parrot").wait_for()
