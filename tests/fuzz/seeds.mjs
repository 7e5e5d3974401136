// The first inputs of the targets in sealed.c and vassal.c.
import {
  board,
  buildFile,
  card,
  changes,
  ctrl,
  deck,
  globals,
  label,
  list,
  map,
  marker,
  mask,
  named,
  part,
  picker,
  piece,
  prototypes,
  report,
  slot,
  stack,
  trait,
} from "../system/support/vassal.mjs";

export function sealedSeeds() {
  // BLAKE2b of "check " and the code, with the salt as its key.
  const check = "722ff9e99a125b4c28b02c02d75c1e6143273993ca2b332dffb6261f8d529f91";
  const seats = [{ id: "a", title: "A", name: "Ada", check }];
  const head = { format: "fogsave-sealed", version: 1, title: "T", salt: "00".repeat(24), seats };
  return [[JSON.stringify(head), "box".repeat(9), "oI23 4567-89ab-cdef", "x"].join("\f")];
}

export const vassalExpressionSeeds = () => [
  '{A > 1 && !(B == "x\\"y") ? GetProperty("C" + 1) : -2.5 % $D$}',
  '{Name.substring(1, 2).toUpperCase().length() + Math.max(Random(6), Sum("N", "{N =~ \\"a.*\\"}"))}',
  '{If(Count("{CurrentMap == \\"M\\"}") >= 1, GetZoneProperty("a", "b"), SumStack("N"))}',
  "CurrentZone = $OldZone$ && Level != 2 || PieceName !~ a|b",
  "<html><h1>$PlayerSide$</h1><ul><li>moves <b>$pieceName$</b> &amp; $location$</ul>",
];

const [A, B] = [ctrl("A"), named("Hit")];
const TRAITS = [
  [
    mask,
    marker("Side", "Blue"),
    label("$Side$"),
    report(A, "$newPieceName$ {N}"),
    trait("prototype", "P"),
  ],
  [
    trait("PROP", "N", "true,0,9,false", changes(["More", A, "I", 1])).state(0),
    trait("calcProp", "C", "{N + 1}"),
    trait("macro", "", "Do", A, "N > 1", list(B), list(A), true, "", "", "counted", "", "", 3),
    trait("globalkey", "All", A, B, "{N < 2}", true, 1, true, true, "", "", -1),
    trait("setprop", "G", "true,0,9,false", changes(["Set", B, "P", "{N}"])),
    trait("hideCmd", "", "Hide", "{N >= 1}", list(A)),
    trait("restrict", "Blue", false, true),
  ],
  [
    trait("emb", "G", "Pin", "", "", "", "", 0, 0, "b.png").state(-1),
    trait(
      "emb2",
      "On",
      2,
      "A",
      "Up",
      2,
      "]",
      "Down",
      2,
      "[",
      "",
      "",
      1,
      false,
      0,
      0,
      "a,b",
      "x,+y",
      true,
      "L",
    ).state(1),
    trait("rotate", 6, A, B, "Right", "Left", "", "", "Way").state(1),
    trait("hide", A, "Hide").state("null"),
    trait("markmoved", "b.png", 0, 0, "Moved", A, "").state(false),
    trait("propertysheet", "0Name~3Wounds", "Sheet", "P", 0).state("Ada~2/5"),
    trait("button", B, -20, -20, 40, 40),
  ],
  [
    trait("sendto", "Go", A, "Map", "Board", 0, 0, "", "", 0, 0, 0, 0, "", "Z", "Z", "", "", ""),
    trait("translate", "Up", A, 5, 30),
    trait("return", "Return", A, "Pool"),
    trait("replace", "Wreck", B, piece("Wreck"), "null", 0, 0),
    trait("clone", "Clone", A),
    trait("delete", "Delete", B),
    trait("immob", "n", "V"),
    trait("mat", "Camp"),
    trait("matPiece", "", true),
  ],
];

const grid = (kind, ...more) => part(`module.map.boardPicker.board.${kind}`, ...more);
const ZONED = grid(
  "ZonedGrid",
  {},
  grid(
    "HexGrid",
    { dx: 50, dy: 60, x0: 5, y0: 5 },
    grid("mapgrid.HexGridNumbering", { first: "H", hType: "A" }),
  ),
  grid("mapgrid.Zone", { name: "Z", path: "0,0;90,0;90,90" }, grid("SquareGrid", { dx: 9, dy: 9 })),
  grid("RegionGrid", {}, grid("Region", { name: "R", originx: 5, originy: 5 })),
);
const COMPONENTS = [
  map(
    "Map",
    picker(board("Board", ZONED)),
    deck("Pool", { reshufflable: true, reshuffleTarget: "Pool" }, card("C", [mask])),
  ),
  part("module.PlayerHand", { mapName: "Hand" }, "<entry>Blue</entry>"),
  part("module.DiceButton", { name: "2d6", nDice: 2, nSides: 6, reportFormat: "$result$" }),
  part("module.GlobalKeyCommand", { name: "All", hotkey: A, filter: "N = 1" }),
  part(
    "module.turn.TurnTracker",
    { name: "Turn" },
    part("module.turn.CounterTurnLevel", { start: 1 }),
    part("module.turn.ListTurnLevel", { list: "a,b" }),
  ),
  part("module.PieceWindow", { name: "Units" }, part("widget.ListWidget", {}, slot("Tank", []))),
];
const SAVED_GAME = [
  "begin_save",
  piece("Unit", TRAITS[0], { id: 1, at: ["Map", 5, 5] }),
  piece("C", [mask], { id: 2 }),
  "+/3/stack/Map;5;5;1",
  "+/4/deck;true;;;;;;;;;;;;Pool/Map;5;5;true;2",
  "GlobalProperty\t;G;2;Module",
  "TURNTurnTracker0\t0|2;0",
  "MapBoardPicker\tBoard\t0\t0",
  "end_save",
].join("\x1b");
const EXTENSION = part(
  "module.ModuleExtension",
  {},
  part(
    "module.ExtensionElement",
    { target: "VASSAL.build.module.Map:Map" },
    stack(5, 6, slot("Gun", [])),
  ),
);

export function vassalSeeds() {
  const shared = [globals({ G: 1 }), prototypes({ P: [marker("K", 1)] })];
  const small = buildFile(...shared, map("Map", deck("Pool", {})));
  return [
    ...TRAITS.map((traits) =>
      buildFile(...shared, map("Map", deck("Pool", {}), stack(9, 9, slot("Unit", traits)))),
    ),
    ...COMPONENTS.map((component) => buildFile(component)),
    `${small}\f${SAVED_GAME}`,
    `${small}\f!VCSK00${Buffer.from("begin_save\x1bend_save").toString("hex")}`,
    `${small}\f\f${EXTENSION}`,
  ];
}
