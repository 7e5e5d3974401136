// Generated from schemas/protocol.schema.json by `node scripts/protocol-types.mjs`. Do not edit.

export type Protocol =
  | ClientMessage
  | Message
  | Join
  | Act
  | Ping
  | SignalMessage
  | Grab
  | Welcome
  | PatchMessage
  | Ack
  | Refused
  | Why
  | Pong
  | PresenceMessage
  | RelayedSignalMessage
  | Grabbed
  | CallSignalMessage
  | Call
  | Dial
  | Displaced
  | Webhook
  | Titled
  | Rejoin
  | View
  | Patch
  | SeatState
  | ZoneState
  | Piece
  | Move
  | Result
  | Proposal
  | Note
  | Sketch
  | Line
  | ErrorBody
  | Health
  | Readiness
  | Modules
  | Summary
  | Option
  | Odds
  | NewTableRequest
  | NewTable
  | Invitation
  | Layout
  | Looks
  | Catalogue
  | Look
  | Menu
  | Workshop
  | History
  | Rematch
  | Code
  | NextTable
  | Wallet
  | Holding
  | Saved
  | Badge
  | Vault
  | Admission
  | Card
  | Club
  | Operated
  | ActionId
  | Handle
  | Hex256
  | Milliseconds
  | OptionValue
  | Proposed
  | Sentence
  | Status
  | TargetId
  | Targets
  | Timing
  | Token
  | Action
  | Game
  | Seat
  | Board
  | Cell
  | Forbidden
  | Zone
  | Space
  | Track
  | Command
  | Spot
  | ButtonBar
  | Button
  | Thread
  | Measure
  | Border
  | Paint
  | Shade
  | Highlight
  | Lit
  | Inventory
  | Listed
  | Listing
  | Position
  | LaidZone
  | LaidPiece
  | Chart
  | Component
  | LookPart
  | Trail
  | Halo
  | Offer
  | Ends
  | Phase
  | Choice
  | OpenChoice
  | QuestionType
  | Question
  | Candidate
  | Answer
  | Answers
  | NewDraft
  | DraftVersion
  | DraftVersions
  | DraftSaved
  | DraftTool
  | DraftPreview
  | SortedItem
  | Division
  | CutSet
  | ListedDraft
  | Mistake
  | CardSeat
  | Stocked
  | Caller
  | Lurker
  | Vote
  | Label
  | Facing
  | Depth
  | OptionValues;
/**
 * A text frame from a client. Fields that the server does not know are ignored.
 */
export type ClientMessage = Join | Act | Ping | SignalMessage | CallSignalMessage | Grab;
export type Join =
  | {
      type: "join";
      invite: string;
      name?: string;
      entropy?: Hex256;
      claim?: string;
      live?: boolean;
      gzip?: boolean;
      with?: string;
    }
  | {
      type: "join";
      key: string;
      name?: string;
      entropy?: Hex256;
      claim?: string;
      live?: boolean;
      gzip?: boolean;
      with?: string;
    };
export type Hex256 = string;
export type Act = Action & {
  type: "act";
  id: ActionId;
  action: string;
};
/**
 * What a seat asks for: the fields of an act message beside its type and id.
 */
export type Action =
  | {
      action: "start" | "end-turn" | "finish";
      cancel?: boolean;
    }
  | {
      action: "draw";
      deck: string;
      count?: number;
      end?: "bottom";
      to?: string;
    }
  | {
      action: "deal";
      deck: string;
      count?: number;
    }
  | (
      | {
          action: "move";
          piece: Handle;
          to?: string;
          x?: number;
          y?: number;
          face?: Facing;
          at?: Depth;
        }
      | {
          action: "move";
          from: string;
          to?: string;
          x?: number;
          y?: number;
          face?: Facing;
          at?: Depth;
        }
    )
  | (
      | {
          action: "stack";
          piece: Handle;
          onto: Handle;
        }
      | {
          action: "stack";
          from: string;
          onto: Handle;
        }
    )
  | {
      action: "slide";
      zone: string;
      x: number;
      y: number;
    }
  | {
      action: "gather";
      from: string;
      to: string;
      at?: Depth;
    }
  | (
      | {
          action: "flip" | "reveal";
          piece: Handle;
        }
      | {
          action: "flip" | "reveal";
          zone: string;
        }
    )
  | {
      action: "rotate";
      piece: Handle;
      angle: number;
    }
  | {
      action: "discard" | "remove";
      piece: Handle;
    }
  | {
      action: "show" | "pass";
      piece: Handle;
      seat: string;
    }
  | {
      action: "take";
      seat: string;
    }
  | (
      | {
          action: "choose";
          piece: Handle;
        }
      | {
          action: "choose";
          answer: Answer;
        }
      | {
          action: "choose";
          cancel: boolean;
        }
    )
  | {
      action: "shuffle" | "cut" | "search" | "put-back";
      zone: string;
    }
  | {
      action: "reshuffle";
      deck: string;
    }
  | (
      | {
          action: "look";
          zone: string;
          count?: number;
        }
      | {
          action: "look";
          count?: number;
          piece: Handle;
        }
    )
  | {
      action: "arrange";
      zone: string;
      pieces: Handle[];
    }
  | {
      action: "roll";
      pieces: Handle[];
    }
  | {
      action: "set-track";
      track: string;
      value: number;
    }
  | {
      action: "command";
      command: string;
      answers?: Answers;
      piece?: Handle;
      zone?: string;
    }
  | (
      | {
          action: "play";
          move: string;
          x?: number;
          y?: number;
          angle?: number;
        }
      | {
          action: "play";
          clicks: Targets;
          x?: number;
          y?: number;
          angle?: number;
        }
    )
  | {
      action: "resign";
    }
  | {
      action: "bot";
      seat: string;
    }
  | {
      action: "spin";
      zone: string;
      cell: string;
      clicks: number;
    }
  | {
      action: "chat";
      /**
       * Of a watcher.
       */
      name?: string;
      text: string;
    }
  | {
      action: "batch";
      /**
       * @maxItems 200
       */
      actions: (Action & {
        action: "move" | "flip" | "rotate" | "discard" | "remove" | "stack" | "pass" | "use";
      })[];
    }
  | (
      | {
          action: "sketch";
          /**
           * @minItems 4
           * @maxItems 200
           */
          points: number[];
          sketch?: number;
        }
      | {
          action: "sketch";
          x: number;
          y: number;
          text: string;
          sketch?: number;
        }
    )
  | (
      | {
          action: "erase";
          sketch: number;
        }
      | {
          action: "erase";
          all: boolean;
        }
    )
  | {
      action: "note";
      kind?: "public" | "private" | "sealed";
      note?: number;
      revision?: number;
      title: string;
      text: string;
    }
  | {
      action: "reveal-note" | "delete-note";
      note: number;
    }
  | {
      action: "clock";
      do?: "next" | "start" | "pause";
      seat?: string;
    }
  | {
      action: "undo";
    }
  | {
      action: "propose";
      what: Proposed;
      seat?: string;
    }
  | {
      action: "answer";
      agree: boolean;
    }
  | {
      action: "use";
      x?: number;
      y?: number;
      selected?: Handle[];
      key: string;
      piece?: Handle;
      answer?: Answer;
      answers?: Answers;
    }
  | {
      action: "measure";
      thread: string;
      x: number;
      y: number;
      x2: number;
      y2: number;
    }
  | {
      action: "make";
      kind: string;
      to?: string;
      x?: number;
      y?: number;
    }
  | {
      action: "load";
      zone: string;
      kinds: string[];
    };
/**
 * A key of the view's pieces.
 */
export type Handle = number;
export type Facing = "up" | "down";
export type Depth = "top" | "bottom" | "random";
/**
 * A number, an id, a text or a handle.
 */
export type Answer = string | number;
/**
 * ZONE/CELL, ZONE or #HANDLE.
 */
export type TargetId = string;
export type Targets = TargetId[];
export type Proposed = "undo" | "swap" | "recover" | "open-save";
/**
 * Unique for the seat. A string has at most 64 bytes.
 */
export type ActionId = number | string;
export type CallSignalMessage =
  | {
      type: "signal";
      kind: "call";
      muted?: boolean;
      video?: boolean;
    }
  | {
      type: "signal";
      kind: "hang-up";
    }
  | {
      type: "signal";
      kind: "dial";
      to: number;
      data: string;
    };
/**
 * A text frame from the server.
 */
export type Message =
  | Welcome
  | PatchMessage
  | Ack
  | Refused
  | Pong
  | PresenceMessage
  | RelayedSignalMessage
  | Grabbed
  | Saved
  | Call
  | Dial
  | Displaced
  | Rejoin;
export type Token = string;
export type Status = "waiting" | "playing" | "over";
export type Vote = "start" | "end-turn" | "finish";
export type Milliseconds = number;
/**
 * A picture, hotspot, label, trail or halo, placed from the centre of its piece.
 */
export type LookPart =
  | {
      image: string;
      width: number;
      height: number;
      x?: number;
      y?: number;
      /**
       * It shows only while its piece is selected, or is not.
       */
      selected?: boolean;
    }
  | {
      key: string;
      points?: string;
      width: number;
      height: number;
      x?: number;
      y?: number;
      /**
       * It shows only while its piece is selected, or is not.
       */
      selected?: boolean;
    }
  | Label
  | Trail
  | Halo;
/**
 * What is drawn of a piece, from the bottom up.
 */
export type Look = LookPart[];
export type QuestionType =
  "number" | "choice" | "text" | "piece" | "region" | "place" | "zone" | "seat";
export type Sketch =
  | {
      seat: string;
      /**
       * @minItems 4
       * @maxItems 200
       */
      points: number[];
    }
  | {
      seat: string;
      x: number;
      y: number;
      text: string;
    };
export type Sentence = string;
export type OptionValue = string | number;
export type Timing = "alternating" | "simultaneous" | "real-time";
export type Ends = "together" | "in-order" | "never";
export type Forbidden = "take" | "put" | "look" | "search" | "shuffle" | "cut" | "reshuffle";

export interface Answers {
  [k: string]: Answer;
}
export interface Ping {
  type: "ping";
}
export interface SignalMessage {
  type: "signal";
  kind: "cursor" | "ping" | "ruler" | "drag" | "rest" | "away";
  x?: number;
  y?: number;
  x2?: number;
  thread?: number;
  range?: number;
  y2?: number;
}
export interface Grab {
  type: "grab";
  pieces: Handle[];
}
export interface Welcome {
  type: "welcome";
  /**
   * Null for a watcher.
   */
  seat: string | null;
  key: Token;
  view: View;
  lines?: number;
}
/**
 * The whole table as one viewer sees it.
 */
export interface View {
  status: Status;
  turn: number;
  active: string | null;
  hand: string[];
  commitment: Hex256;
  secret: Hex256 | null;
  outcome: string | null;
  commands: string[];
  confirm_end_turn: boolean;
  seats: {
    [k: string]: SeatState;
  };
  tracks: {
    [k: string]: number;
  };
  zones: {
    [k: string]: ZoneState;
  };
  pieces: {
    [k: string]: Piece;
  };
  /**
   * @maxItems 200
   */
  log: Line[];
  moves?: Move[];
  prompt?: string | null;
  last_move?: Targets;
  result?: Result | null;
  timer?: Milliseconds;
  phase?: string | null;
  choice?: OpenChoice | null;
  question?: Question | null;
  undo?: "free" | "consent" | null;
  proposal?: Proposal | null;
  open_save?: boolean;
  rematch?: boolean;
  notes?: {
    [k: string]: Note;
  };
  highlights?: Lit[];
  sketches?: {
    [k: string]: Sketch;
  };
  badges?: Badge[];
}
export interface SeatState {
  taken?: true;
  name?: string;
  entropy?: Hex256;
  votes?: Vote[];
  chosen?: true;
  bot?: true;
  score?: number;
  /**
   * Of a clock that the players run.
   */
  ticking?: true;
  clock?: Milliseconds;
  /**
   * The first seat of the same person.
   */
  with?: string;
  /**
   * It has left a game that goes on.
   */
  resigned?: true;
}
export interface ZoneState {
  count: number;
  back?: string;
  backs?: {
    [k: string]: number;
  };
  looker?: string;
  searching?: true;
  pass?: number;
  since?: number;
  last_turn?: number;
  short?: true;
  lurking?: Lurker[];
  x?: number;
  y?: number;
  face?: Facing;
}
export interface Lurker {
  watch: number;
  first: number;
  last: number;
  rough?: true;
}
export interface Piece {
  zone: string;
  z: number;
  /**
   * Only for a viewer who sees the face.
   */
  id?: string;
  back?: string;
  down?: true;
  x?: number;
  y?: number;
  angle?: number;
  side?: number;
  chosen?: true;
  cell?: string;
  look?: Look;
  place?: string;
  /**
   * A key of the view's pieces.
   */
  carrier?: number;
  cloaked?: true;
  masked?: true;
  /**
   * The seat that alone handles it.
   */
  owner?: string;
}
export interface Label {
  /**
   * It shows only while its piece is selected, or is not.
   */
  selected?: boolean;
  text: string;
  size: number;
  colour: string;
  background?: string;
  align: "start" | "middle" | "end";
  angle?: number;
  x?: number;
  y?: number;
}
export interface Trail {
  /**
   * Points of the table, as X,Y X,Y, the oldest first.
   */
  trail: string;
  colour: string;
  background?: string;
  size: number;
  width: number;
  opacity: number;
  /**
   * It shows only while its piece is selected, or is not.
   */
  selected?: boolean;
}
export interface Halo {
  /**
   * The radius of a circle, unless it has points.
   */
  area: number;
  points?: string;
  colour: string;
  opacity: number;
  shade?: string;
  /**
   * It shows only while its piece is selected, or is not.
   */
  selected?: boolean;
}
export interface Line {
  say:
    | "join"
    | "start"
    | "vote"
    | "unvote"
    | "turn"
    | "over"
    | "draw"
    | "deal"
    | "move"
    | "special"
    | "last-turn"
    | "next-deck"
    | "empty"
    | "flip"
    | "reveal"
    | "chosen"
    | "show"
    | "pass"
    | "take"
    | "choose"
    | "unchoose"
    | "shuffle"
    | "cut"
    | "search"
    | "arrange"
    | "put-back"
    | "look"
    | "roll"
    | "track"
    | "command"
    | "play"
    | "resign"
    | "timeout"
    | "spin"
    | "text"
    | "chat"
    | "dice"
    | "undo"
    | "propose"
    | "decline"
    | "swap"
    | "unseat"
    | "takeover"
    | "sound"
    | "select"
    | "open-save"
    | "rematch"
    | "phase"
    | "active"
    | "ask"
    | "answer"
    | "own"
    | "note"
    | "seal"
    | "unseal"
    | "delete-note"
    | "clock"
    | "measure"
    | "load"
    | "place";
  seat?: string;
  other?: string;
  from?: string;
  to?: string;
  /**
   * Negative only for a spin.
   */
  count?: number;
  /**
   * Only for viewers who saw them.
   */
  cards?: string[];
  values?: number[];
  track?: string;
  text?: string;
  from_place?: string;
  to_place?: string;
  at?: Spot;
  private?: true;
  alert?: true;
  /**
   * Of a watcher who chats.
   */
  name?: string;
}
/**
 * A point of the table.
 */
export interface Spot {
  x: number;
  y: number;
  place?: string;
}
export interface Move {
  name: string;
  clicks: Targets;
  /**
   * Its clicks may come in any order.
   */
  any_order?: true;
  label?: string;
  marks?: Targets;
  shows?: {
    id: string;
    at: TargetId;
    side?: number;
    angle?: number;
  }[];
  x?: number;
  y?: number;
  angle?: number;
}
export interface Result {
  /**
   * Null where nobody has won.
   */
  winner: string | null;
  /**
   * Where several seats have won. The first is also the winner.
   */
  winners?: string[];
  path: Targets;
  /**
   * The game was broken off, and is no draw.
   */
  undecided?: true;
  /**
   * A game for one was not won.
   */
  lost?: true;
}
export interface OpenChoice {
  id: string;
  /**
   * Who is asked.
   */
  seats: string[];
}
export interface Question {
  /**
   * Without an answer, its default stays.
   */
  optional?: true;
  id: string;
  type: QuestionType;
  title?: string;
  default?: string;
  min?: number;
  max?: number;
  options?: Candidate[];
  pieces?: Handle[];
  answer?: Answer;
}
/**
 * A possible answer. A region or a place has a point of the table.
 */
export interface Candidate {
  id: string;
  title: string;
  x?: number;
  y?: number;
}
export interface Proposal {
  what: Proposed;
  by: string;
  seat?: string;
  /**
   * Who has yet to agree.
   */
  waiting: string[];
}
export interface Note {
  kind: "public" | "private" | "sealed" | "revealed";
  /**
   * Who wrote it last.
   */
  seat?: string;
  title: string;
  /**
   * Of a sealed note, only its seat gets this.
   */
  text?: string;
  revision: number;
  turn?: number;
  /**
   * When it was written, in minutes since 1970.
   */
  minute?: number;
}
/**
 * A region, or the pieces, that the layout's highlight of that index applies to.
 */
export interface Lit {
  highlight: number;
  points?: number[];
  pieces?: Handle[];
}
/**
 * A word that the rules put on a piece or a cell.
 */
export interface Badge {
  at: TargetId;
  text: string;
}
export interface PatchMessage {
  type: "patch";
  patch: Patch;
}
/**
 * The keys of a view that changed. Null removes an entry, and the log is appended.
 */
export interface Patch {
  status?: Status;
  turn?: number;
  active?: string | null;
  hand?: string[];
  commitment?: Hex256;
  secret?: Hex256 | null;
  outcome?: string | null;
  commands?: string[];
  confirm_end_turn?: boolean;
  seats?: {
    [k: string]: SeatState | null;
  };
  tracks?: {
    [k: string]: number | null;
  };
  zones?: {
    [k: string]: ZoneState | null;
  };
  pieces?: {
    [k: string]: Piece | null;
  };
  log?: Line[];
  moves?: Move[];
  prompt?: string | null;
  last_move?: Targets;
  result?: Result | null;
  timer?: Milliseconds;
  phase?: string | null;
  choice?: OpenChoice | null;
  question?: Question | null;
  undo?: "free" | "consent" | null;
  proposal?: Proposal | null;
  open_save?: boolean;
  rematch?: boolean;
  notes?: {
    [k: string]: Note | null;
  };
  highlights?: Lit[];
  sketches?: {
    [k: string]: Sketch | null;
  };
  badges?: Badge[];
}
export interface Ack {
  type: "ack";
  id: ActionId;
  patch?: Patch;
}
export interface Refused {
  type: "refused";
  id?: ActionId;
  reason: Sentence;
  code:
    | "unknown-table"
    | "bad-invite"
    | "used-invite"
    | "bad-key"
    | "malformed"
    | "too-large"
    | "forbidden"
    | "rules"
    | "held"
    | "unavailable";
  why?: Why;
}
/**
 * The reason, for a client that puts it in its own words.
 */
export interface Why {
  code: string;
  arguments: (string | number)[];
}
export interface Pong {
  type: "pong";
}
export interface PresenceMessage {
  type: "presence";
  seats: string[];
  watchers: number;
}
export interface RelayedSignalMessage {
  type: "signal";
  kind: "cursor" | "ping" | "ruler" | "drag" | "rest" | "away";
  x?: number;
  y?: number;
  x2?: number;
  thread?: number;
  range?: number;
  y2?: number;
  seat: string;
  pieces?: Handle[];
}
export interface Grabbed {
  type: "grabbed";
}
/**
 * A sealed save needs this seat's code.
 */
export interface Saved {
  type: "saved";
  time: number;
}
/**
 * Who is in the call. Only one who is in it gets `you` and `ice`.
 */
export interface Call {
  type: "call";
  callers: Caller[];
  you?: number;
  ice?: {
    urls: string[];
    username?: string;
    credential?: string;
  }[];
}
export interface Caller {
  id: number;
  seat: string;
  muted: boolean;
  video: boolean;
}
export interface Dial {
  type: "dial";
  from: number;
  data: string;
}
export interface Displaced {
  type: "displaced";
}
export interface Rejoin {
  type: "rejoin";
}
/**
 * What the operator's webhook is posted.
 */
export interface Webhook {
  event: "turn" | "over";
  table: string;
  module: Titled;
  game: Titled;
  turn: number;
  seats: Titled[];
  winner?: string | null;
  outcome?: string;
  winners?: string[];
  undecided?: true;
  lost?: true;
}
export interface Titled {
  id: string;
  title: string;
  name?: string;
}
/**
 * The body of any answer with a 4xx or 5xx status.
 */
export interface ErrorBody {
  error: Sentence;
  why?: Why;
  /**
   * The report that the error sums up.
   */
  details?: string;
}
/**
 * GET /healthz
 */
export interface Health {
  status: "ok";
  open_tables: number;
}
/**
 * GET /readyz
 */
export interface Readiness {
  status: "ready";
}
/**
 * GET /api/modules
 */
export interface Modules {
  modules: Summary[];
}
export interface Summary {
  id: string;
  hash: Hex256;
  title: string;
  version: string;
  description?: string;
  cover?: string;
  languages?: string[];
  flexibility: string;
  pieces: number;
  dice: number;
  boards: {
    id: string;
  }[];
  games: Game[];
  system: {
    id: string;
    title: string;
  };
  open?: boolean;
  /**
   * Only in the answer to POST /api/operator/imports.
   */
  report?: string;
}
export interface Game {
  id: string;
  title: string;
  description?: string;
  help?: string;
  seats: string[];
  seat_titles: {
    [k: string]: string;
  };
  decks: {
    id: string;
    title: string;
    cards: number;
  }[];
  has_odds: boolean;
  options: Option[];
  free_play?: true;
  kind?: "map" | "cards" | "abstract" | "companion" | "free";
  timing?: Timing;
  has_bot?: true;
  cover?: string;
}
export interface Option {
  id: string;
  title: string;
  help?: string;
  group?: string;
  default: OptionValue;
  shown_if?: {
    option: string;
    values: OptionValue[];
  };
  values?: {
    id: OptionValue;
    title: string;
    help?: string;
  }[];
  min?: number;
  max?: number;
}
/**
 * GET /api/modules/MODULE/odds.json. docs/odds.md defines these figures and the further ones.
 */
export interface Odds {
  method: "exact" | "sampled";
  turns: {
    [k: string]: number;
  };
  unseen_mean: number;
}
/**
 * The body of POST /api/tables.
 */
export interface NewTableRequest {
  module: string;
  game?: string;
  options?: OptionValues;
  listed?: boolean;
}
export interface OptionValues {
  [k: string]: OptionValue;
}
/**
 * The answer to POST /api/tables.
 */
export interface NewTable {
  id: Token;
  seats: {
    [k: string]: Invitation;
  };
  watch: Invitation;
  maker?: Token;
}
export interface Invitation {
  invite: Token;
  url: string;
}
/**
 * GET /api/tables/ID: the layout, and how far the table has come.
 */
export interface Layout {
  id: Token;
  status: Status;
  turn_number: number;
  taken: string[];
  module: {
    id: string;
    title: string;
    languages?: string[];
    hash: Hex256;
  };
  game: {
    id: string;
    title: string;
    help?: string;
  };
  options: OptionValues;
  commitment: Hex256;
  width: number;
  height: number;
  removed?: string;
  turn: {
    ends: Ends;
    title: string;
    button: string;
    confirm?: string;
    phases?: Phase[];
  };
  choices?: Choice[];
  seats: Seat[];
  boards: Board[];
  zones: Zone[];
  tracks: Track[];
  commands: Command[];
  /**
   * How the clocks that the players run count.
   */
  clocks?: "up" | "down";
  rules?: {
    timing: Timing;
    has_bot?: true;
    clock?: boolean | number;
    plays_on?: true;
    numbers_rounds?: true;
  };
  listed?: boolean;
  toolbars?: ButtonBar[];
  threads?: Thread[];
  shades?: Shade[];
  highlights?: Highlight[];
  inventories?: Inventory[];
  charts?: Chart[];
  buttons?: true;
}
export interface Phase {
  id: string;
  title: string;
  button: string;
  ends: Ends;
}
/**
 * A secret choice that the game may put to some seats.
 */
export interface Choice {
  id: string;
  title: string;
  type: QuestionType;
}
export interface Seat {
  id: string;
  title: string;
  colour: string;
  flipped?: true;
  /**
   * Its title takes a plural verb.
   */
  plural?: true;
}
export interface Board {
  id: string;
  image: string;
  x: number;
  y: number;
  width: number;
  height: number;
  tiles?: {
    path: string;
    size: number;
    levels: number;
    width: number;
    height: number;
  };
}
export interface Zone {
  id: string;
  kind: "deck" | "pile" | "row" | "area" | "hand" | "grid";
  title: string;
  seat?: string;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  face: Facing;
  forbid?: Forbidden[];
  /**
   * Other seats may only put pieces in.
   */
  users?: string[];
  capacity?: number;
  grouped?: true;
  /**
   * A row whose cards are owned by those who played them.
   */
  trick?: true;
  /**
   * A hand whose count is 0 for all but its seat.
   */
  secret?: true;
  /**
   * The other seats that see and handle the cards of a hand.
   */
  shared_with?: string[];
  bag?: true;
  loads?: true;
  off_map?: true;
  discard?: string;
  passes?: number;
  backs?: string[];
  watch?: {
    id: string;
    title: string;
  }[];
  shape?: "square" | "hex" | "hex-flat" | "hex-pointed" | "plane" | "rotors";
  /**
   * The distance between neighbouring cells.
   */
  cell?: number;
  /**
   * Between the columns of a stretched hex map.
   */
  across?: number;
  /**
   * Between the rows of a stretched hex map.
   */
  down?: number;
  show_numbers?: true;
  cells?: Cell[];
  map?: true;
  /**
   * Those who know what lies on a private map, or behind a screen.
   */
  seats?: string[];
}
export interface Cell {
  id: string;
  x: number;
  y: number;
  rotor?: true;
}
export interface Track {
  id: string;
  title: string;
  seat?: string;
  min: number;
  max: number;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  spaces?: Space[];
}
export interface Space {
  value: number;
  label: string;
  note?: string;
}
export interface Command {
  id: string;
  title: string;
  on: "table" | "zone" | "piece";
  zones?: string[];
  pieces?: string[];
  confirm?: string;
  /**
   * The menu route gives its questions.
   */
  asks?: true;
  /**
   * It also applies to other seats' pieces.
   */
  anyone?: true;
}
export interface ButtonBar {
  zone?: string;
  buttons: Button[];
}
export interface Button {
  kind:
    | "key"
    | "map"
    | "chart"
    | "palette"
    | "inventory"
    | "thread"
    | "shade"
    | "layers"
    | "picture"
    | "menu";
  target?: string;
  title?: string;
  hint?: string;
  icon?: string;
  active_icon?: string;
  shortcut?: string;
  bare?: true;
  ends_turn?: true;
  at?: Spot;
  zoom?: number;
  levels?: number[];
  buttons?: Button[];
}
export interface Thread {
  id: string;
  map: string;
  colour?: string;
  fade?: number;
  private?: true;
}
export interface Shade {
  id: string;
  map: string;
  paint: Paint;
  boards?: string[];
  inverse?: true;
  over?: true;
  off?: true;
}
export interface Paint {
  colour?: string;
  opacity: number;
  pattern?: "stripes" | "crosses";
  image?: string;
  width?: number;
  height?: number;
  border?: Border;
}
export interface Border {
  width: number;
  colour: string;
  opacity: number;
}
export interface Highlight {
  map: string;
  for: "region" | "selection" | "last-moved";
  paint: Paint;
  x?: number;
  y?: number;
  picky?: true;
}
export interface Inventory {
  id: string;
  title: string;
  seats?: string[];
  pictures?: true;
}
export interface Chart {
  title: string;
  file: string;
}
/**
 * GET /m/HASH/looks.json
 */
export interface Looks {
  [k: string]: Look;
}
/**
 * GET /m/HASH/catalogue.json
 */
export interface Catalogue {
  backs: {
    [k: string]: {
      image: string;
      width: number;
      height: number;
      bare?: true;
    };
  };
  pieces: {
    [k: string]: Component;
  };
  palettes?: {
    title: string;
    pieces: string[];
  }[];
}
export interface Component {
  kind: "card" | "token" | "coin" | "die";
  title: string;
  width: number;
  height: number;
  sides?: string[];
  back?: string;
  traits?: true;
  stacks?: false;
  /**
   * Its outline: polygons of X,Y X,Y from its centre, divided by semicolons.
   */
  shape?: string;
  fixed?: true;
  /**
   * On a map, a piece lies over all those of a lower level.
   */
  level?: number;
  side_titles?: string[];
  nests?: true;
  faces?: number;
  colour?: string;
}
/**
 * GET /api/tables/ID/menu
 */
export interface Menu {
  entries: Offer[];
}
/**
 * An entry of a menu that the module defines.
 */
export interface Offer {
  /**
   * Its questions are asked together, in this many columns.
   */
  form?: number;
  key: string;
  title: string;
  shortcut?: string;
  menu?: string;
  /**
   * A line stands above it.
   */
  divided?: true;
  disabled?: true;
  ask?: string;
  answer?: string;
  choices?: string[];
  confirm?: string;
  questions?: Question[];
}
/**
 * GET /api/workshop
 */
export interface Workshop {
  draft?: string;
  revision: number;
  module: Summary | null;
  errors: Mistake[];
}
export interface Mistake {
  file: string;
  line?: number;
  text: string;
  advice?: string;
}
/**
 * GET /api/tables/ID/history
 */
export interface History {
  total: number;
  from: number;
  view: View;
  /**
   * @maxItems 500
   */
  patches: Patch[];
}
/**
 * The answer to POST /api/tables/ID/rematch.
 */
export interface Rematch {
  id: Token;
  seat: string;
  invite: Token;
  bots: string[];
}
/**
 * GET /api/tables/ID/code
 */
export interface Code {
  code: string;
  seat?: string;
}
/**
 * GET /api/tables/ID/next: the rematch, for those who watched.
 */
export interface NextTable {
  id: Token;
  watch: Token;
  maker?: Token;
}
/**
 * The answer to POST /api/wallet.
 */
export interface Wallet {
  secret?: Token;
  seats: Holding[];
}
/**
 * A seat of a wallet.
 */
export interface Holding {
  table: Token;
  key: Token;
}
/**
 * A sealed save that waits for its codes.
 */
export interface Vault {
  vault: string;
  title: string;
  seats: {
    id: string;
    title: string;
    name?: string;
    unlocked: boolean;
  }[];
  /**
   * Whose code has just been given.
   */
  seat?: string;
  /**
   * Its table has been made.
   */
  opened?: true;
  /**
   * This file was here already.
   */
  again?: true;
}
/**
 * The answer to a code once the vault is open.
 */
export interface Admission {
  id: Token;
  seat: string;
  invite: Token;
}
/**
 * What the club and the operator are told of a table.
 */
export interface Card {
  id: Token;
  /**
   * In seconds since 1970.
   */
  created: number;
  listed?: boolean;
  status?: Status;
  module?: {
    id: string;
    title: string;
    languages?: string[];
    hash: Hex256;
  };
  game?: {
    id: string;
    title: string;
  };
  cover?: string;
  seats?: CardSeat[];
}
export interface CardSeat {
  id: string;
  title: string;
  colour: string;
  taken?: boolean;
  name?: string;
  plural?: true;
  bot?: boolean;
  present?: boolean;
}
/**
 * GET /api/club
 */
export interface Club {
  drafts?: boolean;
  workshop?: boolean;
  address: string;
  lan: boolean;
  password: boolean;
  /**
   * @maxItems 200
   */
  tables: Card[];
}
/**
 * GET /api/operator
 */
export interface Operated {
  drafts?: ListedDraft[];
  /**
   * @maxItems 1000
   */
  tables: Card[];
  modules: Stocked[];
  password: boolean;
}
export interface ListedDraft {
  id: Token;
  title: string;
  saved: number;
}
export interface Stocked {
  id: string;
  title: string;
  version: string;
  retired: boolean;
  uploaded: boolean;
}
/**
 * GET /api/tables/ID/measure
 */
export interface Measure {
  from: Spot;
  to: Spot;
  range?: number;
}
export interface Listed {
  piece: Handle;
  text: string;
}
/**
 * GET /api/tables/ID/inventory, and each of its folders.
 */
export interface Listing {
  title: string;
  count: number;
  folders?: Listing[];
  pieces?: Listed[];
  unseen?: number;
  too_long?: true;
}
/**
 * GET /api/tables/ID/position
 */
export interface Position {
  zones: LaidZone[];
  values: {
    name: string;
    value: string;
    in?: string;
    seat?: string;
  }[];
  notes: {
    kind: "public" | "private" | "sealed";
    seat?: string;
    title: string;
    text: string;
  }[];
}
export interface LaidZone {
  id: string;
  pieces: LaidPiece[];
  shuffled?: true;
  watched?: {
    piece: string;
    first: number;
    last: number;
  }[];
  face?: "up" | "down";
  pass?: number;
  last_turn?: number;
}
export interface LaidPiece {
  piece: string;
  place?: string;
  x?: number;
  y?: number;
  face?: "up" | "down";
  stack?: true;
  side?: number;
  angle?: number;
  owner?: string;
  masked?: string[];
  cloaked?: string[];
  values?: {
    [k: string]: string;
  };
}
/**
 * POST /api/drafts
 */
export interface NewDraft {
  id: Token;
  key: Token;
  revision: number;
  files: {
    [k: string]: Hex256;
  };
  errors?: Mistake[];
  warnings?: Mistake[];
}
/**
 * GET /api/drafts/ID
 */
export interface DraftVersion {
  revision: number;
  quota?: number;
  files?: {
    [k: string]: Hex256;
  };
}
/**
 * GET /api/drafts/ID/versions
 */
export interface DraftVersions {
  versions: {
    revision: number;
    saved: number;
    label: string;
  }[];
}
/**
 * POST /api/drafts/ID/files
 */
export interface DraftSaved {
  revision: number;
  digests: {
    [k: string]: Hex256;
  };
}
/**
 * POST /api/drafts/ID/tools/NAME
 */
export interface DraftTool {
  revision?: number;
  files?: {
    [k: string]: Hex256;
  };
  errors: Mistake[];
  warnings: Mistake[];
  result?:
    | {
        items: SortedItem[];
      }
    | CutSet[];
}
export interface SortedItem {
  file: string;
  page?: number;
  role: "card" | "back" | "counter" | "reverse" | "board" | "list" | "picture" | "skip";
  why?: string;
  title?: string;
  copies?: number;
  width?: number;
  height?: number;
  across?: Division;
  down?: Division;
  thumbnail?: string;
}
export interface Division {
  start: number;
  length: number;
  gap: number;
  count: number;
}
export interface CutSet {
  role: "card" | "counter" | "board";
  id: string;
  deck?: string;
  count: number;
  width: number;
  height: number;
  xml: string;
}
/**
 * POST /api/drafts/ID/preview
 */
export interface DraftPreview {
  revision: number;
  errors: Mistake[];
  warnings: Mistake[];
  module?: Summary;
  sets?: {
    [k: string]: string[];
  };
  /**
   * As GET /api/tables/ID has it, without what belongs to one table
   */
  layout?: Layout;
  views?: {
    [k: string]: View;
  };
}
