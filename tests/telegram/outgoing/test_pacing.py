from bot.telegram.outgoing.pacing import Pacer


def send_flat_out(pacer, chat_id, count):
    now, times = 0.0, []
    for _ in range(count):
        times.append(now)
        now += pacer.sent(chat_id, now)
    return times


def test_a_private_chat_gets_a_message_a_second():
    assert send_flat_out(Pacer(), 1, 30) == list(range(30))


def test_a_group_gets_twenty_a_minute():
    assert send_flat_out(Pacer(), -1, 41) == [*range(20), *range(60, 80), 120]


def test_a_busy_group_costs_another_nothing():
    pacer = Pacer()
    send_flat_out(pacer, -1, 20)
    assert pacer.sent(-2, 20) == 1


def test_no_second_has_more_than_thirty():
    pacer = Pacer()
    starts = [pacer.book(0) for _ in range(100)]
    assert starts[:30] == [0] * 30
    assert all(1 < starts[n + 30] - starts[n] < 1.2 for n in range(70))


def test_quiet_groups_are_forgotten():
    pacer = Pacer()
    for second in range(1000):
        pacer.sent(-1 - second, second)
    assert len(pacer._groups) == 61
