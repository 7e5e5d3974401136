/** What the server says and hears, as docs/protocol.md and protocol-club.md have it. */

export type Handle = number;
export type Facing = "up" | "down";
export type Vote = "start" | "end-turn" | "finish";
export type Status = "waiting" | "playing" | "over";
export type Timing = "alternating" | "simultaneous" | "real-time";
/** `ZONE/CELL`, `ZONE` or `#HANDLE`. */
export type TargetId = string;
export type OptionValues = Record<string, string | number>;

export interface Option {
  id: string;
  title: string;
  help?: string;
  default: string | number;
  shown_if?: { option: string; values: (string | number)[] };
  values?: { id: string | number; title: string; help?: string }[];
  min?: number;
  max?: number;
}

export interface Game {
  id: string;
  title: string;
  description?: string;
  help?: string;
  seats: string[];
  cover?: string;
  has_odds?: boolean;
  has_bot?: boolean;
  free_play?: boolean;
  timing?: Timing;
  options: Option[];
}

export interface Summary {
  id: string;
  hash: string;
  title: string;
  description?: string;
  cover?: string;
  system: { id: string; title: string };
  open?: boolean;
  games: Game[];
}

export interface Invitation {
  invite: string;
  url: string;
}

export interface NewTable {
  id: string;
  seats: Record<string, Invitation>;
  watch: Invitation;
}

export interface Component {
  kind: "card" | "token" | "coin" | "die";
  title: string;
  width: number;
  height: number;
  sides?: string[];
  side_titles?: string[];
  nests?: boolean;
  back?: string;
  faces?: number;
  colour?: string;
  traits?: boolean;
  stacks?: boolean;
  fixed?: boolean;
  /** On a map, a piece lies over all those of a lower level. */
  level?: number;
  /** How it looks when it is new. The page adds this from `looks.json`. */
  look?: LookPart[];
}

export interface Catalogue {
  backs: Record<string, { image: string; width: number; height: number; bare?: boolean }>;
  pieces: Record<string, Component>;
  palettes?: { title: string; pieces: string[] }[];
}

/** `x` and `y` are the centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Seat {
  id: string;
  title: string;
  colour: string;
  flipped?: boolean;
}

export type Forbidden = "take" | "put" | "look" | "search" | "shuffle" | "cut" | "reshuffle";

export interface Cell {
  id: string;
  x: number;
  y: number;
  rotor?: boolean;
}

export interface Zone extends Partial<Box> {
  id: string;
  kind: "deck" | "pile" | "row" | "area" | "hand" | "grid";
  title: string;
  seat?: string;
  face: Facing;
  forbid?: Forbidden[];
  capacity?: number;
  grouped?: boolean;
  /** A hand whose `count` is 0 for all but its seat. */
  secret?: boolean;
  bag?: boolean;
  discard?: string;
  passes?: number;
  backs?: string[];
  watch?: { id: string; title: string }[];
  shape?: "square" | "hex" | "plane" | "rotors";
  /** The distance between neighbouring cells. */
  cell?: number;
  cells?: Cell[];
  map?: boolean;
  /** Those who know what lies on a private map. */
  seats?: string[];
}

export interface Space {
  value?: number;
  label: string;
  note?: string;
}

export interface Track extends Partial<Box> {
  id: string;
  title: string;
  seat?: string;
  min: number;
  max: number;
  spaces?: Space[];
}

export interface Command {
  id: string;
  title: string;
  on: "table" | "zone" | "piece";
  zones?: string[];
  pieces?: string[];
  confirm?: string;
}

export interface Board extends Box {
  id: string;
  image: string;
  tiles?: { path: string; size: number; levels: number; width: number; height: number };
}

export interface Chart {
  title: string;
  file: string;
}

/** An entry of a menu that the module defines. */
export interface Offer {
  key: string;
  title: string;
  shortcut?: string;
  menu?: string;
  /** A line stands above it. */
  divided?: boolean;
  disabled?: boolean;
  ask?: string;
  answer?: string;
  choices?: string[];
}

export interface Layout {
  id: string;
  status: Status;
  taken: string[];
  listed?: boolean;
  module: { id: string; title: string; hash: string };
  game: { id: string; title: string; help?: string };
  options: OptionValues;
  commitment: string;
  width: number;
  height: number;
  removed?: string;
  rules?: { timing: Timing; has_bot?: boolean; clock?: boolean };
  turn: {
    ends: "together" | "in-order" | "never";
    title: string;
    button: string;
    confirm?: string;
  };
  seats: Seat[];
  boards: Board[];
  zones: Zone[];
  tracks: Track[];
  commands: Command[];
  charts?: Chart[];
  buttons?: boolean;
}

export interface SeatState {
  taken?: boolean;
  name?: string;
  entropy?: string;
  votes?: Vote[];
  bot?: boolean;
  score?: number;
  clock?: number;
  chosen?: boolean;
  /** The first seat of the same person. */
  with?: string;
}

export interface Lurker {
  watch?: number;
  first: number;
  last: number;
  rough?: boolean;
}

export interface ZoneState {
  count: number;
  back?: string;
  backs?: Record<string, number>;
  looker?: string;
  searching?: boolean;
  pass?: number;
  since?: number;
  last_turn?: number;
  lurking?: Lurker[];
  x?: number;
  y?: number;
  face?: Facing;
}

export interface Label {
  text: string;
  size: number;
  colour: string;
  background?: string;
  align: "start" | "middle" | "end";
  angle?: number;
}

/** A picture, a hotspot or a label, placed from the centre of its piece. */
export type LookPart = { x?: number; y?: number } & (
  | (({ image: string } | { key: string }) & { width: number; height: number })
  | Label
);

export interface Piece {
  zone: string;
  z: number;
  id?: string;
  back?: string;
  down?: boolean;
  x?: number;
  y?: number;
  angle?: number;
  side?: number;
  cell?: string;
  chosen?: boolean;
  look?: LookPart[];
  place?: string;
  cloaked?: boolean;
}

export interface Line {
  say: string;
  seat?: string;
  other?: string;
  from?: string;
  to?: string;
  count?: number;
  cards?: string[];
  values?: number[];
  track?: string;
  text?: string;
  alert?: boolean;
}

export interface Move {
  name: string;
  clicks: TargetId[];
  label?: string;
  marks?: TargetId[];
  shows?: { id: string; at: TargetId; side?: number; angle?: number }[];
  x?: number;
  y?: number;
  angle?: number;
}

export type Proposed = "undo" | "swap" | "recover" | "open-save";

export interface Proposal {
  what: Proposed;
  by: string;
  seat?: string;
  /** Who has yet to agree. */
  waiting: string[];
}

/** A line through `x, y, x, y…`, or a note. */
export type Drawing = { points: number[] } | { x: number; y: number; text: string };
export type Sketch = Drawing & { seat: string };

export interface View {
  status: Status;
  turn: number;
  active: string | null;
  hand: string[];
  commitment: string;
  secret: string | null;
  outcome: string | null;
  commands: string[];
  confirm_end_turn: boolean;
  seats: Record<string, SeatState>;
  tracks: Record<string, number>;
  zones: Record<string, ZoneState>;
  pieces: Record<Handle, Piece>;
  log: Line[];
  moves?: Move[];
  prompt?: string | null;
  last_move?: TargetId[];
  result?: { winner: string | null; path: TargetId[] } | null;
  timer?: number;
  undo?: "free" | "consent" | null;
  proposal?: Proposal | null;
  open_save?: boolean;
  rematch?: boolean;
  sketches?: Record<string, Sketch>;
}

type Keyed = "seats" | "tracks" | "zones" | "pieces";

export type Patch = Partial<Omit<View, Keyed | "sketches">> & {
  [Key in Keyed]?: Record<string, View[Key][keyof View[Key]] | null>;
} & { sketches?: Record<string, Sketch | null> };

export type Source = { piece: Handle } | { from: string };
export type Depth = "top" | "bottom" | "random";

export type Action =
  | { action: Vote; cancel?: true }
  | { action: "draw"; deck: string; count?: number; end?: "bottom"; to?: string }
  | { action: "deal"; deck: string; count?: number }
  | ({ action: "move"; to?: string; x?: number; y?: number; face?: Facing; at?: Depth } & Source)
  | ({ action: "stack"; onto: Handle } & Source)
  | { action: "slide"; zone: string; x: number; y: number }
  | { action: "gather"; from: string; to: string; at?: Depth }
  | ({ action: "flip" | "reveal" } & ({ piece: Handle } | { zone: string }))
  | { action: "rotate"; piece: Handle; angle: number }
  | { action: "discard" | "remove"; piece: Handle }
  | { action: "show" | "pass"; piece: Handle; seat: string }
  | { action: "take"; seat: string }
  | ({ action: "choose" } & ({ piece: Handle } | { cancel: true }))
  | { action: "shuffle" | "cut" | "search" | "put-back"; zone: string }
  | { action: "reshuffle"; deck: string }
  | ({ action: "look" } & ({ zone: string; count?: number } | { piece: Handle }))
  | { action: "arrange"; zone: string; pieces: Handle[] }
  | { action: "roll"; pieces: Handle[] }
  | { action: "set-track"; track: string; value: number }
  | { action: "command"; command: string; piece?: Handle; zone?: string }
  | { action: "play"; move: string; x?: number; y?: number; angle?: number }
  | { action: "play"; clicks: TargetId[] }
  | { action: "use"; key: string; piece?: Handle; answer?: string }
  | { action: "make"; kind: string; to?: string; x?: number; y?: number }
  | { action: "resign" }
  | { action: "bot"; seat: string }
  | { action: "spin"; zone: string; cell: string; clicks: number }
  | { action: "chat"; text: string }
  | { action: "batch"; actions: Action[] }
  | ({ action: "sketch"; sketch?: number } & Drawing)
  | ({ action: "erase" } & ({ sketch: number } | { all: true }))
  | { action: "undo" }
  | { action: "propose"; what: Proposed; seat?: string }
  | { action: "answer"; agree: boolean };

export interface Signal {
  kind: "cursor" | "ping" | "ruler" | "drag" | "rest" | "away";
  x?: number;
  y?: number;
  x2?: number;
  y2?: number;
}

export type RelayedSignal = Signal & { seat: string; pieces?: Handle[] };

export interface Presence {
  seats: string[];
  watchers: number;
}

export interface Caller {
  id: number;
  seat: string;
  muted: boolean;
  video: boolean;
}

export type CallSignal =
  | { kind: "call"; muted: boolean; video: boolean }
  | { kind: "hang-up" }
  | { kind: "dial"; to: number; data: string };

export type CallMessage =
  | { type: "call"; callers: Caller[]; you?: number; ice?: RTCIceServer[] }
  | { type: "dial"; from: number; data: string }
  | { type: "displaced" };

export type Credentials =
  | { key: string }
  | { invite: string; name?: string; entropy?: string; claim?: string; with?: string };

export type Message =
  | { type: "welcome"; seat: string | null; key: string | null; view: View; lines?: number }
  | { type: "patch"; patch: Patch }
  | { type: "ack"; id: string; patch?: Patch }
  | { type: "refused"; id?: string | null; reason: string; code: string }
  | ({ type: "presence" } & Presence)
  | ({ type: "signal" } & RelayedSignal)
  | CallMessage
  | { type: "grabbed" | "rejoin" | "pong" };

export interface History {
  total: number;
  from: number;
  view: View;
  patches: Patch[];
}

/** A way into one seat of another table. */
export interface Admission {
  id: string;
  seat: string;
  invite: string;
}

export interface Rematch extends Admission {
  bots: string[];
}

export interface Vault {
  vault: string;
  title: string;
  seats: { id: string; title: string; name?: string; unlocked: boolean }[];
  /** Whose code has just been given. */
  seat?: string;
}

export interface CardSeat extends Seat {
  taken?: boolean;
  name?: string;
  bot?: boolean;
  present?: boolean;
}

/** What the club and the operator are told of a table. */
export interface Card {
  id: string;
  /** In seconds since 1970. */
  created: number;
  listed?: boolean;
  status?: Status;
  module?: { id: string; title: string; hash: string };
  game?: { id: string; title: string };
  cover?: string;
  seats?: CardSeat[];
}

export interface Club {
  address: string;
  lan: boolean;
  password: boolean;
  tables: Card[];
}

export interface Stocked {
  id: string;
  title: string;
  version: string;
  retired: boolean;
  uploaded: boolean;
}

export type Imported = Summary & { report?: string };

export interface Mistake {
  file: string;
  line?: number;
  text: string;
  advice?: string;
}

export interface Workshop {
  revision: number;
  /** The last version without mistakes. */
  module: Summary | null;
  errors: Mistake[];
}

export interface Operated {
  tables: Card[];
  modules: Stocked[];
  password: boolean;
}
