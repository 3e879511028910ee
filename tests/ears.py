"""Making sound files, and measuring what is in them."""

import cmath
import math
import subprocess
import wave
from array import array

RATE = 44_100


def write_wav(path, *notes, rate=22_050):
    """Write sine waves, each given as its pitch and its seconds, in mono."""
    samples = array("h")
    for pitch, seconds in notes:
        count = round(seconds * rate)
        samples.extend(int(8000 * math.sin(math.tau * pitch * i / rate)) for i in range(count))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path


KINDS = {
    "plain.wav": "",
    "ima.wav": "-c adpcm_ima_wav",
    "microsoft.wav": "-c adpcm_ms -ac 2",
    "double.wav": "-c pcm_f64le",
    "studio.wav": "-c pcm_s24le -ar 96000",
    "byte.wav": "-c pcm_u8",
    "phone.wav": "-c pcm_mulaw -ar 8000",
    "slow.wav": "-ar 2900",
    "long.wav": "-rf64 always",
    "misnamed.wav": "-f mp3 -id3v2_version 0",
    "mac.aiff": "",
    "radio.mp2": "",
    "cover.mp3": "-c:v png",
    "cover.flac": "-c:v png -disposition:v attached_pic",
    "cover.ogg": "-c:v libtheora",
    "plain.ogg": "",
    "flac.oga": "",
}
"""Names of sound files that people have, with what makes ffmpeg write each."""


def convert(source, *targets):
    """Write a sound again as some of the `KINDS`, each tagged with the word SECRET."""
    command = ["ffmpeg", "-v", "error", "-i", source, "-f", "lavfi", "-i", "color=s=16x16:d=0.04"]
    for target in targets:
        cover = ["-map", "1"] if target.stem == "cover" else []
        command += [*cover, "-map", "0", "-metadata", "title=SECRET"]
        command += [*KINDS[target.name].split(), target]
    subprocess.run(command, check=True)


def left_of(stereo):
    return array("h", stereo[: len(stereo) // 4 * 4])[::2]


def track_of(video):
    """Return the left samples of a video's sound."""
    command = ["ffmpeg", "-v", "error", "-i", video, "-f", "s16le", "-ac", "2", "-ar", "44100", "-"]
    return left_of(subprocess.run(command, capture_output=True).stdout)


def loudness(samples, pitch, start, seconds=0.05):
    """Return the height of the sine wave of one pitch, in some seconds of the samples."""
    part = samples[round(start * RATE) : round((start + seconds) * RATE) : 3]
    turn = -1j * math.tau * pitch * 3 / RATE
    return (
        2
        * abs(sum(level * cmath.exp(turn * i) for i, level in enumerate(part)))
        / max(len(part), 1)
    )


def spans(samples, pitch, least=1500):
    """Return when a pitch starts and stops, each time that it is heard, to about 0.01 s."""
    steps = range(int(len(samples) / RATE * 100) - 1)
    heard = [False, *(loudness(samples, pitch, step / 100, 0.02) > least for step in steps), False]
    edges = [step / 100 + 0.005 for step in range(len(heard) - 1) if heard[step] != heard[step + 1]]
    return list(zip(edges[::2], edges[1::2], strict=True))
