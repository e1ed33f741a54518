from team.usage import insights


def test_there_are_no_figures_before_the_first_question(team):
    assert insights(team.conversations.latest(10)) is None


def test_questions_are_counted_and_decisions_are_not(team):
    for conversation in ("a", "b"):
        team.ask("How many green tea do we have?", conversation=conversation)
    team.ask("Reorder the green tea, thanks", conversation="a")
    team.ask("How many trombones do we have???", conversation="a")
    team.decide("ST-0001", "approve")
    team.conversations.rate("b", team.history("b")[0].id, False)

    seen = insights(team.conversations.latest(10))

    assert (seen.questions, seen.answered, seen.cached, seen.liked, seen.disliked) == (4, 3, 1, 0, 1)
    assert (seen.conversations, seen.longest_conversation) == (2, 3)
    assert dict(seen.topics)["draft_reorder"] == 1
    assert dict(seen.tones) == {"neutral": 2, "pleased": 1, "annoyed": 1}
    assert seen.unanswered == [("How many trombones do we have???", 1)]
    assert seen.thumbed_down == [("How many green tea do we have?", 1)]
