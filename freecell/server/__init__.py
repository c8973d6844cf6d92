"""The optional leaderboard and accounts. Only the command and the routes are public."""


class CannotStart(Exception):
    """Says in one line what the operator has to put right."""


class Refusal(Exception):
    """Ends a request with a status and one sentence that a player can read."""

    def __init__(self, status: int, sentence: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(sentence)
        self.status, self.sentence, self.headers = status, sentence, headers
