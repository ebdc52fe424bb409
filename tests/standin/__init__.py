"""A stand-in for Telegram on loopback, and people to talk to the bot through it.

    def test_a_row_gets_advice(telegram):
        ann = telegram.person("Ann")
        advice = ann.says("learn .g.y.")
        assert "Try " in advice.text
        assert "LEARN" not in ann.presses("Undo").text

`server` speaks HTTP, `methods` is the Bot API, `chats` holds what was said, `markup` and `spec`
judge requests, `people` is the driver, and `process` runs the real `wordler serve`.
"""
