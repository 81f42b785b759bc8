"""What the new-table form holds, as fields that are driven by the game's options model."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pubclient.screens.catalogue import GAMES, options_of, options_type_for
from pubclient.screens.guests import on_the_roster, read_guest
from pubclient.screens.option_sets import OptionSets, spelt_out
from pubclient.shell.preferences import Preferences
from pubprotocol.forms import fault_in, without_clashes
from pubprotocol.messages.client import Guest, Invite
from pubprotocol.messages.server import TableInfo
from pubprotocol.names import ROBOT_PREFIX, is_robot_name
from pubprotocol.options import GameOptions
from pubprotocol.players import SKILLS
from pubprotocol.refusal import Refusal

_MOST_YIELDING = 3
_YES_NO = [(False, "no"), (True, "yes")]
_WHERE = [(False, "own terminal"), (True, "my keyboard")]


class Field(NamedTuple):
    # What to type before `=` to set it.
    key: str
    title: str
    about: str
    value: Any
    # Values with their labels, for Space to go through.
    choices: Sequence[tuple[Any, str]]
    change: Callable[[Any], None]

    @property
    def shown(self) -> str:
        default = f"{self.value:g}" if isinstance(self.value, float) else str(self.value)
        return next((label for value, label in self.choices if value == self.value), default)


class TablePlan:
    def __init__(
        self,
        me: str,
        game: str,
        guests: Sequence[Guest],
        around: Sequence[str],
        sets: OptionSets | None = None,
    ) -> None:
        self._sets = sets or OptionSets(Preferences())
        self._preset = ""
        self._begin_with(self._usual(game, 1 + len(guests)))
        self.open = self._scorer = False
        # Mine is the first. Any beyond the number of players are kept, in case that grows again.
        self._seats = [Guest(name=me), *guests]
        self._around = [name for name in around if name != me]

    @staticmethod
    def like(table: TableInfo, me: str, game: str, sets: OptionSets | None = None) -> "TablePlan":
        around = [seat.name for seat in table.seats if not seat.robot]
        plan = TablePlan(me, table.game, [], around, sets)
        plan._begin_with(options_of(table))
        plan.open = table.open
        first = next((n for n in table.mine if table.seats[n].name == me), None)
        plan._scorer = first is None and any(seat.scorer == me for seat in table.seats)
        plan._seats = [Guest(name=me)] if plan._scorer else []
        plan._seats += [
            Guest(
                name=seat.name.rpartition("/")[2],
                local=seat.name.startswith(f"{me}/") or seat.scorer == me,
                skill=next((skill for skill in SKILLS if skill == seat.skill), None),
                style=seat.style,
            )
            for seat in table.seats[first or 0 :] + table.seats[: first or 0]
        ]
        if game != table.game:
            plan._change_game(game)
        return plan

    @property
    def is_scoring(self) -> bool:
        """I keep score for the others, and have no seat."""
        return self._scorer and self.options.is_scored()

    def invitation(self) -> Invite:
        guests = [self._fitting(self._seat(n)) for n in range(self.options.players)]
        me = Guest() if self.is_scoring else guests.pop(0)
        settings = self.options.settings().items()
        # An older pub is not sent the defaults, whose names it would refuse.
        preferred = self.options.preferred.items()
        return Invite(
            guests=on_the_roster(guests, self.options),
            scorer=self.is_scoring,
            game=self.options.game,
            options=dict(pair for pair in settings if pair not in preferred),
            defaults=dict(pair for pair in settings if pair in preferred),
            skill=me.skill,
            style=me.style,
            open=self.open,
            fresh=True,
        )

    def table_fields(self) -> list[Field]:
        options, models = self.options, type(self.options).model_fields
        games = [(game, options_type_for(game).title) for game in GAMES]
        about_open = "Anyone may take an empty seat, or watch."
        return [
            Field(
                "game",
                "Play",
                "Space goes to the next game, and its options.",
                options.game,
                games,
                self._change_game,
            ),
            Field("open", "Open to all", about_open, self.open, _YES_NO, self._change_open),
            *(
                Field(
                    key,
                    models[key].title or key,
                    models[key].description or "",
                    getattr(options, key),
                    options.choices(key),
                    partial(self._change_option, key),
                )
                for key in options.applicable()
                if len(options.choices(key)) != 1
            ),
            *self._optional_fields(),
        ]

    def _optional_fields(self) -> Iterator[Field]:
        if self.options.is_scored():
            about = "Keep score for others, who need no device, and do not play."
            yield Field("scorer", "I only score", about, self._scorer, _YES_NO, self._change_scorer)
        if names := self._sets.names:
            about = (
                "Options that you have saved. /save NAME adds these, and /forget NAME drops one."
            )
            presets = [(name, name) for name in names]
            yield Field(
                "preset", "Saved options", about, self._preset, presets, self._change_preset
            )

    def seat_fields(self, number: int) -> list[Field]:
        seat, options = self._fitting(self._seat(number)), self.options
        robot, fields = is_robot_name(seat.name), []

        def add(key: str, about: str, value: Any, choices: Sequence[tuple[Any, str]]) -> None:
            change = partial(self._change_seat, number, key, choices)
            fields.append(Field(f"{key}{number + 1}", key.title(), about, value, choices, change))

        is_mine = number == 0 and not self.is_scoring
        if not is_mine:
            names = [f"{ROBOT_PREFIX}{number or ''}", *self._around, ""]
            about = f"Type a name. One that starts with {ROBOT_PREFIX} is a robot."
            add("name", about, seat.name, [(name, name or "(empty)") for name in names])
        if number and self.has_teams:
            sides = sorted({options.side_of(n) for n in range(options.players)})
            teams = [(side, chr(ord("A") + side)) for side in sides]
            add("team", "Changes places with someone on that team.", options.side_of(number), teams)
        if not is_mine and seat.name and not robot:
            add("where", "Invited to their own terminal, or sharing mine.", seat.local, _WHERE)
        has_style = bool(seat.name and options.styles and not options.is_scored())
        if robot and seat.style:
            strengths = [("", "by skill"), (seat.style, f"as {seat.style}")]
            add("style", "The average that it plays to, as in COMP:55.", seat.style, strengths)
        elif robot or has_style:
            skills = [(None, "pub's choice" if robot else SKILLS[0]), *((s, s) for s in SKILLS)]
            about = "How well the robot plays." if robot else "Higher skills forgive less."
            add("skill", about, seat.skill, skills if robot else skills[:1] + skills[2:])
        if has_style and not robot:
            styles = [(style, style) for style in options.styles]
            add(
                "style",
                "How this person plays: F1 describes each style.",
                seat.style or styles[0][0],
                styles,
            )
        return fields

    @property
    def has_teams(self) -> bool:
        seats = range(self.options.players)
        return len({self.options.side_of(seat) for seat in seats}) < len(seats)

    def _seat(self, number: int) -> Guest:
        number += self.is_scoring
        while len(self._seats) <= number:
            self._seats.append(Guest(name=f"{ROBOT_PREFIX}{len(self._seats)}"))
        return self._seats[number]

    def _fitting(self, seat: Guest) -> Guest:
        """Without a style that belongs to another game."""
        options = self.options
        fits = (
            options.robot_style(seat.style)
            if is_robot_name(seat.name)
            else seat.style in options.styles
        )
        return seat if fits else seat.model_copy(update={"style": ""})

    def _change_game(self, game: str) -> None:
        if game not in GAMES:
            raise _not_among([(name, name) for name in GAMES])
        people = [n for n, seat in enumerate(self._seats) if not is_robot_name(seat.name)]
        self._preset = ""
        try:
            self._begin_with(self._usual(game, max(people) + 1))
        except Refusal:
            self._begin_with(self._usual(game, 0))

    def _usual(self, game: str, named: int) -> GameOptions:
        """As I last had them, if those will seat so many."""
        model, last = options_type_for(game), self._sets.last(game)
        with suppress(Refusal):
            return model.read(model.defaults_beside(last) | last, named)
        return model.read(model.defaults_beside({}), named)

    def _change_preset(self, name: str) -> None:
        game, settings = self._sets.named(name)
        self._begin_with(options_type_for(game).read(settings))
        self._preset = name

    def _change_scorer(self, value: Any) -> None:
        if not isinstance(value, bool):
            raise _not_among(_YES_NO)
        self._scorer = value

    def _change_open(self, value: Any) -> None:
        if not isinstance(value, bool):
            raise _not_among(_YES_NO)
        self.open = value

    def _begin_with(self, options: GameOptions) -> None:
        self.options, self._counted = options, False
        # The options in force, with any that do not apply just now; and those that have given way.
        self._granted = {**options.preferred, **spelt_out(options)}
        self._waiting: dict[str, Any] = {}
        usual = type(options).read({}).players
        if options.players < usual and len(options.choices("players")) == 1:
            self._waiting["players"] = usual

    def _change_option(self, key: str, value: Any) -> None:
        """Options that clash with it give way until it has passed: but not a chosen head count."""
        model, wishes = type(self.options), {**self._granted, **self._waiting, key: value}
        firm = (key, "players") if self._counted else (key,)
        latest_first = [name for name in reversed(model.model_fields) if name in wishes]
        waiting_first = sorted(latest_first, key=lambda name: name not in self._waiting)
        movable = [name for name in waiting_first if name not in firm]
        granted = without_clashes(model, wishes, movable, _MOST_YIELDING)
        changed = model.model_validate(granted)
        self._granted = changed.model_dump(exclude_unset=True)
        self._waiting = {
            name: wish
            for name, wish in wishes.items()
            if name not in granted and fault_in(model, {**self._granted, name: wish})
        }
        self.options = model.read(changed.settings())
        self._counted |= key == "players"
        self._preset = ""

    def _change_seat(
        self, number: int, key: str, choices: Sequence[tuple[Any, str]], value: Any
    ) -> None:
        seats, at = self._seats, number + self.is_scoring
        if key == "name":
            typed = read_guest(value)[0] if value else Guest()
            self._fitting(typed)
            seats[at] = typed.model_copy(update={"local": seats[at].local or self.is_scoring})
        elif value not in [choice for choice, _ in choices]:
            raise _not_among(choices)
        elif key == "team":
            later = [*range(number + 1, self.options.players), *range(1, number)]
            other = next((n for n in later if self.options.side_of(n) == value), number)
            seats[at], seats[other + self.is_scoring] = self._seat(other), seats[at]
        else:
            name = "local" if key == "where" else key
            seats[at] = seats[at].model_copy(update={name: value})


def _not_among(choices: Sequence[tuple[Any, str]]) -> Refusal:
    return Refusal("bad_option", f"Choose from: {', '.join(label for _, label in choices)}.")
