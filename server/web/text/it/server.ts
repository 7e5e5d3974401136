import type { Words } from "../en";

/** What a module is given where it says nothing itself. */
const defaults = {
  Computer: "Computer",
  "Player %d": "Giocatore {1}",
  "Card %d": "Carta {1}",
  Hand: "Mano",
  Discards: "Scarti",
  "Set aside": "Da parte",
  Turn: "Turno",
  "End turn": "Fine turno",
  "Next phase": "Prossima fase",
  "Fog for the decks": "Nebbia per i mazzi",
  "No fog": "Senza nebbia",
  "Fog: %s": "Nebbia: {=1}",
  "The Dummy": "Il Dummy",
  "It hides in the bottom half. When it comes up, the next turn is the deck's last.":
    "Si nasconde nella metà inferiore. Quando esce, il turno successivo è l'ultimo del mazzo.",
  "Cards removed": "Carte tolte",
  "Some cards sit out each deck, unseen by all.":
    "Alcune carte restano fuori da ogni mazzo, senza che nessuno le veda.",
  "Sitting out": "Escluse",
  "A signal in every pile": "Un segnale in ogni mazzetto",
  "The deck is built from equal piles, each with one signal card.":
    "Il mazzo è fatto di mazzetti uguali, ognuno con una carta segnale.",
  Piles: "Mazzetti",
  Signal: "Segnale",
  "Last Round card": "Carta Ultimo giro",
  "Last Round": "Ultimo giro",
  "It lies above a fixed number of cards, and makes the current turn the deck's last.":
    "Sta sopra un numero fisso di carte e fa del turno in corso l'ultimo del mazzo.",
  "Cards under it": "Carte sotto di essa",
  "Shuffle, with new fog": "Mescola, con nuova nebbia",
  "This turn is the last of this deck.": "Questo turno è l'ultimo di questo mazzo.",
  "The next turn is the last of this deck.": "Il prossimo turno è l'ultimo di questo mazzo.",
  "That was the last turn of this deck.": "Era l'ultimo turno di questo mazzo.",
};

/** What a module's author must mend. */
const faults = {
  "The rules failed: %s": "Errore nelle regole: {1}",
  'The module does not say how a turn uses the cards. Give it an <on event="typical-turn">.':
    'Il modulo non dice come un turno usa le carte. Dagli un <on event="typical-turn">.',
  'This game has no deck "%.60s". It has %s.': "Questo gioco non ha un mazzo «{1}». Ha {=2}.",
  "This game has no deck.": "Questo gioco non ha mazzi.",
};

const chart = {
  "Where the special cards lie": "Dove stanno le carte speciali",
  "How many turns the deck lasts": "Quanti turni dura il mazzo",
  "Chance that a card counter's guess comes up, by turn":
    "Quanto spesso indovina chi conta le carte, per turno",
  "lasts %.1f turns, leaves %.1f cards unseen (%s)": "dura {1} turni, {2} carte mai viste ({3})",
  "%.0f games, ±%.1f%%": "{1} partite, ±{2}%",
  exact: "esatto",
  top: "cima",
  "%s: card %.0f": "{1}: carta {2}",
  "%s: %.0f–%.0f": "{1}: {2}–{3}",
};

export const server: Words["server"] = {
  ...defaults,
  ...chart,
  ...faults,
  "The operator closed the table.": "Il gestore ha chiuso il tavolo.",
  "%s resigned.": "Partita abbandonata da {1}.",
  "The players ended the game.": "I giocatori hanno chiuso la partita.",
  'There is no action "%.60s".': "Non esiste l'azione «{1}».",
  "A batch holds only move, stack, flip, rotate, discard, remove, pass and use.":
    "Un gruppo di azioni può contenere solo move, stack, flip, rotate, discard, remove, pass e use.",
  '"%s" must be a number from %d to %d.': "«{1}» deve essere un numero da {2} a {3}.",
  'This action needs "%s", as a string.': "Questa azione richiede «{1}», come stringa.",
  '"%s" cannot be "%.60s".': "«{1}» non può essere «{2}».",
  "This action needs the handle of a piece.": "Questa azione richiede il numero di un pezzo.",
  '"%s" must list from 1 to %d pieces.': "«{1}» deve elencare da 1 a {2} pezzi.",
  '"%s" lists a piece twice.': "«{1}» elenca un pezzo due volte.",
  "A name is one line of at most %d characters.": "Un nome è una riga di al massimo {1} caratteri.",
  'This table has no zone "%.60s".': "Questo tavolo non ha la zona «{1}».",
  'This table has no track "%.60s".': "Questo tavolo non ha il tracciato «{1}».",
  'This table has no other seat "%.60s".': "Questo tavolo non ha un altro posto «{1}».",
  'This game has no command "%.60s".': "Questo gioco non ha il comando «{1}».",
  'This module has no game "%.60s". It has %s.': "Questo modulo non ha il gioco «{1}». Ha {2}.",
  'This game has no option "%.60s". It has %s.': "Questo gioco non ha l'opzione «{1}». Ha {2}.",
  "The options must be an object of names and values.":
    "Le opzioni devono essere un oggetto di nomi e valori.",
  'The option "%s" must be a whole number from %d to %d.':
    "L'opzione «{1}» deve essere un numero intero da {2} a {3}.",
  'The option "%s" must be one of: %s.': "L'opzione «{1}» deve essere una di queste: {2}.",
  "With these options the game would be over before its first turn. %s":
    "Con queste opzioni la partita finirebbe prima del primo turno. {1}",
  "Only the server may do that.": "Può farlo solo il server.",
  "Only players may do that; you are watching.":
    "Possono farlo solo i giocatori, e tu stai guardando.",
  "That seat is taken.": "Quel posto è occupato.",
  "That seat is free already.": "Quel posto è già libero.",
  "Take the seat first.": "Prima prendi posto.",
  "No player sits there.": "Lì non siede nessuno.",
  "The game has not begun: a seat is still free.":
    "La partita non è cominciata: c'è ancora un posto libero.",
  "The game has already begun.": "La partita è già cominciata.",
  "The game is over.": "La partita è finita.",
  "The game is over already.": "La partita è già finita.",
  "A rematch begins when the game is over.": "La rivincita comincia a partita finita.",
  "It is not your turn.": "Non è il tuo turno.",
  "This game has no turns.": "Questo gioco non ha turni.",
  "This phase ends by itself.": "Questa fase finisce da sola.",
  "Wait until everyone has chosen.": "Aspetta che tutti abbiano scelto.",
  "You are not asked to choose now.": "Ora non devi scegliere.",
  "Another proposal is waiting for its answer.": "Un'altra proposta aspetta una risposta.",
  "There is no proposal to answer.": "Non c'è nessuna proposta a cui rispondere.",
  "There is nothing of yours to take back.": "Non hai niente da annullare.",
  "Taking that back needs the consent of the other players. Ask them.":
    "Per annullarlo serve il consenso degli altri giocatori. Chiediglielo.",
  "That piece is no longer there.": "Quel pezzo non è più lì.",
  "That piece belongs to %s.": "Quel pezzo appartiene a {1}.",
  "That piece stays on the table: a hand is for cards.":
    "Quel pezzo resta sul tavolo: in mano vanno solo le carte.",
  "Only its owner may uncover that piece, or take it off the map.":
    "Solo il proprietario può scoprire quel pezzo o toglierlo dalla mappa.",
  "You cannot move that piece.": "Non puoi muovere quel pezzo.",
  "You cannot see that piece.": "Non puoi vedere quel pezzo.",
  "You cannot see that card yourself.": "Quella carta non la vedi nemmeno tu.",
  "That card is not in your hand.": "Quella carta non è nella tua mano.",
  "That piece has no other side.": "Quel pezzo non ha un altro lato.",
  "That piece has no discard pile.": "Quel pezzo non ha una pila degli scarti.",
  "That piece does not lie face down.": "Quel pezzo non è coperto.",
  "That works only on a piece that lies on the table.":
    "Si può fare solo con un pezzo che sta sul tavolo.",
  "Only dice can be rolled.": "Si possono tirare solo i dadi.",
  "Only cards, and pieces with a back, can go into a hand or that pile.":
    "In una mano o in quella pila vanno solo le carte e i pezzi che hanno un dorso.",
  "A stack begins on another piece that lies loose on the table.":
    "Una pila comincia sopra un altro pezzo libero sul tavolo.",
  "A rotor turns, but stays in its place.": "Un rotore gira, ma resta al suo posto.",
  "There is no such rotor.": "Quel rotore non esiste.",
  "%s cannot be loaded from a list.": "In {1} non si può caricare un elenco.",
  'The card "%.40s" cannot be loaded here.': "Qui non si può caricare la carta «{1}».",
  'No palette has "%.60s".': "Nessuna scorta contiene «{1}».",
  "There is no more of that piece.": "Di quel pezzo non ce ne sono più.",
  "A table holds at most %d pieces.": "Un tavolo tiene al massimo {1} pezzi.",
  "A table holds at most %d properties.": "Un tavolo tiene al massimo {1} proprietà.",
  'Nothing may be taken from "%s" in this game.':
    "In questo gioco non si può prendere nulla da «{1}».",
  'Nothing may be put into "%s" in this game.':
    "In questo gioco non si può mettere nulla in «{1}».",
  'Nobody may look into "%s" in this game.': "In questo gioco nessuno può guardare in «{1}».",
  'Nobody may search "%s" in this game.': "In questo gioco nessuno può cercare in «{1}».",
  'Nobody may shuffle "%s" in this game.': "In questo gioco nessuno può mescolare «{1}».",
  'Nobody may cut "%s" in this game.': "In questo gioco nessuno può tagliare «{1}».",
  'Nobody may reshuffle "%s" in this game.': "In questo gioco nessuno può rimescolare «{1}».",
  "That is another player's hand.": "Quella è la mano di un altro giocatore.",
  '"%s" belongs to another player.': "«{1}» appartiene a un altro giocatore.",
  '"%s" is no pile.': "«{1}» non è una pila.",
  '"%s" is no face-down pile.': "«{1}» non è una pila coperta.",
  '"%s" is no deck.': "«{1}» non è un mazzo.",
  '"%s" is empty.': "In «{1}» non c'è niente.",
  "That hand is empty.": "Quella mano è vuota.",
  "Only a hand of your own that holds cards can be shown whole.":
    "Puoi mostrare per intero solo una tua mano in cui ci sono carte.",
  '"%s" has too few cards for that.': "In «{1}» non ci sono abbastanza carte.",
  '"%s" has its fixed place and facing.': "«{1}» ha posto e verso fissi.",
  '"%s" does not take that piece.': "Quel pezzo non va in «{1}».",
  "%s has room for only %d.": "In «{1}» c'è posto solo per {2}.",
  "%s has no free cell.": "In «{1}» non ci sono caselle libere.",
  "A card cannot be drawn into its own pile.":
    "Una carta non si può pescare per metterla nella sua stessa pila.",
  "The pieces are already there.": "I pezzi sono già lì.",
  "Cards leave a deck one at a time: draw them.":
    "Da un mazzo le carte escono una alla volta: pescale.",
  "A whole map cannot be gathered up.": "Non si può raccogliere un'intera mappa.",
  "This is the last deck of the game.": "Questo è l'ultimo mazzo della partita.",
  "You are not looking into that pile.": "Non stai guardando in quella pila.",
  "The cards there have changed. Arrange them again.":
    "Lì le carte sono cambiate. Riordinale di nuovo.",
  "A search does not show the order, so it cannot change it.":
    "Una ricerca non mostra l'ordine, quindi non può cambiarlo.",
  "That cannot be done now.": "Ora non si può fare.",
  '"%s" cannot be done now.': "Ora non si può scegliere «{1}».",
  '"%s" does not apply to that.': "«{1}» qui non si applica.",
  "That depends on a card that you cannot see.": "Dipende da una carta che non puoi vedere.",
  "The answer must be a whole number from %d to %d.":
    "La risposta deve essere un numero intero da {1} a {2}.",
  'That is not one of the possible answers to "%.60s".':
    "Non è una delle risposte possibili a «{1}».",
  "This game has rules: make one of its moves.":
    "Questo gioco ha delle regole: fai una delle sue mosse.",
  "This game has no enforced rules: move the pieces by hand.":
    "Questo gioco non ha arbitro: muovi i pezzi a mano.",
  "Several moves begin so. Choose one by its name.":
    "Più mosse cominciano così. Scegline una per nome.",
  '"%.60s" is not a legal move.': "«{1}» non è una mossa valida.",
  "That is not a legal move.": "Non è una mossa valida.",
  "You have made your move. Wait for the others.": "Hai già mosso. Aspetta gli altri.",
  "You have no move now.": "Ora non hai mosse.",
  "The practice opponent plays only games with turns.": "Il computer gioca solo ai giochi a turni.",
  "No clock is running.": "Nessun orologio è in funzione.",
  "Chat is one line of at most %d characters.":
    "Un messaggio è una riga di al massimo {1} caratteri.",
  "Write dice like /roll 2d6+1: up to %d, of up to %d faces.":
    "Scrivi i dadi come in /roll 2d6+1: fino a {1}, con al massimo {2} facce.",
  "Dice are rolled only during the game.": "I dadi si tirano solo durante la partita.",
  "A table holds %d lines and notes. Erase some.":
    "Un tavolo tiene {1} tra linee e appunti. Cancellane qualcuno.",
  'There is no thread "%.60s" that you can use.':
    "Non c'è una linea di vista «{1}» che puoi usare.",
  "That has been erased.": "È già stato cancellato.",
  "This table has no such clock.": "Questo tavolo non ha quell'orologio.",
  "That clock has run out.": "Quell'orologio ha finito il tempo.",
  "That note has been deleted.": "Quella nota è stata eliminata.",
  "Someone has changed that note meanwhile. Read it again.":
    "Nel frattempo qualcuno ha cambiato quella nota. Rileggila.",
  "A sealed note cannot be changed. Once it is revealed, its author may delete it.":
    "Una nota sigillata non si può cambiare. Dopo averla rivelata, chi l'ha scritta può eliminarla.",
  "You can reveal only a note that you have sealed.":
    "Puoi rivelare solo una nota che hai sigillato tu.",
  "There are %d notes of that kind already. Delete one.":
    "Ci sono già {1} note di quel tipo. Eliminane una.",
  "The module's <%s> in line %ld %s.": "Errore del modulo, in <{=1}> alla riga {2}: {3}.",
  'The module\'s <choice> "%s" needs a zone that this table does not have.':
    "Nel modulo, a <choice> «{1}» serve una zona che questo tavolo non ha.",
  "The module's procedures call each other without end.":
    "Le procedure del modulo si chiamano a vicenda senza fine.",
  "Keys set each other off more than %d deep, so this may never end.":
    "I comandi si innescano a vicenda per più di {1} livelli, e potrebbero non finire mai.",
  "These steps are nested too deeply, so they may never end.":
    "Questi passi sono troppo annidati, e potrebbero non finire mai.",
  "This takes too many steps, so it may never end.":
    "Servono troppi passi, e potrebbero non finire mai.",
  "This takes more than %d steps, so it may never end.":
    "Servono più di {1} passi, e potrebbero non finire mai.",
  "The rules no longer list a move that was made.":
    "Le regole non elencano più una mossa che è stata fatta.",
  'The deck "%s" outlasts %d typical turns.': "Il mazzo «{1}» dura più di {2} turni tipici.",
  "These typical turns take too long to play.": "Questi turni tipici richiedono troppo tempo.",
  "The last deck has ended.": "L'ultimo mazzo è finito.",
  "The deck has ended.": "Il mazzo è finito.",
  "Time has run out.": "Il tempo è scaduto.",
  "That move is not legal.": "Quella mossa non è valida.",
  "Nobody can move.": "Nessuno può muovere.",
  "Everything is shown only when the game is over.": "Si può vedere tutto solo a partita finita.",
  "Something was said in private.": "È stato detto qualcosa in privato.",
  "That player is at the table, so the seat is not lost.":
    "Quel giocatore è al tavolo, quindi il posto non è perso.",
  "The work was stopped: it took too long or too much memory, or modtool is missing.":
    "Il lavoro è stato interrotto: ha richiesto troppo tempo o troppa memoria, oppure manca modtool.",
  "That key does not belong to this table.": "Quella chiave non è di questo tavolo.",
  "That invitation does not belong to this table.": "Quell'invito non è di questo tavolo.",
  "Somebody has already taken this seat.": "Qualcuno ha già preso questo posto.",
  "%s is moving that.": "Lo sta muovendo {1}.",
  "%s are moving that.": "Lo stanno muovendo {1}.",
  "This connection has already joined the table.": "Questa connessione è già al tavolo.",
  "Join the table first.": "Prima unisciti al tavolo.",
  "You are only watching this table.": "Questo tavolo lo stai solo guardando.",
  "There is no such table.": "Quel tavolo non esiste.",
  "The server cannot read this table now.": "Ora il server non riesce a leggere questo tavolo.",
  "A message is text, not binary.": "Un messaggio è testo, non dati binari.",
  "A message has at most %d bytes.": "Un messaggio ha al massimo {1} byte.",
  "The server could not save that. Try again in a moment.":
    "Il server non è riuscito a salvare. Riprova tra un momento.",
  "The server is busy with other large files. Try again in a moment.":
    "Il server è occupato con altri file grandi. Riprova tra un momento.",
  "The server cannot read that file now.": "Ora il server non riesce a leggere quel file.",
  "One address may have %d connections. Try again later.":
    "Un indirizzo può avere {1} connessioni. Riprova più tardi.",
  "The server's disk has no room for that file.":
    "Sul disco del server non c'è posto per quel file.",
  "One address may make %d requests a minute. Try again later.":
    "Un indirizzo può fare {1} richieste al minuto. Riprova più tardi.",
  "The body of this request came too slowly.":
    "Il contenuto della richiesta è arrivato troppo lentamente.",
  "The server cannot read its tables now.": "Ora il server non riesce a leggere i suoi tavoli.",
  "The server cannot save anything now. Its log says why.":
    "Ora il server non riesce a salvare nulla. Il motivo è nel suo registro.",
  "The server is busy reading journals. Try again.":
    "Il server è occupato a leggere altre partite. Riprova.",
  "The server cannot read this table's journal.":
    "Il server non riesce a leggere la storia di questo tavolo.",
  "The server could not load that: %s.": "Il server non è riuscito a caricarlo: {1}.",
  "The server is busy loading saves. Try again.":
    "Il server è occupato a caricare altri salvataggi. Riprova.",
  "The server's disk has no room for that game.":
    "Sul disco del server non c'è posto per quella partita.",
  "This save is no longer waiting here. Load its file again.":
    "Questo salvataggio non è più in attesa qui. Carica di nuovo il suo file.",
  "That is not the code of a seat in this save. Check it letter by letter.":
    "Non è il codice di un posto di questo salvataggio. Controllalo lettera per lettera.",
  "No module has such a file.": "Nessun modulo ha quel file.",
  "The server cannot read that module now.": "Ora il server non riesce a leggere quel modulo.",
  "The server is busy making other files. Try again.":
    "Il server è occupato a preparare altri file. Riprova.",
  "The server could not save that. Try again.": "Il server non è riuscito a salvare. Riprova.",
  'There is no module "%.64s".': "Non esiste il modulo «{1}».",
  "The Host header is missing or malformed.": "L'intestazione Host manca o non è valida.",
  "The server is shutting down.": "Il server si sta spegnendo.",
  "The query is game=GAME&deck=DECK&set=KEY=VALUE, in UTF-8.":
    "La richiesta è game=GAME&deck=DECK&set=KEY=VALUE, in UTF-8.",
  "The server is busy working out odds. Try again.":
    "Il server è occupato a calcolare probabilità. Riprova.",
  "The server could not save that: %s.": "Il server non è riuscito a salvare: {1}.",
  "The backup failed: %s.": "La copia di sicurezza non è riuscita: {1}.",
  "There is nothing at this address.": "A questo indirizzo non c'è niente.",
  "Pages of other sites may not connect to a table.":
    "Le pagine di altri siti non possono collegarsi a un tavolo.",
  "This address takes only WebSockets.": "Questo indirizzo accetta solo WebSocket.",
  "This needs the club's password.": "Serve la password del circolo.",
  "This needs the operator's token.": "Serve il token del gestore.",
  "Pages of other sites may not do that.": "Le pagine di altri siti non possono farlo.",
  "The body of this request has at most %zu bytes.":
    "Il contenuto di questa richiesta può avere al massimo {1} byte.",
  "One address may make %d tables an hour. Try again later.":
    "Un indirizzo può creare {1} tavoli all'ora. Riprova più tardi.",
  "One address may have %d WebSockets. Try again later.":
    "Un indirizzo può avere {1} WebSocket. Riprova più tardi.",
  "An open save shows every card, so before the game is over all players must agree to one. A sealed one needs no consent.":
    "Un salvataggio aperto mostra tutte le carte, quindi prima della fine serve il consenso di tutti i giocatori. Per uno sigillato non serve.",
  "There is nothing to save before the game has begun.":
    "Prima che la partita cominci non c'è niente da salvare.",
  "A save can be sealed only when every seat has its player.":
    "Un salvataggio si può sigillare solo quando ogni posto ha il suo giocatore.",
  "The save cannot be made: %s.": "Non si può fare il salvataggio: {1}.",
  "The server cannot read this table now. Try again.":
    "Ora il server non riesce a leggere questo tavolo. Riprova.",
  "The position shows every card, so all players must first agree to an open save.":
    "La posizione mostra tutte le carte, quindi serve prima il consenso di tutti a un salvataggio aperto.",
  "An address cannot have a line break, even as %%0A or %%0D.":
    "Un indirizzo non può contenere un a capo, neppure come %0A o %0D.",
  'There is no inventory "%.60s" that you can open.':
    "Non c'è un inventario «{1}» che puoi aprire.",
  "You have left this game.": "Hai lasciato questa partita.",
  "The operator has retired this game, so there can be no rematch.":
    "Il gestore ha ritirato questo gioco, quindi non si può fare la rivincita.",
  "Nobody has asked for a rematch.": "Nessuno ha chiesto la rivincita.",
  "The watchers are writing too fast. Try again in a few seconds.":
    "Gli spettatori scrivono troppo in fretta. Riprova tra qualche secondo.",
  "This file": "Questo file",
  "%s is no saved table and no module, or it is damaged and cannot be read.":
    "{1} non è una partita salvata né un modulo, oppure è danneggiato e illeggibile.",
  "%s is a saved game, not a module: open it with “Load a save” in the lobby.":
    "{1} è una partita salvata, non un modulo: aprila con «Carica una partita» nella pagina dei giochi.",
  "%s is a module, not a saved game: the operator can add it to the lobby.":
    "{1} è un modulo, non una partita salvata: il gestore può aggiungerlo ai giochi.",
  "%s is a game saved by VASSAL, which must be imported along with its module, by “modtool import MODULE.vmod --save GAME.vsav”.":
    "{1} è una partita salvata da VASSAL, che va importata insieme al suo modulo, con «modtool import MODULO.vmod --save PARTITA.vsav».",
  "%s has version %s of %s, which is older than the %s here.":
    "{1} contiene la versione {2} di {3}, più vecchia della {4} che c'è qui.",
  "%s cannot be used: %s.": "{1} non si può usare: {2}.",
  "it has no table.json": "non contiene table.json",
  "it is no zip archive, or it is damaged or cut short":
    "non è un archivio zip, oppure è danneggiato o incompleto",
  "the file is empty": "il file è vuoto",
  "it is damaged": "è danneggiato",
  "it needs a newer Fogtable": "richiede un Fogtable più recente",
  "it is of format version %lld, which needs a newer Fogtable":
    "è nel formato {1}, che richiede un Fogtable più recente",
  "it was played under semantics %lld, which needs a newer Fogtable":
    "è stato giocato con la semantica {1}, che richiede un Fogtable più recente",
  "this sealed save cannot be read: %s": "questo salvataggio sigillato non si legge: {1}",
  "%s cannot be read: %s": "{1} non si legge: {2}",
  "it has no %s": "manca {1}",
  "action %zu is damaged": "l'azione {1} è danneggiata",
  "its journal is damaged": "la sua storia è danneggiata",
  "the server's disk is too full": "il disco del server è troppo pieno",
  "the module is not the one with which the game was played":
    "il modulo non è quello con cui è stata giocata la partita",
  'it does not hold its module, and this server lacks that version of "%.64s"; add the module here first, or save the table with it':
    "non contiene il suo modulo, e questo server non ha quella versione di «{1}»; prima aggiungi qui il modulo, o salva il tavolo includendolo",
  "it has been changed since it was sealed": "è stato modificato dopo essere stato sigillato",
  'There is no thread "%.60s".': "Non c'è una linea di vista «{1}».",
  "The server could not save that: %.200s.": "Il server non ha potuto salvare: {1}.",
  '"%.100s" cannot be the name of a file. It has at most 250 bytes and 8 folders, and no part of it begins with a dot.':
    "«{1}» non può essere il nome di un file. Un nome ha al massimo 250 byte e 8 cartelle, e nessuna sua parte inizia con un punto.",
  "A draft has at most %d files.": "Una bozza ha al massimo {1} file.",
  "A draft has at most %d MB. Remove some files, or make them smaller.":
    "Una bozza ha al massimo {1} MB. Togli qualche file, o rendili più piccoli.",
  "This draft is a folder of yours, which the server does not erase.":
    "Questa bozza è una tua cartella, che il server non cancella.",
  "No draft has such a file.": "Nessuna bozza ha questo file.",
  "This is not a text file. Save the sheet as CSV.":
    "Questo non è un file di testo. Salva il foglio come CSV.",
  "This draft has been erased.": "Questa bozza è stata cancellata.",
  "The server is busy with other drafts. Try again.":
    "Il server è occupato con altre bozze. Riprova.",
  "The draft has been changed elsewhere.": "La bozza è stata modificata altrove.",
  "There is no such tool.": "Questo strumento non esiste.",
  "That would replace your whole folder. Use modtool on a new one.":
    "Così sostituiresti tutta la tua cartella. Usa modtool su una cartella nuova.",
  "This server keeps at most %d drafts. Erase one, or ask its operator to.":
    "Questo server conserva al massimo {1} bozze. Cancellane una, o chiedilo al gestore.",
  "The server cannot read its drafts now.": "Ora il server non riesce a leggere le sue bozze.",
  "This server's operator has not opened it for making games.":
    "Il gestore non ha aperto questo server alla creazione di giochi.",
  "This needs the draft's key.": "Serve la chiave della bozza.",
  'The server cannot handle the file "%.100s": %.150s.':
    "Il server non riesce a trattare il file «{1}»: {2}.",
  "The server cannot reach that draft now: %.200s.":
    "Ora il server non riesce a raggiungere quella bozza: {1}.",
  "That version of the draft is no longer kept.":
    "Quella versione della bozza non è più conservata.",
  "One of the files is no longer on the server. Add it again.":
    "Uno dei file non è più sul server. Aggiungilo di nuovo.",
};
