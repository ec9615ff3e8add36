// The sounds of a card table, made from noise. A touch is a burst of noise ringing in a body, and a
// sound is a few touches, never timed or pitched quite alike.

/**
 * The noise swells and then fades, each over so many ms. A body is its resonances, each with a
 * frequency and a width in Hz, and a strength: hard clay rings in narrow ones, and paper in wide ones.
 */
const TOUCHES = {
  chip: {
    swell: 0.05,
    fade: 0.25,
    body: [
      [2350, 70, 0.7],
      [3650, 90, 1],
      [5400, 140, 0.8],
      [7900, 260, 0.5],
      [900, 500, 0.25],
    ],
  },
  slide: {
    swell: 55,
    fade: 22,
    body: [
      [1700, 1300, 0.7],
      [4200, 2600, 1],
    ],
  },
  snap: {
    swell: 0.6,
    fade: 5,
    body: [
      [380, 160, 1],
      [1350, 700, 0.8],
      [3400, 2200, 0.6],
    ],
  },
  knuckle: {
    swell: 0.2,
    fade: 0.5,
    body: [
      [300, 16, 0.6],
      [610, 20, 1],
      [1020, 34, 0.9],
      [1650, 80, 0.6],
      [2900, 500, 0.25],
    ],
  },
};

/** A touch, when it comes in seconds, its loudness, and its pitch. @typedef {[keyof typeof TOUCHES, number, number, number?]} Stroke */

/** @param {number} count @param {(place: number) => Stroke[]} strokes */
const times = (count, strokes) =>
  Array.from({ length: count }, (_, place) => strokes(place)).flat();

/** Chips that fall on each other, and bounce. @param {number} count @param {number} from @param {number} apart @param {number} loudness */
function falling(count, from, apart, loudness) {
  return times(count, (place) => {
    const at = from + apart * (place + 0.3 * chance());
    return [
      ["chip", at, loudness],
      ["chip", at + 0.017, loudness / 3],
    ];
  });
}

/** @satisfies {Record<string, () => Stroke[]>} */
const SOUNDS = {
  deal: () =>
    times(4, (card) => [
      ["slide", 0.1 * card, 0.1, 1.2],
      ["snap", 0.1 * card + 0.07, 0.2],
    ]),
  flip: () => [
    ["slide", 0, 0.07, 1.5],
    ["snap", 0.06, 0.4, 1.15],
  ],
  pass: () => [
    ["slide", 0, 0.12, 0.6],
    ["snap", 0.13, 0.12, 0.7],
  ],
  chips: () => falling(3, 0, 0.065, 0.26),
  pot: () => [["slide", 0, 0.08, 0.35], ...falling(6, 0.08, 0.055, 0.14)],
  // He rakes it in, and then stacks it: the taller the stack, the higher it rings.
  win: () => [
    ["slide", 0, 0.12, 0.35],
    ...falling(10, 0.06, 0.04, 0.22),
    ...times(5, (place) => [["chip", 0.62 + 0.075 * place, 0.34, 0.85 + 0.09 * place]]),
  ],
  turn: () => [
    ["knuckle", 0, 0.55],
    ["knuckle", 0.15, 0.65, 1.06],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

const RATE = 44_100;
const SILENT_AFTER = 7; // time constants, by when a thousandth is left
/** @type {Partial<Record<keyof typeof TOUCHES, AudioBuffer>>} */
const made = {};
let seed = 1;

/** @param {BaseAudioContext} audio @param {Sound} name @param {number} delay in seconds */
export function sound(audio, name, delay) {
  /** @type {Stroke[]} */
  const strokes = SOUNDS[name]();
  for (const [touch] of strokes) made[touch] ??= synthesise(TOUCHES[touch]);
  const start = audio.currentTime + delay;
  for (const [touch, at, loudness, pitch = 1] of strokes) {
    const playbackRate = pitch * (1 + 0.04 * chance());
    const source = new AudioBufferSourceNode(audio, { buffer: made[touch], playbackRate });
    const volume = new GainNode(audio, { gain: loudness * (1 + 0.15 * chance()) });
    source.connect(volume).connect(audio.destination);
    source.start(start + Math.max(at, 0));
  }
}

/** Its peak is 1. @param {typeof TOUCHES.chip} touch */
function synthesise({ swell, fade, body }) {
  const longestRing = Math.max(...body.map(([, width]) => 1000 / (Math.PI * width)));
  const length = Math.ceil(((swell + SILENT_AFTER * Math.max(fade, longestRing)) * RATE) / 1000);
  const noise = new Float32Array(length).map((_, place) => {
    const ms = (1000 * place) / RATE;
    return chance() * (ms < swell ? (ms / swell) ** 2 : Math.exp((swell - ms) / fade));
  });
  const samples = new Float32Array(length);
  for (const [frequency, width, strength] of body) {
    const ring = scaled(resonance(noise, frequency, width), strength);
    for (let place = 0; place < length; place++) samples[place] += ring[place];
  }
  const buffer = new AudioBuffer({ length, sampleRate: RATE });
  buffer.getChannelData(0).set(scaled(samples, 1));
  return buffer;
}

/** A band-pass filter of two poles. @param {Float32Array} input @param {number} frequency @param {number} width */
function resonance(input, frequency, width) {
  const radius = Math.exp((-Math.PI * width) / RATE);
  const pull = 2 * radius * Math.cos((2 * Math.PI * frequency) / RATE);
  const output = new Float32Array(input.length);
  for (let n = 2; n < input.length; n++) {
    output[n] = input[n] - input[n - 2] + pull * output[n - 1] - radius * radius * output[n - 2];
  }
  return output;
}

/** @param {Float32Array} samples @param {number} peak */
function scaled(samples, peak) {
  const loudest = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return samples.map((each) => (each * peak) / loudest);
}

/** From −1 to 1. Seeded, so that a test hears the same each time. */
function chance() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 1_073_741_823.5 - 1;
}
