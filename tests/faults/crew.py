"""Clients that behave as the manual asks: they retry with the same id, on any node."""

import itertools
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from cli.demo.play import play_match
from ledger.application import Ledger
from ledger.commands import team as teams
from ledger.store.migrations import open_store
from tests.operating import eventually, streamed

REFEREES = 4
_ANSWERS_BEFORE_A_FAULT = 2 * REFEREES


def open_matches(site):
    """A league with a match for each referee, and each match's reports from start to finish."""
    site.league(teams=[f"team{number}" for number in range(2 * REFEREES)])
    scripts = {}
    with closing(Ledger(open_store(site.db))) as ledger:
        for number in range(REFEREES):
            match = site.match(f"m{number}", f"team{2 * number}", f"team{2 * number + 1}")
            draft, stream = ledger.draft(), match.removeprefix("/v1/leagues/")
            game = draft.match(stream).with_sheets(teams.line_up(draft, stream)).game
            scripts[match] = play_match(game, random.Random(number))
    return scripts


class Referees:
    def __init__(self, urls, headers, scripts):
        self.acknowledged = {match: {} for match in scripts}
        self.retries = 0
        self._urls, self._scripts = urls, scripts
        self._http = httpx.Client(headers=headers, timeout=60, trust_env=False, verify=False)

    def report(self, count=None, meanwhile=lambda: None):
        """All send their next `count` reports at once. The fault strikes in the thick of it."""
        answers = itertools.count()

        def referee(match):
            done = self.acknowledged[match]
            for report in self._scripts[match][len(done) :][:count]:
                done[report["id"]] = self._until_acknowledged(match, report)
                if next(answers) == _ANSWERS_BEFORE_A_FAULT:
                    meanwhile()

        with ThreadPoolExecutor(REFEREES) as threads:
            list(threads.map(referee, self._scripts))
        assert next(answers) > _ANSWERS_BEFORE_A_FAULT

    def close(self):
        self._http.close()

    def _until_acknowledged(self, match, report):
        choose = random.Random(match + report["id"]).choice

        def attempt():
            with suppress(httpx.TransportError):
                answer = self._http.post(f"{choose(self._urls)}{match}/events", json=report)
                if answer.status_code != 503:
                    assert answer.status_code in (200, 201), answer.text
                    return answer.json()
            self.retries += 1
            return None

        return eventually(attempt)


class FeedReader(threading.Thread):
    """Follows the event stream, and resumes on the next node whenever it breaks."""

    def __init__(self, urls):
        super().__init__(daemon=True)
        self.events = []
        self._urls = urls
        self._closed = threading.Event()
        self.start()

    def run(self):
        with httpx.Client(timeout=60, trust_env=False, verify=False) as http:
            for url in itertools.cycle(self._urls):
                resume = {"Last-Event-ID": str(self.events[-1]["position"])} if self.events else {}
                stream = http.stream("GET", f"{url}/v1/feed/stream", headers=resume)
                with suppress(httpx.TransportError), stream as answer:
                    for event in streamed(answer.iter_lines()):
                        self.events.append(event)
                if self._closed.wait(0.05):
                    return

    def close(self):
        self._closed.set()
