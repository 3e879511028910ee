// The loudspeaker. `speaker.py` says what starts and what stops.

const RATE = 44_100;
const LATE = 0.15; // seconds: a sound that is no later than this starts from its beginning

export class AudioOutput {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {Map<number, AudioBufferSourceNode>} */
  #playing = new Map();

  /**
   * Decode a sound's file, ahead of play. If this browser cannot, the game goes on without it.
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {(line: string) => void} print
   */
  async learn(path, bytes, print) {
    try {
      const decoder = new OfflineAudioContext(2, 1, RATE);
      this.#sounds.set(path, await decoder.decodeAudioData(bytes.slice().buffer));
    } catch {
      print(`This browser cannot play ${path.split("/").pop()}. Every browser plays WAV and MP3.`);
    }
  }

  /** Ask for sound, which a browser allows only in answer to a click or a key. */
  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume();
  }

  /**
   * @param {number} number
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  tone(number, bytes) {
    const samples = new Int16Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length / 2, sampleRate: RATE });
    buffer
      .getChannelData(0)
      .set(Float32Array.from({ length: buffer.length }, (_, at) => samples[2 * at] / 32_768));
    this.#start(number, buffer, 0, 1, true);
  }

  /**
   * @param {number} number
   * @param {string} path
   * @param {number} start
   * @param {number} volume
   * @param {boolean} loop
   */
  sound(number, path, start, volume, loop) {
    const buffer = this.#sounds.get(path);
    if (buffer && (loop || start < Math.max(buffer.duration, LATE))) {
      this.#start(number, buffer, start > LATE ? start % buffer.duration : 0, volume, loop);
    }
  }

  /** @param {number} number */
  stop(number) {
    this.#playing.get(number)?.stop();
    this.#playing.delete(number);
  }

  hush() {
    for (const number of this.#playing.keys()) this.stop(number);
  }

  /** @type {(number: number, buffer: AudioBuffer, start: number, gain: number, loop: boolean) => void} */
  #start(number, buffer, start, gain, loop) {
    if (!this.#context) return;
    // Or an iPhone on silent plays nothing. It stops other music, so it waits for our first sound.
    const session = /** @type {any} */ (navigator).audioSession;
    if (session) session.type = "playback";
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.connect(new GainNode(this.#context, { gain })).connect(this.#context.destination);
    source.start(0, start);
    this.#playing.set(number, source);
  }
}
