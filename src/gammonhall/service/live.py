"""Sockets at tables: who is present, and the marks and unsent steps that partners pass to each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gammonhall.service.attendance import Attendance, Visit
from gammonhall.service.referee import Referee
from gammonhall.service.room import Room, Watcher
from gammonhall.service.rooms import Rooms
from gammonhall.service.tasks import Tasks
from gammonhall.store.notices import Notices
from gammonhall.table import commands as c
from gammonhall.table.errors import NotNowError, NotYoursError
from gammonhall.words import say


class Live:
    def __init__(self, rooms: Rooms, referee: Referee, attendance: Attendance, notices: Notices, tasks: Tasks) -> None:
        self._rooms = rooms
        self._referee = referee
        self._attendance = attendance
        self._notices = notices
        self._tasks = tasks
        attendance.on_change = self._attendance_changed
        notices.on("sketch", self._hear_sketch)
        notices.on("sketches?", self._hear_request)

    @contextmanager
    def watch(self, room: Room, viewer: str | None, address: str, *, steps: bool) -> Iterator[Watcher]:
        """The room must come from `Tables.room` with no waiting in between, or it could have been forgotten."""
        visit = self._attendance.arrive(Visit(room.id, viewer, address))
        watcher = Watcher(room, viewer, steps=steps)
        room.watchers.add(watcher)
        if room.table.seats_of(viewer):
            self._notices.send("sketches?", room.id)
        try:
            yield watcher
        finally:
            room.watchers.discard(watcher)
            self._attendance.depart(visit)

    def sketch(self, room: Room, player_id: str, sketch: c.Sketch) -> None:
        if not room.table.seats_of(player_id):
            raise NotYoursError(say("You have no seat at this table."))
        if room.table.game is None:
            # Seats can still change, and a sketch would follow its author to the other team.
            raise NotNowError(say("The game has not started."))
        self._draw(room, player_id, sketch)
        self._notices.send("sketch", [room.id, player_id, sketch.model_dump()])

    def _draw(self, room: Room, player_id: str, sketch: c.Sketch) -> None:
        room.pass_on(room.scene.presence, {**room.scene.sketches, player_id: sketch})

    def _hear_sketch(self, _: str, data: list[Any]) -> None:
        table_id, player_id, sketch = data
        if room := self._rooms.loaded(table_id):
            self._draw(room, player_id, c.Sketch.model_validate(sketch))

    def _hear_request(self, _: str, table_id: str) -> None:
        """Somebody has come to the table through another process, which may not have heard its sketches."""
        if room := self._rooms.loaded(table_id):
            for player_id, sketch in room.scene.sketches.items():
                if any(watcher.viewer == player_id for watcher in room.watchers):
                    self._notices.send("sketch", [table_id, player_id, sketch.model_dump()])

    def _attendance_changed(self, table_id: str) -> None:
        room = self._rooms.loaded(table_id)
        if room is None:
            return
        presence = self._attendance.presence(table_id)
        room.pass_on(presence, room.scene.sketches)
        for seat in room.table.covers:
            if (player := room.table.people[seat]).id in presence.connected:
                self._tasks.spawn(self._referee.submit(room, c.Return(), player))
