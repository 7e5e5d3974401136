/** The browser's notifications, and why they may not be had. */

export type Hindrance = "insecure" | "unsupported" | "refused";

export function hindrance(): Hindrance | undefined {
  if (!isSecureContext) return "insecure";
  if (!("Notification" in window)) return "unsupported";
  return Notification.permission === "denied" ? "refused" : undefined;
}

/** Undefined where it cannot be shown. Phones have the class, but refuse it to a page. */
export function notify(title: string, options: NotificationOptions): Notification | undefined {
  if (hindrance() || Notification.permission !== "granted") return undefined;
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    return undefined;
  }
}

/** Asks for permission, and shows a first notification to find out whether they work. */
export async function tryNotifying(title: string, body: string): Promise<Hindrance | undefined> {
  if (hindrance()) return hindrance();
  if ((await Notification.requestPermission()) !== "granted") return "refused";
  return notify(title, { body }) ? undefined : "unsupported";
}
