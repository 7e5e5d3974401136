const LISTEN_MS = 120;
/** The sign stays through the pauses between words. */
const LINGER_MS = 450;
const LOUD = 0.01;
/** Enough samples to cover the time between two looks. */
const SAMPLES = 8192;

/** Tells whether somebody is speaking on a track. */
export class SpeechDetector {
  speaking = false;
  private readonly source: AudioNode;
  private readonly timer: number;

  constructor(context: AudioContext, track: MediaStreamTrack, changed: () => void) {
    const analyser = new AnalyserNode(context, { fftSize: SAMPLES });
    const samples = new Float32Array(SAMPLES);
    let quietAt = 0;
    this.source = context.createMediaStreamSource(new MediaStream([track]));
    this.source.connect(analyser);
    this.timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLES;
      if (Math.sqrt(power) > LOUD) quietAt = performance.now() + LINGER_MS;
      const speaking = performance.now() < quietAt;
      if (speaking === this.speaking) return;
      this.speaking = speaking;
      changed();
    }, LISTEN_MS);
  }

  close(): void {
    clearInterval(this.timer);
    this.source.disconnect();
  }
}
