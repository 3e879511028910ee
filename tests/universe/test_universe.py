"""A server's steps, and the mistakes that a universe is told of."""

import copy
import pickle

import pytest
from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Universe
from fishy._values.internal import digest
from fishy.image import circle, empty_image
from fishy.testing import play
from fishy.universe import Timeline, WorldError
from fishy.universe.internal import Hub, Join, Leave, Say
from tests.universe.samples import Plain
from tests.universe.test_messages import Move


@frozen
class Club(Universe):
    """It tells its members who has left, and throws out all of a name on request."""

    members: tuple = ()
    gone: tuple = ()

    tick_rate = 0.5

    def on_new(self, client):
        return evolve(self, members=(*self.members, client))

    def on_msg(self, client, name):
        out = [one for one in (*self.members, *self.gone) if one.name == name]
        return Bundle(self, mails=[Mail(one, "Out!") for one in out], drops=out * 2)

    def on_disconnect(self, client):
        rest = Club(tuple(one for one in self.members if one != client), (*self.gone, client))
        return Bundle(rest, mails=(Mail(to, client.name) for to in self.members))


def club(*events):
    return play(Hub.of(Club()), Join("Ada"), Join("Bo"), *events)


def post(hub):
    return [(mail.to.name, mail.message) for mail in hub.mails]


def test_two_clients_of_one_name_are_still_two():
    ada, _, namesake = club(Join("Ada")).clients
    assert len({ada, namesake, Client("Ada"), Client("Ada")}) == 4
    assert ada != "Ada"


def test_a_client_is_still_itself_in_a_copy_and_in_a_replay():
    ada = Client("Ada")
    assert copy.copy(ada) == copy.deepcopy(ada) == ada
    assert pickle.loads(pickle.dumps(club())) == club()
    assert digest(club()) == digest(club()) != digest(club(Leave(2), Join("Bo")))


def test_a_dropped_client_gets_its_last_mail_and_the_universe_hears_once_that_it_went():
    hub = club(Say(1, "Bo"))
    assert post(hub) == [("Bo", "Out!"), ("Ada", "Bo")]
    assert hub.drops == hub.universe.gone == (club().client(2),)
    assert hub.clients == hub.universe.members == (club().client(1),)


@pytest.mark.parametrize("event", [Say(2, "Ada"), Leave(2), Say(1, "Bo"), 1])
def test_one_that_has_gone_is_not_heard_or_written_to_and_no_mail_goes_twice(event):
    hub = club(Leave(2), event)
    assert (hub, hub.mails, hub.drops) == (club(Leave(2)), (), ())


def test_a_client_can_go_without_the_universe_being_asked():
    hub = club(Leave(2, unseen=True))
    assert (hub.client(2), hub.universe) == (None, club().universe)


def test_a_server_has_a_timeline_a_clock_a_name_and_a_picture():
    hub = Timeline.start(Hub.of(Club())).after(Join("Ada")).world
    assert (hub.tick_rate, hub.name, hub.to_draw().width) == (0.5, "Club", 640)
    drawn = universe_of("def to_draw(self): return circle(5, 'solid', 'red')")
    assert Hub.of(drawn).to_draw() == circle(5, "solid", "red")


def test_a_universe_needs_no_handlers():
    empty = universe_of("pass")
    assert play(Hub.of(empty), Join("Ada"), Say(1, "hi"), 1, Leave(1)).universe is empty
    assert empty.to_draw() == empty_image


def test_a_servers_events_are_not_for_worlds():
    with pytest.raises(WorldError, match="Give it the universe"):
        play(Plain(), Join("Ada"))


def universe_of(body, decorator="@frozen"):
    source = f"from fishy import Package\n{decorator}\nclass Mine(Universe):\n    {body}"
    exec(compile(source, "mine.py", "exec"), names := globals() | {"__name__": "__main__"})
    return names["Mine"]()


def answering(answer):
    return f"held: tuple = ()\n    def on_msg(self, client, message): {answer}"


@pytest.mark.parametrize(
    ("body", "fix"),
    [
        ("def on_message(self, client, message): pass", "Rename it `def on_msg"),
        ("def on_connect(self, client): pass", r"Rename it `def on_new\(self, client\):`"),
        ("def on_disconect(self, client): pass", "Rename it `def on_disconnect"),
        ("def on_msg(self, message): pass", r"Use `def on_msg\(self, client, message\):`"),
        ("def on_disconnect(self): pass", r"Use `def on_disconnect\(self, client\):`"),
        ("def on_tick(self): pass\ndef on_new(self, client): pass", "Indent `def on_new`"),
        ("clients: list = []", "Use a tuple instead: Mine.clients"),
        ("tick_rate = 0", "tick_rate"),
        ("message_types = Move", "with a comma"),
        ("def __init__(self): self.x = 1", "a frozen universe's fields"),
        (answering("pass"), "on_msg returned None, not the next universe"),
        (answering("return Mine"), r"Make a universe from the class: `return Mine\(\)`"),
        (answering("self.held = ()"), "evolve"),
        (answering("return evolve(self, hold=())"), "`hold`, which is not a field"),
        (answering("return evolve(self, held=[client])"), "Use a tuple instead: Mine.held"),
        (answering("return Mail(client, 1)"), r"Write `return Bundle\(self"),
        (answering("return Package(self, 1)"), "a `Bundle` to send from a universe"),
        (answering("return Bundle(self, Mail(client, 1))"), "Add a comma"),
        (answering("return Bundle(self, drops=client)"), "Add a comma"),
        (answering("return Bundle(self, ((client, 1),))"), "in place of a Mail"),
        (answering("return Bundle(self, drops=('Ada',))"), "in place of a Client"),
        (answering("return Bundle(None)"), "in place of a Universe"),
        (answering("return Bundle(self, (Mail('Ada', 1),))"), "addressed to 'Ada'"),
        (answering("return Bundle(self, (Mail(client, [1]),))"), "Send a tuple"),
    ],
)
def test_a_mistake_is_told_with_its_fix(body, fix):
    with pytest.raises(WorldError, match=fix):
        play(Hub.of(universe_of(body)), Join("Ada"), Say(1, "hi"))


@pytest.mark.parametrize(
    ("given", "fix"),
    [
        (Club, r"Write `Club\(...\)` to make a universe"),
        (Plain(), r"`class Mine\(Universe\):`"),
        (universe_of("pass", decorator=""), "Write `@frozen`"),
    ],
)
def test_what_is_no_universe_is_refused(given, fix):
    with pytest.raises(WorldError, match=fix):
        Hub.of(given)


def test_a_universe_takes_only_the_classes_that_it_lists():
    with pytest.raises(WorldError, match=r"`message_types = \(Move,\)` in class Club"):
        club(Say(1, Move(1)))


@pytest.mark.parametrize("answer", [lambda self: Bundle(self), lambda _: Mail(Client("Ada"), 1)])
def test_a_world_is_told_to_send_with_a_package(answer):
    with pytest.raises(WorldError, match=r"Write `return Package\(self, message\)`"):
        play(frozen(type("Poster", (Plain,), {"on_tick": answer}))(), 1)
