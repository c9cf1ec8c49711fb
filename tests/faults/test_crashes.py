from contextlib import ExitStack, closing

from tests.faults.crew import FeedReader, Referees, open_matches
from tests.faults.relay import Relay
from tests.operating import command, drop_projections, eventually, projected, serving, stored
from tests.processes import Node
from tests.site import LEAGUE, Site


def assert_nothing_lost_or_doubled(site, referees, scripts):
    events = []
    while page := site.get("/v1/feed", after=events[-1]["position"] if events else 0)["events"]:
        events += page
    for match, script in scripts.items():
        own = [event for event in events if match.endswith(event["stream"])]
        reported = [event["report"] for event in own if event["type"] == "reported"]
        assert reported == [report["id"] for report in script]
        for answer in referees.acknowledged[match].values():
            assert own[answer["version"] - 1]["hash"] == answer["hash"]
    assert command("verify", "--db", site.db).stdout.startswith(f"Sound: {len(events):,} events")


def table_with_no_faults(folder):
    with serving(str(folder / "calm.db")) as site:
        for match, script in open_matches(site).items():
            site.post(f"{match}/events", script)
        return site.get(f"{LEAGUE}/standings")["rows"]


def test_after_kill_9_in_mid_match_every_report_is_there_once_and_the_table_is_the_same(
    db, tmp_path
):
    with ExitStack() as stack:
        node = stack.enter_context(Node(db))
        site = Site(stack.enter_context(node.client()), db)
        scripts = open_matches(site)
        referees = stack.enter_context(closing(Referees([node.url], site.headers(), scripts)))

        def kill_and_restart():
            node.kill()
            stack.enter_context(Node(db, port=node.port, wait=False))

        referees.report(20)
        referees.report(meanwhile=kill_and_restart)

        assert referees.retries
        assert_nothing_lost_or_doubled(site, referees, scripts)
        table = site.get(f"{LEAGUE}/standings")["rows"]
    assert [row["played"] for row in table] == [1] * 8
    assert table == table_with_no_faults(tmp_path)


def test_two_nodes_lose_nothing_to_a_kill_a_database_crash_cut_links_and_lost_replies(
    own_postgres, tmp_path
):
    db = own_postgres.new_database()
    with ExitStack() as stack:
        relay = stack.enter_context(Relay(own_postgres.port))
        # They start together, on an empty database.
        nodes = [stack.enter_context(Node(relay.before(db), wait=False)) for _ in range(2)]
        for node in nodes:
            node.wait_until_ready()
        urls = [node.url for node in nodes]
        site = Site(stack.enter_context(nodes[1].client()), db)
        reader = stack.enter_context(closing(FeedReader(urls)))
        scripts = open_matches(site)
        referees = stack.enter_context(closing(Referees(urls, site.headers(), scripts)))

        def crash_the_database():
            own_postgres.crash()
            own_postgres.start()

        for _ in range(3):
            referees.report(6, meanwhile=relay.lose_a_commit_reply)
            referees.report(4, meanwhile=relay.cut)
        assert relay.replies_lost == 3
        referees.report(10, meanwhile=nodes[0].kill)
        stack.enter_context(Node(relay.before(db), port=nodes[0].port))
        referees.report(10, meanwhile=crash_the_database)
        referees.report()

        assert_nothing_lost_or_doubled(site, referees, scripts)
        log = [row[:3] for row in stored(db)]
        eventually(lambda: reader.events[-1]["position"] == log[-1][0])
        assert [(e["position"], e["stream"], e["seq"]) for e in reader.events] == log
        assert site.get(f"{LEAGUE}/standings")["rows"] == table_with_no_faults(tmp_path)

    followed = projected(db)
    drop_projections(db)
    assert command("rebuild", "--db", db).returncode == 0
    assert projected(db) == followed
