"""When sounds start and stop. The window and an exported film both go by this."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import frozen

from fishy.universe._sound import Sound

MOST_TONES, MOST_VOICES = 16, 32  # at once. Sound drivers run out at a few hundred


@frozen(eq=False)
class Voice:
    """One playing of a sound, which began at a time in seconds."""

    sound: Sound
    start: float


@frozen
class Soundtrack:
    """The sounds in the last `answer` of `to_play`, and the `voices` that may still be heard.

    >>> ding = Sound("ding.wav")
    >>> track = Soundtrack().after([ding], 1).after([ding], 2).after([], 3).after([ding], 4)
    >>> [voice.start for voice in track.voices]
    [1, 4]
    """

    answer: Sequence[Sound] = ()
    voices: tuple[Voice, ...] = ()

    def after(self, answer: Sequence[Sound], time: float) -> Soundtrack:
        """Return the soundtrack once the next world has given its answer."""
        if answer == self.answer:
            return self
        now, before = set(answer), set(self.answer)
        voices = [voice for voice in self.voices if voice.sound in now or not voice.sound.loop]
        # A loop that only changes its volume goes on from where it was.
        gone = (voice for voice in self.voices if voice.sound.loop and voice.sound not in now)
        starts = {(voice.sound.path, True, voice.sound.cue): voice.start for voice in gone}
        for new in (sound for sound in dict.fromkeys(answer) if sound not in before):
            voices.append(Voice(new, starts.get((new.path, new.loop, new.cue), time)))
        voices.sort(key=lambda voice: voice.sound.loop)  # so the oldest effects give way first
        return Soundtrack(answer, tuple(voices[-MOST_VOICES:]))

    def after_jump(self, answer: Sequence[Sound], time: float, seconds: float) -> Soundtrack:
        """Return it after a jump of so many seconds: loops jump too, and no effect is heard.

        >>> music, ding = Sound("music.ogg", loop=True), Sound("ding.wav")
        >>> Soundtrack().after([music], 0).after_jump([music, ding], 10, seconds=-4).voices
        (Voice(sound=Sound(path='music.ogg', ...), start=4),)
        """
        starts = {voice.sound: min(voice.start - seconds, time) for voice in self.voices}
        loops = [sound for sound in dict.fromkeys(answer) if sound.loop][-MOST_VOICES:]
        return Soundtrack(answer, tuple(Voice(loop, starts.get(loop, time)) for loop in loops))
