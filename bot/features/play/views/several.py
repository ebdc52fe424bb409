"""What differs in a game on several boards."""

from bot.chat.widgets import several, text
from bot.locales import _, ngettext
from bot.store.games import Game
from solver import Position


def rows(game: Game, high_contrast: bool, *, pictured: bool) -> str:
    """Under a picture, each board's last row is enough, and a caption has no room for more."""
    boards = [position.rows for position in game.boards.positions]
    if not (pictured and game.guesses):
        return several.grids(boards, high_contrast)
    last_rows = (text.row(board[-1], high_contrast) for board in boards)
    return text.lines(*(several.about(*each) for each in enumerate(last_rows)))


def opening(game: Game) -> str:
    return text.sentences(
        ngettext(
            "I've picked {count} word.",
            "I've picked {count} words, and each guess is played on every board.",
            game.variant.boards,
        ),
        ngettext("{count} guess left.", "{count} guesses left.", game.variant.guesses),
        _("Send a {length}-letter word.", length=game.variant.length),
    )


def answers_were(game: Game) -> str:
    return _("The words were <b>{words}</b>.", words=", ".join(map(text.word, game.answers)))


def scores(game: Game, high_contrast: bool) -> str:
    """The guess that solved each board, laid out as the boards are."""

    def score(position: Position) -> str:
        square = text.squares("g" if position.solved else ".", high_contrast)
        return f"{square} {len(position.rows) if position.solved else 'X'}"

    each = list(map(score, game.boards.positions))
    return text.lines(*("  ".join(each[at : at + 2]) for at in range(0, len(each), 2)))


def usual_rules_only() -> str:
    return _("A game on several boards has no hard mode, and no choice of length.")
