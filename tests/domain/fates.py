from domain.play.sheets import Fate
from domain.structs import asdict

_UNCHANGED = asdict(Fate(number=-1))


def changed(fate, without=()):
    """The fields in which a fate differs from having none."""
    fields = asdict(fate).items()
    return {name: v for name, v in fields if v != _UNCHANGED[name] and name not in without}
