"""Which initials a kiosk refuses."""

from collections.abc import Iterable

_WORDS = "ASS CUM DIK DIX FAG FCK FUK FUX GAS KKK KYS NAZ NGR NIG PIS SEX SHT SS TIT WTF"
_LONGER_WORDS = "COCK CUNT DICK FICK FUCK NAZI PORN PUTA SHIT SLUT TWAT"
_OTHERS = "FC FG FU SX UCK"
_INNOCENT = "CUT GSA NAI PSI PTA PUA SIT SUT TAT TWA"
"""They are near a rude word, but far likelier to be a name or a plain word."""
_ALIKE = str.maketrans("013457CQVY", "OIEASTKKUI")


def is_rude(initials: str, also: Iterable[str] = ()) -> bool:
    """Also with a letter left out, two letters swapped, or one that looks or sounds alike."""
    # A word stays readable while its first letter stands.
    shortened = (word[:n] + word[n + 1 :] for word in _LONGER_WORDS.split() for n in (1, 2, 3))
    swapped = (word[0] + word[:0:-1] for word in _WORDS.split())
    near = {*shortened, *swapped} - {*_INNOCENT.split()}
    rude = (*_WORDS.split(), *_OTHERS.split(), *near, *map(str.upper, also))
    return initials.translate(_ALIKE) in {each.translate(_ALIKE) for each in rude}
