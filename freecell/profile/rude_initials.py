"""Which initials a kiosk refuses."""

from collections.abc import Iterable

_WORDS = "ASS CUM DIX FAG FUX GAS KKK KYS NGR NIG SEX SS TIT WTF"
_LONGER_WORDS = "ANAL ANUS ARSE COCK CUNT DICK FICK FUCK NAZI PISS PORN PUTA PUTE SHIT SLUT TWAT"
_INNOCENT = {"ANA", "ANL", "AAL", "ARE", "ASE", "CUT", "SIT", "TAT", "TWA", "NAI", "ANS", "AUS"}
"""What is left of a longer word, but is far likelier to be a name or a plain word."""
_ALIKE = str.maketrans("013457CQVYZ", "OIEASTKKUIS")


def is_rude(initials: str, also: Iterable[str] = ()) -> bool:
    """Also with a letter left out, two letters swapped, or one that looks or sounds alike."""
    shortened = (word[:n] + word[n + 1 :] for word in _LONGER_WORDS.split() for n in (1, 2, 3))
    words = (*_WORDS.split(), *set(shortened) - _INNOCENT)
    swapped = (word[0] + word[:0:-1] for word in words)  # It reads while its first letter stands.
    rude = {*words, *swapped, *map(str.upper, also)}
    return initials.translate(_ALIKE) in {each.translate(_ALIKE) for each in rude}
