import type { Words } from "../en";
import { list } from "./common";

export const rules: Words["rules"] = {
  cell: (name, piece) => (piece ? `${name}, ${piece}` : name),
  choice: "Scegli una mossa",
  anywhere: "Piazzalo tu per me",
  startOver: "Ricomincia la mossa",
  typeMove: "Scrivi una mossa",
  typeMoveLike: (example) => `Scrivi una mossa${example ? `, come ${example}` : ""}`,
  clocks: "Orologi",
  passClock: "Passa l'orologio",
  startClock: (name) => `Avvia l'orologio di ${name}`,
  pauseClocks: "Pausa",
  clockOf: (name) => `Orologio di ${name}`,
  timer: "Tempo rimasto",
  scoreOf: (name, score) => `Punti di ${name}: ${score}`,
  moveNumber: (number) => `Mossa ${number}`,

  yourMove: "Tocca a te.",
  secretMove: "Fai la tua mossa. Resta segreta finché tutti non hanno fatto la loro.",
  anyTime: "Non ci sono turni. Gioca quando vuoi.",
  noMove: "Per ora non hai mosse.",
  thinking: (name) => `${name} sta pensando…`,
  place: "Tocca il punto in cui va.",
  placeAndAim: "Premi dove va e trascina per puntarlo, oppure tocca due volte.",
  aim: "Ora tocca ciò verso cui punta.",
  offersDraw: (names) => `${list(names)} ${names.length === 1 ? "offre" : "offrono"} la patta.`,
  drawOffered: "Hai offerto la patta.",

  offerDraw: "Offri la patta",
  acceptDraw: "Accetta la patta",
  withdrawDraw: "Ritira l'offerta",
  drawAsk: "Pattare? La partita finisce quando tutti sono d'accordo.",
  resign: "Abbandona",
  resignAsk: "Abbandonare questa partita?",

  youWon: "Hai vinto!",
  won: (name) => `Ha vinto ${name}.`,
  youWonWith: (others) => `Hai vinto con ${list(others)}!`,
  wonTogether: (names) => `Hanno vinto ${list(names)}.`,
  drawn: "La partita è patta.",
  again: "Gioca ancora",

  tips: [
    "Tocca o clicca ciò che è evidenziato, o trascina un pezzo dove va. Toccalo ancora per lasciarlo.",
    "Prova una mossa non evidenziata e il tavolo ti dice perché non è permessa.",
    "Puoi anche scrivere una mossa, nel campo sotto il registro.",
    "Trascina il panno per spostare il tavolo. Pizzica o gira la rotella per ingrandire.",
    "Con la tastiera, N va a ciò che puoi giocare e Invio lo gioca. «?» elenca tutti i tasti.",
    "Dal menu in alto puoi offrire la patta o abbandonare.",
    "Chiudi la pagina quando vuoi: questo browser ti tiene il posto, in «I miei tavoli».",
  ],
};
