import { SpeechDetector } from "./speaking";

export type Link = "connecting" | "connected" | "failed";

/** How long a connection may take before it is said to have failed, and is tried again. */
const PATIENCE_MS = 15_000;

export interface Tracks {
  audio: MediaStreamTrack | null;
  video: MediaStreamTrack | null;
}

interface PeerSettings {
  /** One of two makes every offer: once Chromium has rolled one back, its picture can stay blank. */
  leads: boolean;
  iceServers: RTCIceServer[];
  context: AudioContext;
  /** This browser's own, as they are at any time. */
  tracks: Tracks;
  send(data: string): void;
  changed(): void;
  /** Asks for fresh credentials, which `renew` then brings. */
  stalled(): void;
}

interface Dial {
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
  /** Asks the leader for an offer that looks for a new route. */
  restart?: boolean;
}

/** The connection to one other caller. It plays their voice. */
export class Peer {
  link: Link = "connecting";
  picture?: MediaStream;
  speech?: SpeechDetector;
  private readonly connection: RTCPeerConnection;
  private readonly speaker = new Audio();
  private readonly watchdog: number;
  private isStalled = false;
  private steps = Promise.resolve();

  constructor(private readonly settings: PeerSettings) {
    const connection = new RTCPeerConnection({
      iceServers: settings.iceServers,
      bundlePolicy: "max-bundle",
    });
    this.connection = connection;
    connection.onnegotiationneeded = () =>
      this.inTurn(async () => {
        if (connection.signalingState === "stable") await this.negotiate();
      });
    connection.onicecandidate = ({ candidate }) => candidate && this.say({ candidate });
    connection.ontrack = ({ track }) => this.receive(track);
    connection.onconnectionstatechange = () => {
      const state = connection.connectionState;
      if (state === "connected") this.setLink("connected");
      else if (state === "failed") this.setLink("failed");
      else if (this.link === "connected") this.setLink("connecting");
    };
    this.watchdog = setInterval(() => this.check(), PATIENCE_MS);
    // Both kinds are agreed on at once, so that a camera comes and goes without a new offer.
    if (settings.leads) for (const kind of ["audio", "video"]) connection.addTransceiver(kind);
  }

  hear(data: string): void {
    this.inTurn(async () => {
      const { description, candidate, restart }: Dial = JSON.parse(data);
      if (restart && this.settings.leads) this.connection.restartIce();
      if (candidate) await this.connection.addIceCandidate(candidate);
      if (!description) return;
      const isOffer = description.type === "offer";
      if (isOffer === this.settings.leads) return;
      await this.connection.setRemoteDescription(description);
      if (isOffer) await this.describe();
    });
  }

  /** To be called when this browser's tracks have changed. */
  resend(): void {
    this.inTurn(() => this.attach());
  }

  renew(iceServers: RTCIceServer[]): void {
    this.inTurn(async () => {
      const { connection, isStalled } = this;
      this.isStalled = false;
      const awaitsOther = !this.settings.leads || connection.signalingState === "have-local-offer";
      if (isStalled && awaitsOther) await this.negotiate();
      else if (isStalled) connection.restartIce();
      connection.setConfiguration({ ...connection.getConfiguration(), iceServers });
    });
  }

  close(): void {
    clearInterval(this.watchdog);
    this.connection.close();
    this.speech?.close();
    this.speaker.srcObject = null;
  }

  /** A step fails on a stale candidate or answer, or on nonsense. `check` sees to the rest. */
  private inTurn(step: () => Promise<void>): void {
    this.steps = this.steps.then(step).catch(() => {});
  }

  private check(): void {
    if (this.link === "connected") return;
    this.setLink("failed");
    this.isStalled = true;
    this.settings.stalled();
  }

  private async attach(): Promise<void> {
    for (const transceiver of this.connection.getTransceivers()) {
      const kind = transceiver.receiver.track.kind as keyof Tracks;
      transceiver.direction = "sendrecv";
      await transceiver.sender.replaceTrack(this.settings.tracks[kind]);
    }
  }

  private async negotiate(): Promise<void> {
    if (this.settings.leads) await this.describe();
    else this.say({ restart: true });
  }

  private async describe(): Promise<void> {
    await this.attach();
    await this.connection.setLocalDescription();
    this.say({ description: this.connection.localDescription ?? undefined });
  }

  private say(dial: Dial): void {
    this.settings.send(JSON.stringify(dial));
  }

  private receive(track: MediaStreamTrack): void {
    const stream = new MediaStream([track]);
    if (track.kind === "video") {
      this.picture = stream;
    } else {
      this.speaker.autoplay = true;
      this.speaker.srcObject = stream;
      this.speech?.close();
      this.speech = new SpeechDetector(this.settings.context, track, this.settings.changed);
    }
    this.settings.changed();
  }

  private setLink(link: Link): void {
    this.link = link;
    this.settings.changed();
  }
}
