"""Who the NAF knows. Every other coach is `Non-NAF`, number 9."""

from domain.league.coaches import Coach

NON_NAF = Coach(name="Non-NAF", naf_number=9)
UNKNOWN_RACE = "Unknown"


def is_registered(coach: Coach | None) -> bool:
    return coach is not None and coach.naf_number not in (None, 0, NON_NAF.naf_number)
