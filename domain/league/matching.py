"""Pairing off a field at the least cost. It knows nothing of what makes a pair costly."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

Pair = tuple[int, int]
Cost = Callable[[int, int], int | None]
"""None for two that cannot be paired."""

_WINDOW = 96


def cheapest(field: Sequence[int], cost: Cost) -> list[Pair] | None:
    """Pairs that cover the field, whose neighbours are the likeliest pairs. None if none do.

    Matching takes cubic time, so a window moves along the field, and widens only if it has to.
    """
    window = _WINDOW
    while (pairs := _by_windows(field, cost, window)) is None and window < len(field):
        window *= 4
    return pairs


def every_pairing(field: Sequence[int], cost: Cost) -> Iterator[list[Pair]]:
    """For a small field: ten have 945."""
    if not field:
        yield []
    for other in field[1:]:
        if cost(field[0], other) is not None:
            for rest in every_pairing([one for one in field[1:] if one != other], cost):
                yield [(field[0], other), *rest]


def _by_windows(field: Sequence[int], cost: Cost, window: int) -> list[Pair] | None:
    """Only the front of a window is settled: those further back may do better beyond it."""
    waiting, settled = list(field), list[Pair]()
    while waiting:
        pairs = _matched(waiting[:window], cost)
        front = set(waiting if len(waiting) <= window else waiting[: window // 3])
        pairs = [pair for pair in pairs if not front.isdisjoint(pair)]
        paired = {one for pair in pairs for one in pair}
        if not front <= paired:
            return None
        settled += pairs
        waiting = [one for one in waiting if one not in paired]
    return settled


def _matched(field: Sequence[int], cost: Cost) -> list[Pair]:
    """As many pairs as there can be, and of such the cheapest."""
    import rustworkx  # Slow to import, and nothing else needs it.

    graph = rustworkx.PyGraph[int, int]()
    graph.add_nodes_from(field)
    for one, other in combinations(range(len(field)), 2):
        if (price := cost(field[one], field[other])) is not None:
            graph.add_edge(one, other, price)
    ceiling = max(graph.edges(), default=0) + 1
    pairs = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda price: ceiling - price
    )
    return sorted((field[min(pair)], field[max(pair)]) for pair in pairs)
