/** The table's sounds, made from noise and sine waves. */
import { currentSettings } from "../settings/settings";
import type { Noise } from "../state/effects";

/** One burst that dies away: filtered noise around `hertz`, or with `pure` a tone. Times in seconds. */
interface Beat {
  at: number;
  length: number;
  hertz: number;
  volume: number;
  pure?: true;
}

const patter = (times: number[], beat: Omit<Beat, "at">): Beat[] =>
  times.map((at, index) => ({ ...beat, at, hertz: beat.hertz * (1 + (index % 3) / 6) }));

const SCORES: Record<Noise, Beat[]> = {
  card: [{ at: 0, length: 0.11, hertz: 3200, volume: 0.35 }],
  knock: [
    { at: 0, length: 0.08, hertz: 190, volume: 0.35, pure: true },
    { at: 0, length: 0.03, hertz: 1400, volume: 0.4 },
  ],
  shuffle: patter(
    Array.from({ length: 14 }, (_, index) => index * 0.03),
    { length: 0.04, hertz: 2600, volume: 0.3 },
  ),
  dice: patter([0, 0.07, 0.12, 0.21, 0.26, 0.35], { length: 0.035, hertz: 1500, volume: 0.7 }),
  chime: [
    { at: 0.1, length: 0.35, hertz: 659, volume: 0.12, pure: true },
    { at: 0.22, length: 0.5, hertz: 880, volume: 0.12, pure: true },
  ],
};

let speaker: AudioContext | undefined;

function hiss(audio: AudioContext, { length, hertz }: Beat) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  return { source, output: source.connect(band) };
}

function tone(audio: AudioContext, { hertz }: Beat) {
  const source = new OscillatorNode(audio, { frequency: hertz });
  return { source, output: source };
}

/** Browsers start audio only during a tap or a key, so each of those calls this. */
export function wakeSpeaker(): void {
  if (!currentSettings().sound) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume();
}

export function sound(noise: Noise): void {
  const audio = speaker;
  if (audio?.state !== "running" || !currentSettings().sound) return;
  for (const beat of SCORES[noise]) {
    const start = audio.currentTime + beat.at;
    const { source, output } = (beat.pure ? tone : hiss)(audio, beat);
    const fader = new GainNode(audio);
    fader.gain.setValueAtTime(beat.volume, start);
    fader.gain.exponentialRampToValueAtTime(0.001, start + beat.length);
    output.connect(fader).connect(audio.destination);
    source.start(start);
    source.stop(start + beat.length);
  }
}

const clips = new Map<string, Promise<AudioBuffer | undefined>>();

/** Plays a module's own sound. One that cannot be fetched or decoded is silent. */
export async function playClip(url: string): Promise<void> {
  const audio = speaker;
  if (audio?.state !== "running" || !currentSettings().sound) return;
  const loading =
    clips.get(url) ??
    fetch(url)
      .then(async (answer) => audio.decodeAudioData(await answer.arrayBuffer()))
      .catch(() => undefined);
  clips.set(url, loading);
  const buffer = await loading;
  if (!buffer) {
    clips.delete(url);
    return;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
