"""Hearing what a page plays."""

import wave

TAP = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype, { connect } = AudioNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  heard.push({ seconds: this.buffer.duration, loop: this.loop });
  return start.apply(this, when);
};
AudioNode.prototype.connect = function (next) {
  if (next === this.context.destination) {
    connect.call(this, (window.ear ??= new AnalyserNode(this.context, { fftSize: 8192 })));
  }
  return connect.call(this, next);
};
"""
LOUDNESS = """() => {
  const levels = new Float32Array(8192);
  window.ear?.getFloatTimeDomainData(levels);
  return Math.max(...levels);
}"""
PITCH = """() => {
  const levels = new Float32Array(4096);
  ear.getFloatFrequencyData(levels);
  return levels.indexOf(Math.max(...levels)) * ear.context.sampleRate / 8192;
}"""


def listen(browser):
    """Put an ear to the loudspeaker of every page from now on."""
    browser.context.add_init_script(TAP)


def heard(tab):
    return tab.page.evaluate("heard")


def loudness(tab):
    return tab.page.evaluate(LOUDNESS)


def pitch(tab):
    return tab.page.evaluate(PITCH)


def seconds_of(path):
    with wave.open(str(path)) as file:
        return file.getnframes() / file.getframerate()
