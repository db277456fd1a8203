"""A sentence is a value until the last moment. docs/developers/words.md says how to add one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from gofish_game.packs.languages import language_of

from .language import CONVENTIONS, Language, Message, Worded, Wording

NARRATOR = "narrator"


class OwnWords(NamedTuple):
    """What has no clip. It is heard from its sound file, or else from the system's voice, if there is one."""

    text: str
    language: str
    sound: Path | None = None
    in_a_deck: bool = False  # so it is worth a notice if it cannot be said


@dataclass(frozen=True, slots=True)
class Line(Worded):
    message: Message
    slots: tuple[tuple[str, object], ...] = ()
    speaker: str = NARRATOR  # or an animal
    take: int = 0  # tells apart deliveries of the same words
    aloud: "tuple[Line, ...] | None" = None  # what is said in its place
    own: OwnWords | None = None  # what is said before all else, where it can be
    language: Language | None = None  # None is the game's, or that of the sentence round it

    def of(self, **slots: object) -> "Line":
        """With its slots filled. Values that it has no slot for are left out."""
        text = self.message.text + self.message.plural
        used = tuple(sorted(slot for slot in slots.items() if f"{{{slot[0]}}}" in text))
        return Line(self.message, used, self.speaker, self.take, self.aloud, self.own, self.language)

    def by(self, speaker: str) -> "Line":
        return replace(self, speaker=speaker, aloud=self.aloud and tuple(x.by(speaker) for x in self.aloud))

    def told_in(self, language: Language | None) -> "Line":
        """Shown and said in this language, whatever the game's."""
        if language is None:
            return self
        aloud = self.aloud and tuple(line.told_in(language) for line in self.aloud)
        return replace(self, language=language, aloud=aloud)

    def said_as(self, *lines: "Line") -> "Line":
        """Shown as it is, but the voice says these. With none, it is silent."""
        return Line(self.message, self.slots, aloud=lines, language=self.language)

    def read_out(self, own: OwnWords) -> "Line":
        """The voice says these if it can. If it cannot, the line is said as it would have been."""
        return replace(self, own=own)

    def then(self, other: "Line") -> "Line":
        """One whole sentence after another."""
        return _BOTH.of(first=self, second=other).said_as(self, other) if other else self

    def clips(self) -> Iterator["Line"]:
        """What is said with recordings alone, a line for each. A typed name gives way to its animal's.

        Where nothing may stand in for a name, the recording that would hold it is left out.
        """
        if self.aloud is None and not any(
            isinstance(x, Line) and x.own and not x.aloud for _, x in self.slots
        ):
            said = ((slot, x.aloud[0] if isinstance(x, Line) and x.aloud else x) for slot, x in self.slots)
            yield replace(self, slots=tuple(said))
        for line in self.aloud or ():
            yield from line.clips()

    def parts(self, can_say: Callable[[OwnWords], bool]) -> Iterator["Line | OwnWords"]:
        """As `clips`, with own words where they can be said. A sentence that holds some is read out whole."""
        own = self.own
        if not own and self.aloud is None and any(isinstance(x, Line) and x.own for _, x in self.slots):
            own = self.as_own_words()
        if own and can_say(own):
            yield own
        elif self.aloud is None:
            yield from self.clips()
        else:
            for line in self.aloud:
                yield from line.parts(can_say)

    def as_own_words(self) -> OwnWords:
        return OwnWords(str(self), (self.language or Language.current).code)

    def words(self, language: Language) -> Wording:
        return (self.language or language).render(self.message, **dict(self.slots))

    def __str__(self) -> str:
        return str(self.words(Language.current)) if self else ""

    def __bool__(self) -> bool:
        return bool(self.message.text)


Text: TypeAlias = Line | str  # a plain string is a user's own, or has no words
NOTHING = Line(Message(""), aloud=())

# Defining a line enters it in these, from which the tools write the catalogue and record the clips.
MESSAGES = dict.fromkeys(CONVENTIONS)
SCRIPT: list[tuple[Line, Iterable[str], Mapping[str, Iterable[object]]]] = []


def shown(text: str, plural: str = "", *, context: str = "") -> Line:
    """Defines a line that is only read."""
    MESSAGES[message := Message(text, plural, context)] = None
    return Line(message)


def spoken(
    text: str,
    plural: str = "",
    /,
    *,
    context: str = "",
    by: Iterable[str] = (NARRATOR,),
    **values: Iterable[object],
) -> Line:
    """Defines a line that is recorded too: by each of these speakers, with each value of each slot."""
    SCRIPT.append((line := shown(text, plural, context=context), by, values))
    return line


class Takes:
    """Defines several ways to say one thing. A wording that is given twice gets two deliveries."""

    def __init__(self, *texts: str, by: Iterable[str] = (NARRATOR,), **values: Iterable[object]) -> None:
        self.lines = [replace(shown(text), take=texts[:at].count(text)) for at, text in enumerate(texts)]
        SCRIPT.extend((line, by, values) for line in self.lines)

    def pick(self, speakers: Sequence[str]) -> Line:
        """Given all who have said it in this game, ending with the one who says it now.

        Each speaker goes round the takes, stepping over the one that was heard last.
        """
        last, own = -1, dict[str, int]()
        for speaker in speakers:
            step = own.get(speaker, last) + 1
            last = own[speaker] = (step + (step % len(self.lines) == last)) % len(self.lines)
        return self.lines[last].by(speakers[-1])


def verbatim(text: object) -> Line:
    """A user's own text, or a number, where a line is needed. The voice does not say it."""
    return _VERBATIM.of(text=text).said_as()


def typed_name(name: str) -> OwnWords:
    return OwnWords(name, language_of(name, Language.current.code))


_BOTH = shown("{first} {second}", context="two sentences")
_VERBATIM = Line(Message("{text}"))
