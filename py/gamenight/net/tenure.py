"""A host's side of the succession: whom it names, and when it must stop playing with anyone."""

from math import inf

from gamenight.net.connections import GuestConnections
from gamenight.net.host_state import HostState
from gamenight.net.lease import Lease
from gamenight.ports.clock import Clock

RECENT_SECONDS = 60
"""A player stays a successor until another has been connected for this much longer."""


class Tenure:
    def __init__(
        self, state: HostState, lease: Lease, connections: GuestConnections, clock: Clock
    ) -> None:
        self._state = state
        self._lease = lease
        self._connections = connections
        self._clock = clock
        self._seen_at = dict.fromkeys(state.successors, clock.now())

    def tick(self, *, napped: bool) -> bool:
        """Whether it has hung up. After a nap, the lease first gets time to be renewed."""
        state, roster = self._state, self._state.roster
        self.name_successors()
        online = [member.id for member in roster.members if member.online]
        if not napped and len(online) > 1 and self._lease.in_doubt(state.digests_of(online)):
            self._connections.hang_up()  # they find whoever holds the code now
            return True
        return False

    def name_successors(self) -> None:
        """The players that were here last, and this one, should its successor fail at once."""
        state, roster, seen_at = self._state, self._state.roster, self._seen_at
        players = [member.id for member in roster.guests if member.seats]
        seen_at |= {member.id: self._clock.now() for member in roster.guests if member.online}
        latest = max((seen_at[number] for number in players if number in seen_at), default=0)
        state.successors = [n for n in players if latest - seen_at.get(n, -inf) < RECENT_SECONDS]
        own = [roster.host] if roster.hosting.seats else []
        self._lease.renew(state.digests_of(state.successors + own), self._connections.trouble)

    def end(self) -> None:
        """So that no guest who misses the word carries a closed room on."""
        self._lease.renew([], self._connections.trouble)
