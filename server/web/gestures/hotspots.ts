/** A click presses every hotspot of its piece that lies under it, the uppermost first. */
import type { Session } from "../net/session";
import type { Action } from "../protocol";
import { batchOf } from "../state/selection";

export function keysUnder({ target, currentTarget, clientX, clientY }: MouseEvent): string[] {
  if (!(target instanceof SVGElement && currentTarget instanceof Element)) return [];
  return document
    .elementsFromPoint(clientX, clientY)
    .filter((element) => currentTarget.contains(element))
    .flatMap((element) => (element instanceof SVGElement && element.dataset.key) || []);
}

/**
 * Sends the uses as one action. A key that is restricted fails a whole batch, and only the server
 * knows which is, so then each goes by itself. A refusal is shown if none was done.
 */
export async function press(session: Session, uses: Action[]): Promise<void> {
  const { seat } = session.state;
  const batch = uses.length > 1 && batchOf(uses);
  if (batch && (await session.act(batch, { quiet: true }))) return;
  let isDone = false;
  for (const [index, use] of uses.entries()) {
    if (session.state.seat !== seat) return;
    if (await session.act(use, { quiet: isDone || index < uses.length - 1 })) isDone = true;
  }
}
