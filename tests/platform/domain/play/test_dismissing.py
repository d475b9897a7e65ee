def listed(player):
    return [attempt["id"] for attempt in player.get("attempts")["attempts"]]


def test_a_dismissed_attempt_leaves_the_list_and_can_be_put_back(ada):
    attempt = ada.open(atlas=1)
    ada.post(f"attempts/{attempt['id']}/dismiss")
    assert listed(ada) == []
    ada.post(f"attempts/{attempt['id']}/dismiss", dismissed=False)
    assert listed(ada) == [attempt["id"]]


def test_asking_for_its_chart_takes_it_up_again_still_ranked(ada):
    attempt = ada.open(atlas=1)
    ada.post(f"attempts/{attempt['id']}/dismiss")
    assert ada.open(atlas=1)["id"] == attempt["id"]
    assert listed(ada) == [attempt["id"]]
    assert ada.finish(attempt)["ranked"]
