from app.services import traffic


def test_jobs_give_way_to_a_crowd_and_only_while_it_lasts(monkeypatch):
    now, rests = [0.0], []
    monkeypatch.setattr(
        traffic, "time", type("Clock", (), {"monotonic": lambda: now[0], "sleep": rests.append})
    )
    server = traffic.Traffic()

    def rests_after_two_seconds_at(rate):
        for _ in range(2 * rate):
            now[0] += 1 / rate
            server.note_request()
        rests.clear()
        server.give_way()
        return bool(rests)

    assert [rests_after_two_seconds_at(rate) for rate in (100, 200, 10)] == [False, True, False]
