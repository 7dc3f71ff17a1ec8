"""Deals the cards, keeps the sand, and hears strokes, typed words and called fouls."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.game_api.referee import Referee, RefereeTable
from gamenight.games.activity.referee import ink
from gamenight.games.activity.referee.notes import (
    DRAWING,
    GUESS,
    INK,
    NEAR,
    SAID,
    STOPPED,
    TIP,
    Sand,
    numbered,
    remarks_in,
    sand_in,
    strokes_in,
)
from gamenight.games.activity.rules.editions import CLUE_LIMIT, CLUES, Method
from gamenight.games.activity.rules.moves import (
    CLUE,
    END,
    MISSED,
    SKIP,
    Correct,
    Join,
    Leave,
    Move,
    Verdict,
    parse_move,
)
from gamenight.games.activity.rules.state import (
    Board,
    Choosing,
    Dealing,
    Memorising,
    Mode,
    Performing,
    State,
)
from gamenight.games.activity.rules.steps import roster_changes
from gamenight.games.activity.rules.view import View
from gamenight.games.activity.words.forms import Forms
from gamenight.games.activity.words.forms_loader import FormsLoader
from gamenight.games.activity.words.spelling import language_of
from gamenight.games.activity.words.supply import CardSupply
from gamenight.ports.clock import Timer
from gamenight.ports.device import Device

if TYPE_CHECKING:
    from gamenight.games.activity.referee.sketcher import Sketcher

KEPT_REMARKS = 30
GALLERY_SIZE = 400_000
"""Characters in all of a match's finished drawings. Beyond it the oldest go."""


class ActivityReferee(Referee[State, Move, View]):
    def __init__(self, table: RefereeTable, device: Device, language: str) -> None:
        super().__init__(table, device, language)
        options, pinned = table.match.options, table.notes.get("language")
        # The deck stays the same when the page's language is switched.
        wishes = (options["language"], pinned, language)
        known = (wish for wish in wishes if isinstance(wish, str) and wish in device.spoken)
        self._deck_language = next(known, language)
        if self._board.mode is Mode.SOLO:  # own words have no clues
            options = {**options, "words": ""}
        self._supply = CardSupply(
            device, self._deck_language, options, self._board.house, self._deck_changed
        )
        self._forms = FormsLoader(device)
        self._sketcher = self._new_sketcher() if self._board.house.sketches else None
        self._timer = Timer(device)
        self._opened = False
        self._present: Collection[int] | None = None
        self._stalled = "waiting" in table.notes
        self._placed = set(range(len(table.match.seats)))
        """The seats that are no latecomers, or no longer."""

    @property
    def _board(self) -> Board:
        board: Board = self.table.match.state.board
        return board

    @property
    def _bot_plays(self) -> bool:
        return self._board.teams[self._board.playing].bot is not None

    def deal(self, state: State, rng: Random) -> Move | None:
        if not isinstance(state.phase, Dealing):
            return None
        if self._sketcher and state.board.sketch_due:
            return self._sketcher.card(state.board, state.phase.pile, rng)
        return self._supply.card(state.board, state.phase, rng)

    def receive(self, contributions: Sequence[tuple[Collection[int], Sequence[str]]]) -> None:
        self._supply.add_words(contributions)

    def attend(self, present: Collection[int]) -> None:
        if present != self._present:
            self._present = present
            self.table.refresh()

    def inherit(self) -> None:
        for turn in self._board.turns:
            if turn.task:
                self._supply.chosen(turn.task)

    def review(self) -> None:
        notes, phase = self.table.notes, self.table.match.state.phase
        self._opened = True
        notes["language"] = self._deck_language
        if trouble := self._supply.trouble or (self._sketcher and self._sketcher.trouble):
            notes["trouble"] = trouble
        else:
            notes.pop("trouble", None)
        if isinstance(phase, Memorising):
            self._supply.chosen(phase.task)
        sand = sand_in(notes)
        if not isinstance(phase, Performing) or self.table.match.result:
            self._clear_away(sand)
            sand = None
        elif sand is None:
            sand = Sand(
                len(self._board.turns), self.device.now() + self.table.match.options["seconds"]
            )
            self._forget(SAID, "foul")
            notes["sand"] = sand.packed()
            if self._board.mode is Mode.SOLO:  # every answer is typed
                self._forms.load(language_of(phase.task.text, self._deck_language), lambda _: None)
        self._wait_for_players(sand)
        self._time_team_mate(sand_in(notes))
        if self._present is None or self._board.presenter in self._present or self._bot_plays:
            notes.pop("away", None)
        else:
            notes["away"] = True
        if isinstance(phase, Choosing) and not self._bot_plays:
            self._place_latecomer()

    def hear(self, seat: int | None, signal: Json, *, host: bool) -> None:
        phase, sand = self.table.match.state.phase, sand_in(self.table.notes)
        match signal:
            case {"order": str(move), "ply": int(ply)}:
                if ply == self.table.match.ply:
                    self._obey(seat, parse_move(move), host=host)
            case _ if isinstance(phase, Performing) and sand is not None:
                self._hear_in_turn(seat, signal, phase, sand, host=host)

    def reserved(self, move: str) -> bool:
        parsed = parse_move(move)
        if isinstance(parsed, Verdict) and self._board.mode is Mode.SOLO:
            return parsed != MISSED
        return parsed == SKIP or isinstance(parsed, (Correct, Join, Leave))

    def notes_for(self, seats: Collection[int]) -> Mapping[str, Json]:
        """A near miss would give the answer away. The presenter sees it as any other guess."""
        board, notes = self._board, dict(self.table.notes)
        presenting = "sand" in notes and board.presenter in seats
        for remark in remarks_in(notes, len(self.table.match.seats)):
            if remark.kind in (NEAR, STOPPED) and remark.seat not in seats:
                del notes[f"{SAID}{remark.number}"]
                if presenting:
                    notes[f"{SAID}{remark.number}"] = [remark.seat, GUESS, remark.text]
        return notes

    def close(self) -> None:
        self._supply.close()
        self._forms.close()
        self._time_team_mate(None)
        if self._sketcher:
            self._sketcher.close()

    def _new_sketcher(self) -> "Sketcher":
        from gamenight.games.activity.referee.sketcher import Sketcher

        return Sketcher(self.table, self.device, self._deck_language, self._deck_changed)

    def _deck_changed(self) -> None:
        # A table that has not been woken only follows another tab, and must not write.
        if self._opened:
            self.table.refresh()

    def _place_latecomer(self) -> None:
        """In the team with the fewest people present, and of those in the one furthest behind."""
        board = self._board

        def need(join: Join) -> tuple[int, int]:
            here = {*board.teams[join.team].members} & {*(self._present or ())}
            return len(here), board.pawns[join.team]

        changes = roster_changes(board)
        if joins := [c for c in changes if isinstance(c, Join) and c.seat not in self._placed]:
            join = min(joins, key=need)
            self._placed.add(join.seat)
            self._submit(join)

    def _wait_for_players(self, sand: Sand | None) -> None:
        """The sand stands while the presenter or every guesser is gone, unless it is resumed."""
        notes, board, now = self.table.notes, self._board, self.device.now()
        if sand is None or self._present is None:
            self._stalled &= sand is not None
            return
        guessers = board.guessers(open_round=board.is_open(self.table.match.state.phase.task))
        stalled = board.presenter not in self._present or {*guessers}.isdisjoint(self._present)
        if stalled and not self._stalled and not sand.paused and sand.left(now):
            notes["sand"], notes["waiting"] = sand.turned(now).packed(), True
        elif not stalled and notes.pop("waiting", None) and sand.paused:
            notes["sand"] = sand.turned(now).packed()
        self._stalled = stalled

    def _obey(self, seat: int | None, move: Move, *, host: bool) -> None:
        """The host's say, or a presenter's correction of their own verdict."""
        board = self._board
        judge = None if board.disputable is None else board.turns[board.disputable].presenter
        hosts = move in (SKIP, END) or isinstance(move, (Verdict, Correct, Join, Leave))
        if not (hosts if host else isinstance(move, Correct) and seat == judge):
            raise Refusal(say("Only the presenter or the host can do that."))
        self._submit(move)

    def _submit(self, move: Move) -> None:
        actors = self.table.match.actors
        if actors and actors[0] >= 0:
            self.table.submit(actors[0], str(move))

    def _hear_in_turn(
        self, seat: int | None, signal: Json, phase: Performing, sand: Sand, *, host: bool
    ) -> None:
        board, notes = self._board, self.table.notes
        presenting = seat == board.presenter
        match signal:
            case {"pause": bool(pause)} if presenting or host:
                if pause != sand.paused:
                    notes["sand"] = sand.turned(self.device.now()).packed()
                    notes.pop("waiting", None)
                    self.table.refresh()
            case {"say": str(text)} if seat is not None:
                self._hear_words(seat, tidy(text, CLUE_LIMIT), phase, sand)
            case {"foul": True} if board.team_of(seat) not in (None, board.playing):
                notes["foul"] = seat
                self.table.refresh()
            case {"foul": False} if presenting or host:
                notes.pop("foul", None)
                self.table.refresh()
            case {"ink": int(number), "stroke": stroke, "wet": bool(wet)} if presenting:
                if phase.task.colour.method is Method.DRAW:
                    self._hear_strokes(number, [] if stroke is None else [stroke], wet=wet)
            case {"ink": int(number), "strokes": list(strokes)} if presenting:
                if phase.task.colour.method is Method.DRAW:
                    self._hear_strokes(number, strokes, wet=False)

    def _hear_words(self, seat: int, text: str, phase: Performing, sand: Sand) -> None:
        board, task = self._board, phase.task
        if not text:
            return
        if not sand.left(self.device.now()):
            raise Refusal(say("The time is up."), "A11")
        clue = seat not in board.guessers(open_round=board.is_open(task))
        if clue and not (seat == board.presenter and task.colour.method is Method.EXPLAIN):
            raise Refusal(say("You do not guess in this turn."), "A13")
        language = language_of(task.text, self._deck_language)

        def judge(answers: Sequence[str]) -> None:
            self._forms.load(language, partial(self._judge, seat, text, len(board.turns), answers))

        if self._sketcher and board.sketch_due:
            self._sketcher.answers(task, judge)
        else:
            judge([task.text])

    def _judge(self, seat: int, text: str, turn: int, answers: Sequence[str], forms: Forms) -> None:
        """Called once the word forms are here, which the first time may be after the turn."""
        from gamenight.games.activity.words.answers import Likeness, compare
        from gamenight.games.activity.words.clues import giveaway

        match, board = self.table.match, self._board
        if len(board.turns) != turn or not isinstance(match.state.phase, Performing):
            return
        task = match.state.phase.task
        if seat not in board.guessers(open_round=board.is_open(task)):
            self._note_remark(seat, STOPPED if giveaway(text, task.text, forms) else TIP, text)
            return
        found = {compare(text, answer, forms, exact=match.options["exact"]) for answer in answers}
        if Likeness.RIGHT in found:
            self._submit(Verdict(board.team_of(seat)))
        else:
            self._note_remark(seat, NEAR if Likeness.NEAR in found else GUESS, text)

    def _note_remark(self, seat: int, kind: str, text: str) -> None:
        notes = self.table.notes
        numbers = [number for number, _ in numbered(notes, SAID)]
        notes[f"{SAID}{max(numbers, default=0) + 1}"] = [seat, kind, text]
        for number in numbers[: 1 - KEPT_REMARKS]:
            notes.pop(f"{SAID}{number}", None)
        self.table.refresh()

    def _hear_strokes(self, number: int, strokes: list[Json], *, wet: bool) -> None:
        """They replace those from this number on."""
        notes = self.table.notes
        if not 0 <= number <= ink.MAX_STROKES - len(strokes) or not all(
            map(ink.is_stroke, strokes)
        ):
            return
        for later, _ in numbered(notes, INK):
            if later >= number:
                notes.pop(f"{INK}{later}", None)
        if ink.size_of([*strokes_in(notes), *strokes]) <= ink.DRAWING_SIZE:
            notes |= {f"{INK}{place}": stroke for place, stroke in enumerate(strokes, number)}
        if wet:
            self.table.announce(self._board.presenter)
        else:
            self.table.refresh()

    def _clear_away(self, sand: Sand | None) -> None:
        """The drawing of a turn that got its verdict goes to the gallery."""
        notes = self.table.notes
        if self._sketcher and sand and 0 <= sand.turn < len(self._board.turns):
            self._sketcher.finish(self._board.turns[sand.turn].task, sand.turn)
        strokes = ink.visible(strokes_in(notes))
        if sand and strokes and sand.turn < len(self._board.turns):
            notes[f"{DRAWING}{sand.turn}"] = list(strokes)
            room = GALLERY_SIZE
            for turn, drawing in reversed(numbered(notes, DRAWING)):
                room -= len(str(drawing))
                if room < 0:
                    notes.pop(f"{DRAWING}{turn}", None)
        self._forget("sand", "waiting", INK)
        if self._board.disputable is None:
            self._forget(SAID, "foul")

    def _forget(self, *prefixes: str) -> None:
        for key in [key for key in self.table.notes if key.startswith(prefixes)]:
            del self.table.notes[key]

    def _time_team_mate(self, sand: Sand | None) -> None:
        """In the solo come strokes, or a clue with each third of the sand, which ends the turn."""
        self._timer.cancel()
        match = self.table.match
        if self._sketcher and sand and self._board.sketch_due:
            self._sketcher.draw(match.state.phase.task, sand)
        elif self._sketcher:
            self._sketcher.rest()
        if sand is None or sand.paused or self._board.mode is not Mode.SOLO:
            return
        unsaid = len(match.state.phase.task.clues) - match.state.phase.clues
        wait = sand.left(self.device.now()) - match.options["seconds"] * unsaid / CLUES
        self._timer.set(max(wait, 0), partial(self._submit, CLUE if unsaid else MISSED))
