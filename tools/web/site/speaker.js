// One square-wave voice, like a handheld's buzzer.

const LOUDEST = 0.15;
const FADE_SECONDS = 0.002; // a sudden edge would click

let audio, voice, volume;

// Browsers allow sound only from a key press or a touch on.
export function allowSound() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
    voice = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    voice.connect(volume).connect(audio.destination);
    voice.start();
  }
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

// With `ms`, the note ends by itself, however busy the page is by then.
export function tone(hertz, percent, ms = 0) {
  if (!audio) return;
  if (hertz) voice.frequency.setValueAtTime(hertz, audio.currentTime);
  const level = hertz ? LOUDEST * (percent / 100) ** 2 : 0;
  volume.gain.cancelScheduledValues(audio.currentTime);
  volume.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS);
  if (ms) volume.gain.setTargetAtTime(0, audio.currentTime + ms / 1000, FADE_SECONDS);
}
