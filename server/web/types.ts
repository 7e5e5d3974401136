/** Types that the page derives from the protocol's. */
import type * as protocol from "./protocol";

/** `Omit` for each member of a union. */
type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

/** `x` and `y` are the centre. */
export type Box = Pick<protocol.Board, "x" | "y" | "width" | "height">;

/** The page adds `look`, how a piece looks when it is new, from `looks.json`. */
export type Component = protocol.Component & { look?: protocol.Look };
export type Catalogue = Omit<protocol.Catalogue, "pieces"> & { pieces: Record<string, Component> };

export type Source = Without<Extract<protocol.Action, { action: "stack" }>, "action" | "onto">;
export type Drawing = Without<protocol.Sketch, "seat">;

export type Credentials = Without<protocol.Join, "type" | "live">;
export type Presence = Without<protocol.PresenceMessage, "type">;
export type Signal = Without<protocol.SignalMessage, "type">;
export type RelayedSignal = Without<protocol.RelayedSignalMessage, "type">;
export type CallSignal = Without<protocol.CallSignalMessage, "type">;
export type CallMessage = protocol.Call | protocol.Dial | protocol.Displaced;
