"""The optional leaderboard and accounts. Only the command and the routes are public."""

from freecell.online.wire import Code, Problem


class OperatorError(Exception):
    """Says in one line what the operator has to put right."""


class Refusal(Exception):
    """Ends a request with a status and one sentence that a player can read."""

    def __init__(
        self,
        status: int,
        code: Code,
        sentence: str,
        headers: dict[str, str] | None = None,
        **facts: int,
    ) -> None:
        super().__init__(sentence)
        self.status, self.headers, self.problem = status, headers, Problem(sentence, code, facts)
