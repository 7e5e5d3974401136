/** The microphone and the camera, and why they may not be had. */

export type Trouble = "insecure" | "unsupported" | "refused" | "busy" | "noMicrophone" | "noCamera";

const WISHES: Record<"audio" | "video", MediaTrackConstraints> = {
  audio: { echoCancellation: true, noiseSuppression: true },
  // Tiles are small, and the picture is sent once for each other caller.
  video: { width: 320, height: 240, frameRate: 15, facingMode: "user" },
};

/** What rules a call out before anything is asked. */
export function obstacle(): Trouble | undefined {
  if (!isSecureContext) return "insecure";
  return navigator.mediaDevices && "RTCPeerConnection" in window ? undefined : "unsupported";
}

/** Asks for them all in one question. */
export async function capture(
  kinds: (keyof typeof WISHES)[],
): Promise<MediaStreamTrack[] | Trouble> {
  try {
    const wishes = Object.fromEntries(kinds.map((kind) => [kind, WISHES[kind]]));
    return (await navigator.mediaDevices.getUserMedia(wishes)).getTracks();
  } catch (error) {
    const { name } = error as DOMException;
    if (name === "NotAllowedError" || name === "SecurityError") return "refused";
    if (name !== "NotFoundError") return "busy";
    const devices = await navigator.mediaDevices.enumerateDevices();
    const lacksMicrophone = !devices.some(({ kind }) => kind === "audioinput");
    return kinds.includes("audio") && lacksMicrophone ? "noMicrophone" : "noCamera";
  }
}
