"""Which account each game on this device belongs to, and which the settings belong to.

When an account signs out, the ids of its games are listed in `Account.others`. Any game that is not
listed there belongs to the account that is signed in, or to none. So a game itself stores no owner.
Two keys there are no account's id: `NO_ACCOUNT` and `_UNKNOWN`.
"""

from collections.abc import Iterable, Set

from msgspec.structs import replace

from freecell.online.account import Account, LeftSettings, Owner, shared_in
from freecell.online.wire import Identity
from freecell.profile.formats import Settings
from freecell.profile.statistics import View

NO_ACCOUNT = ""
"""The key in `Account.others` for games that the player kept out of the account at sign-in."""


_UNKNOWN = "?"
"""The key for games whose owners were lost with the file. No account is offered them."""


def games_of_others(account: Account) -> frozenset[str]:
    return frozenset().union(*(owner.games for owner in account.others.values()))


def games_that_wait(account: Account) -> frozenset[str]:
    """Those that whoever is at the device may not play on."""
    others = account.others.items()
    return frozenset().union(*(o.games for who, o in others if account.player or who != _UNKNOWN))


def lost(known_accounts: Iterable[str]) -> Account:
    """What stands in for a file that is lost, given the accounts that the save knows of."""
    others = {who: Owner("", frozenset()) for who in known_accounts}
    return Account(others=others, has_lost_owners=True)


def of_unknown_owners(account: Account, on_device: Set[str]) -> Account:
    """A server will tell which of these games are its account's."""
    others = account.others | {_UNKNOWN: Owner("", frozenset(on_device))}
    return replace(account, others=others, has_lost_owners=False)


def view(account: Account) -> View:
    """Each player sees their own games. With nobody signed in, the device shows them all."""
    ranked = {date: each.game for date, each in account.ranked.items() if each.game}
    return View(games_of_others(account) if account.player else frozenset(), ranked)


def owner_of(account: Account, game_id: str) -> str:
    """The id of the account that a game belongs to, or "" for none."""
    listing = (who for who, owner in account.others.items() if game_id in owner.games)
    return next(listing, account.id)


def without_others_settings(settings: Settings, before: Account, now: Account) -> Settings:
    """The settings at sign-in: those that another account left behind go back to their defaults."""
    left, others = before.left, now.others.keys() - {NO_ACCOUNT}
    # With no note of a sign-out, as after a lost file, every shared setting may be another's.
    if not (left.account in others if left.account else others):
        return settings
    mine, defaults = shared_in(settings), shared_in(Settings())
    theirs = (name for name, value in mine.items() if left.values.get(name, value) == value)
    return replace(settings, **{name: defaults[name] for name in theirs})


def has_taken_games(account: Account) -> bool:
    """Whether an account is signed in, and was allowed to take over the games of no account."""
    return bool(account.id) and NO_ACCOUNT not in account.others


def on_offer(account: Account, on_device: Set[str], new_name: str = "") -> Set[str]:
    """The games that an account may take over: those of no account.

    A new account is also offered those of an earlier one of its name, whose server is gone.
    """
    return on_device - games_of_others(_without_name(account, new_name))


def signed_in(
    account: Account, player: Identity, on_device: Set[str], takes_games: bool, new_name: str = ""
) -> Account:
    others = _without_name(account, new_name if takes_games else "").others
    if not takes_games:
        others[NO_ACCOUNT] = Owner("", frozenset(on_device - games_of_others(account)))
    others.pop(player.id, None)
    return replace(_emptied(account), player=player, has_password=True, others=others)


def signed_out(account: Account, on_device: Set[str], settings: Settings) -> Account:
    others, left = _of_accounts(account), account.left
    if account.player and account.has_password:
        games = (account.seen.games | on_device) - games_of_others(account)
        others[account.id] = Owner(account.player.name, games)
        left = LeftSettings(account.id, shared_in(settings))
    return replace(_emptied(account), others=others, left=left)


def deleted(account: Account) -> Account:
    """The state after the account is deleted: its games and settings now belong to no account."""
    left = LeftSettings(account.id) if account.id else account.left
    return replace(_emptied(account), others=_of_accounts(account), left=left)


def claiming(account: Account, games: Set[str]) -> Account:
    """Gives these games to the signed-in account, since the server holds them for it."""
    others = {
        who: owner if games.isdisjoint(owner.games) else replace(owner, games=owner.games - games)
        for who, owner in account.others.items()
    }
    return replace(account, others=others)


def _emptied(account: Account) -> Account:
    """With only what is the device's, whoever plays."""
    kept = ("server", "fingerprint", "allows_http", "has_lost_owners")
    return Account(**{name: getattr(account, name) for name in kept})


def _of_accounts(account: Account) -> dict[str, Owner]:
    return {who: owner for who, owner in account.others.items() if who != NO_ACCOUNT}


def _without_name(account: Account, name: str) -> Account:
    others = account.others.items()
    kept = {who: o for who, o in others if not name or o.name.casefold() != name.casefold()}
    return replace(account, others=kept)
