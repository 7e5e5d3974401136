/**
 * What modtool says of a module, as server.ts has the server's sentences. A gap such as {=1} holds
 * the author's own text, which stays as it is. This is a bundle of its own, which only the editor
 * loads.
 */

/** Files, archives and pictures. */
const files = {
  "there are more errors; mend these first": "ci sono altri errori; prima correggi questi",
  "there are more warnings; mend these first": "ci sono altri avvisi; prima correggi questi",
  "the file cannot be made": "non si riesce a creare il file",
  "it unpacks to more than %d times its size; zip it in the usual way":
    "una volta estratto è più di {1} volte più grande; comprimilo nel modo consueto",
  "it is larger than %zu MB": "supera {1} MB",
  "it is larger than %d MB": "supera {1} MB",
  "it cannot be unpacked (%s)": "non si riesce a estrarlo ({=1})",
  "it is damaged in the archive": "nell’archivio è danneggiato",
  "it cannot be written: %s": "non si riesce a scriverlo: {1}",
  "it cannot be read: %s": "non si riesce a leggerlo: {1}",
  "it is not an ordinary file": "non è un file normale",
  "it changed while it was read": "è cambiato durante la lettura",
  'the file "%.200s" is not in the module': "il file «{1}» non è nel modulo",
  "write / between folders": "tra le cartelle scrivi /",
  '"%s" cannot be read: %s': "«{=1}» non si legge: {2}",
  '"%s" cannot be read again': "«{=1}» non si può rileggere",
  '"%s" can no longer be read': "«{=1}» non si legge più",
  'browsers show it only if it begins with <svg xmlns="http://www.w3.org/2000/svg" ...>':
    'i browser lo mostrano solo se inizia con <svg xmlns="http://www.w3.org/2000/svg" ...>',
  '"%s" is not a picture: use SVG, PNG, JPEG, GIF or WebP':
    "«{=1}» non è un’immagine: usa SVG, PNG, JPEG, GIF o WebP",
  '"%s" is not a sound: use .wav, .mp3 or .ogg': "«{=1}» non è un suono: usa .wav, .mp3 o .ogg",
  'the help page "%s" must be Markdown text in UTF-8, named *.md':
    "la pagina di aiuto «{=1}» deve essere un testo Markdown in UTF-8, con un nome che finisce in .md",
  'the folder "%s" must hold from 1 to %d pictures':
    "la cartella «{=1}» deve contenere da 1 a {2} immagini",
  'the entry "%.100s" points outside the module': "la voce «{1}» punta fuori dal modulo",
  "it has more than %d files": "contiene più di {1} file",
  'it holds "%.100s" twice': "contiene due volte «{1}»",
  'rename "%s" to "module.xml", in small letters':
    "rinomina «{=1}» in «module.xml», tutto in minuscolo",
  "it has no module.xml": "non contiene module.xml",
  "this cannot be read as a module: %s": "non si può leggere come modulo: {1}",
  "put that module beside this one, or name its folder in $FOGTABLE_MODULES":
    "metti quel modulo accanto a questo, o indica la sua cartella in $FOGTABLE_MODULES",
  'it is not in the archive; make that with "modtool pack"':
    "non è nell’archivio; crealo con «modtool pack»",
  "it is a link that leaves the module; copy the file in":
    "è un collegamento che esce dal modulo; copia il file al suo interno",
  "the module would be larger than %d MB": "il modulo supererebbe {1} MB",
  'its name differs from "%s" only in letter case':
    "il suo nome differisce da «{=1}» solo per maiuscole e minuscole",
  "Windows and macOS keep only one of them; rename one":
    "Windows e macOS ne tengono uno solo; rinominane uno",
  "nothing uses this file, so it is not packed":
    "questo file non è usato, perciò resta fuori dal modulo",
  "a translation is named like it.po or pt_BR.po, and needs format 2":
    "una traduzione ha un nome come it.po o pt_BR.po, e richiede il formato 2",
  'the module uses "%s"; did you mean this one?':
    "il modulo usa «{=1}»; forse intendevi questo file?",
  "this is still a stand-in; replace it with your picture":
    "questo è ancora un segnaposto; sostituiscilo con la tua immagine",
  "at %d by %d pixels and %.1f MB, it is too large for a phone":
    "con {1} × {2} pixel e {3} MB, è troppo grande per un telefono",
  "keep it within %d pixels a side and %d MB; a card needs about 750 by 1050":
    "resta entro {1} pixel per lato e {2} MB; a una carta ne bastano circa 750 × 1050",
  "the picture is damaged (%.*s)": "l’immagine è danneggiata ({1})",
  "it has more than %d million pixels": "ha più di {1} milioni di pixel",
  "it is no PNG, JPEG, GIF, WebP, TIFF or SVG picture":
    "non è un’immagine PNG, JPEG, GIF, WebP, TIFF o SVG",
  "the PDF is damaged, has a password, or has no page %d":
    "il PDF è danneggiato, è protetto da password, oppure non ha la pagina {1}",
  "the BMP picture is damaged or too large": "l’immagine BMP è danneggiata o troppo grande",
  "The work was stopped: it took too long or too much memory, or modtool is missing.":
    "Il lavoro è stato interrotto: richiedeva troppo tempo o troppa memoria, oppure manca modtool.",
};

/** The XML as a whole. */
const xml = {
  "elements are nested more than %d deep": "gli elementi sono annidati per più di {1} livelli",
  "write &lt; for <, or close the quotes": "scrivi &lt; al posto di <, oppure chiudi le virgolette",
  "in text, write &amp; for & and &lt; for <":
    "nel testo, scrivi &amp; al posto di & e &lt; al posto di <",
  "the tag before this point needs its > or />": "al tag che precede manca il > o il />",
  "the file is empty, or is not XML": "il file è vuoto, o non è XML",
  "it could not be checked against the schema": "non è stato possibile confrontarlo con lo schema",
  "a module has no DOCTYPE and no entities; remove them":
    "un modulo non ha né DOCTYPE né entità; toglili",
  'the format "%.60s" needs a newer Fogtable': "il formato «{1}» richiede un Fogtable più recente",
  "this format needs a newer Fogtable": "questo formato richiede un Fogtable più recente",
  'the document must begin with <module xmlns="urn:fogtable:module:2" ...>':
    'il documento deve iniziare con <module xmlns="urn:fogtable:module:2" ...>',
  "it is larger than %d MB; put long lists of cards in CSV":
    "supera {1} MB; metti gli elenchi lunghi di carte in un CSV",
  "this is not a text file; save it as UTF-8": "questo non è un file di testo; salvalo in UTF-8",
  "<%s> may have only one <%s>": "<{=1}> può avere un solo <{=2}>",
  "an expression is too long; split it, and upgrade again":
    "un’espressione è troppo lunga; dividila, e aggiorna di nuovo",
  '"%.100s" is both a property and %s, which format 2 cannot tell apart; rename one of them, and upgrade again':
    "«{1}» è sia una proprietà sia {2}, e il formato 2 non le distingue; cambia uno dei due nomi, e aggiorna di nuovo",
  "a column of some cards": "una colonna di alcune carte",
  "an option or a track": "un’opzione o un tracciato",
  "the answer to a question": "la risposta a una domanda",
  'in format 2, the column "owner" of %s would give those pieces to seats; rename the column, and upgrade again':
    "nel formato 2, la colonna «owner» di {=1} assegnerebbe quei pezzi ai posti; rinomina la colonna, e aggiorna di nuovo",
};

/** Names, and what they are the names of. */
const names = {
  '<%s> names the %s "%.100s", which does not exist': "<{=1}> nomina {2} «{3}», che non esiste",
  "for what that stands for, write {%.100s}": "per usarne il valore, scrivi {{=1}}",
  '"%s" has no back, so it stays face up for all; give it one':
    "«{=1}» non ha un dorso, quindi resta scoperto per tutti; dagliene uno",
  "every seat's <%s> lies on the same spot; give x or y a number for each seat":
    "i <{=1}> di tutti i posti sono nello stesso punto; dai a x o a y un numero per ogni posto",
  'this row names the %s "%.100s", which does not exist':
    "questa riga nomina {1} «{2}», che non esiste",
  'did you mean "%s"?': "forse intendevi «{=1}»?",
  'did you mean "@%s"?': "forse intendevi «@{=1}»?",
  board: "la plancia",
  card: "la carta",
  cards: "la serie di carte",
  chart: "la tabella",
  choice: "la scelta segreta",
  deck: "il mazzo",
  inventory: "l’inventario",
  key: "il tasto",
  "key with a title": "il tasto con titolo",
  link: "il collegamento",
  map: "la mappa",
  option: "l’opzione",
  palette: "la scorta",
  phase: "la fase",
  piece: "il pezzo",
  pile: "la pila",
  "pile or map": "la pila o mappa",
  place: "il luogo",
  procedure: "la procedura",
  property: "la proprietà",
  "property or track": "la proprietà o il tracciato",
  "property, track or option": "la proprietà, il tracciato o l’opzione",
  prototype: "il prototipo",
  question: "la domanda",
  region: "la regione",
  seat: "il posto",
  "shade of this map": "l’ombreggiatura di questa mappa",
  "thread of this map": "la linea di vista di questa mappa",
  token: "la pedina",
  track: "il tracciato",
  value: "il valore",
  zone: "la zona",
  "zone, map or region": "la zona, mappa o regione",
  '"%.100s" cannot be an id': "«{1}» non può essere un id",
  "use up to %d letters, digits, - and _":
    "usa al massimo {1} caratteri tra lettere senza accento, cifre, - e _",
  'the id "%s" is used twice': "l’id «{=1}» è usato due volte",
  'the name "%s" is taken; give this zone another id':
    "il nome «{=1}» è già in uso; dai a questa zona un altro id",
  'there is already a track or option called "%s"':
    "c’è già un tracciato o un’opzione di nome «{=1}»",
  'there are two boards called "%s"': "ci sono due plance di nome «{=1}»",
  'there are two choices called "%s"': "ci sono due scelte segrete di nome «{=1}»",
  'there are two commands called "%s"': "ci sono due comandi di nome «{=1}»",
  'there are two games called "%s"': "ci sono due giochi di nome «{=1}»",
  'there are two inventories called "%s"': "ci sono due inventari di nome «{=1}»",
  'there are two options called "%s"': "ci sono due opzioni di nome «{=1}»",
  'there are two phases called "%s"': "ci sono due fasi di nome «{=1}»",
  'there are two procedures called "%s"': "ci sono due procedure di nome «{=1}»",
  'there are two prototypes called "%s"': "ci sono due prototipi di nome «{=1}»",
  'there are two seats called "%s"': "ci sono due posti di nome «{=1}»",
  'there are two threads called "%s"': "ci sono due linee di vista di nome «{=1}»",
};

/** Lists of cards, and workbooks. */
const lists = {
  "a row has at most %d cells of %d bytes each":
    "una riga ha al massimo {1} celle, di {2} byte ciascuna",
  'there are two columns called "%s"; rename one':
    "ci sono due colonne di nome «{=1}»; rinominane una",
  "this row is left out, since the headings are taken to be in line %ld":
    "questa riga è tralasciata, perché le intestazioni sembrano essere alla riga {1}",
  "a list has at most %d cards": "un elenco ha al massimo {1} carte",
  "this row has %d cells, but there are %d headings":
    "questa riga ha {1} celle, ma le intestazioni sono {2}",
  "put quotes around a cell that holds the separator":
    "metti tra virgolette la cella che contiene il separatore",
  "a quote is opened in this row and never closed":
    "in questa riga si aprono delle virgolette che non vengono mai chiuse",
  "this row looks like a total; delete it, or move it up if it is a card":
    "questa riga sembra un totale; eliminala, oppure, se è una carta, spostala più in alto",
  "this row looks like the end of a Markdown code block, but counts as a card; delete it":
    "questa riga sembra la fine di un blocco di codice Markdown, ma conta come carta; eliminala",
  "this is not a text file; save the sheet as CSV":
    "questo non è un file di testo; salva il foglio come CSV",
  'the list needs a row of headings, one of them "id" or "%s"':
    "all’elenco serve una riga di intestazioni, tra cui «id» o «{=1}»",
  "the list has headings but no cards": "l’elenco ha le intestazioni, ma nessuna carta",
  '"%s" is "%.40s"; write a whole number from %d to %d':
    "«{=1}» vale «{2}»; scrivi un numero intero da {3} a {4}",
  'the pictures of the column "%s" are not on the cards':
    "le immagini della colonna «{=1}» non compaiono sulle carte",
  "column %d is not on the cards; give it a heading of its own":
    "la colonna {1} non compare sulle carte; dalle un’intestazione tutta sua",
  'the column "%s" is not on the cards; give it a plain heading':
    "la colonna «{=1}» non compare sulle carte; dalle un’intestazione semplice",
  '"%.40s" is no number of copies, so the list needs mending':
    "«{1}» non è un numero di copie, perciò l’elenco va corretto",
  'the column "%s" looks like a count, but is not taken for one':
    "la colonna «{=1}» sembra una quantità, ma non è usata come tale",
  'if it says how many of each card there are, head it "copies" and write plain numbers':
    "se dice quante copie ci sono di ogni carta, intitolala «copie» e scrivi solo numeri",
  'no column is headed "title" or "name", so "%s" is taken for the heading of the titles':
    "nessuna colonna si chiama «titolo» o «nome», perciò «{=1}» è presa per l’intestazione dei titoli",
  "if that is a card, put a row of headings above it":
    "se invece è una carta, mettile sopra una riga di intestazioni",
  '"%s" is one card of that title': "«{=1}» è una sola carta, con quel titolo",
  'say how many there are in a column headed "copies"':
    "indica quante sono in una colonna intitolata «copie»",
  "this row looks like headings, but counts as a card; keep one such row":
    "questa sembra una riga di intestazioni, ma conta come carta; tienine una sola",
  '"%s" is "%s", as a formula that failed leaves it':
    "«{=1}» vale «{=2}», come quando una formula dà errore",
  'the column "owner" is now "owner name", since an owner is a seat':
    "la colonna «owner» ora si chiama «owner name», perché «owner» indica un posto",
  'there is no picture "%s", so a stand-in has its name':
    "l’immagine «{=1}» non c’è, perciò un segnaposto ne prende il nome",
  "put it in the list's folder or below, and name it from there":
    "mettila nella cartella dell’elenco o in una sottocartella, e indica il percorso da lì",
  "it is no .xlsx workbook, or a damaged one; save the sheet as .xlsx or CSV":
    "non è un file .xlsx, oppure è danneggiato; salva il foglio come .xlsx o CSV",
  "it is an old .xls workbook, or has a password; save the sheet as .xlsx or CSV":
    "è un vecchio file .xls, oppure è protetto da password; salva il foglio come .xlsx o CSV",
  "it is an .ods workbook; save the sheet as .xlsx or CSV":
    "è un file .ods; salva il foglio come .xlsx o CSV",
  "it is no text; save the sheet as .xlsx or CSV":
    "non è un testo; salva il foglio come .xlsx o CSV",
  'it is a PDF; drop it on the editor, or use "modtool sort"':
    "è un PDF; trascinalo sull’editor, o usa «modtool sort»",
  "reading a workbook needs python3-openpyxl; install it, or save the sheet as CSV":
    "per leggere un file .xlsx serve python3-openpyxl; installalo, o salva il foglio come CSV",
  "it has no sheet with rows": "tutti i suoi fogli sono vuoti",
  'the cards are those of the sheet "%s"; left out: %s':
    "le carte sono quelle del foglio «{=1}»; fogli tralasciati: {=2}",
  "the formula in %s was saved without its result; open the workbook in a spreadsheet, and save it again":
    "la formula in {=1} è stata salvata senza il suo risultato; apri il file con un foglio di calcolo, e salvalo di nuovo",
  "a list has at most %s columns; empty %s":
    "un elenco ha al massimo {=1} colonne; svuota la cella {=2}",
  '%s is a date or time, and reads "%s"; if you meant something else, format the column as text and type it again':
    "{=1} è una data o un’ora, e si legge «{=2}»; se intendevi altro, dai alla colonna il formato testo e riscrivi il valore",
  "merged cells, such as %s, give their value to each row's card":
    "le celle unite, come {=1}, danno il loro valore alla carta di ogni riga",
};

/** Sorting and cutting scans. */
const cutting = {
  'the plan names "%.100s", which is not in this folder': "tra i file inviati non c’è «{1}»",
  "with those rows, columns and gaps nothing is left of a piece":
    "con queste righe, colonne e spazi, di un pezzo non resta niente",
  'its counters have no other side, since "%s" has other rows or columns':
    "le sue pedine restano senza retro, perché «{=1}» ha un numero diverso di righe o di colonne",
  "its rectangle is off the picture": "il suo rettangolo è fuori dall’immagine",
  "nothing here is a card, a counter, a board or a list; give a file one of those roles":
    "qui non ci sono carte, pedine, plance o elenchi; assegna a un file uno di questi ruoli",
  "it has more than %d pages; split it": "ha più di {1} pagine; dividilo",
  "this is no folder; put your files in one":
    "questa non è una cartella; metti i tuoi file in una cartella",
  "it has not the shape of the cards, so it is a counter":
    "non ha la forma delle carte, perciò è una pedina",
  "it is left out: %s": "è tralasciato: {1}",
  "only the folders at the top are decks": "solo le cartelle del primo livello sono mazzi",
  "to use a list, give its own name to --from": "per usare un elenco, passa a --from il suo nome",
  "it is no PNG, JPEG, GIF, WebP, TIFF or SVG": "non è PNG, JPEG, GIF, WebP, TIFF o SVG",
  "it holds no pictures of cards: PNG, JPEG, GIF, WebP, TIFF or SVG":
    "non contiene immagini di carte: PNG, JPEG, GIF, WebP, TIFF o SVG",
  "at %d by %d pixels it cannot hold that many cards":
    "con {1} × {2} pixel non può contenere tante carte",
};

/** Importing from VASSAL. */
const vassal = {
  "this cannot be imported: %s": "non si può importare: {1}",
  "this must be a folder, and not a link or a file":
    "deve essere una cartella, non un collegamento o un file",
  "this cannot be replaced": "non si può sostituire",
  "this is no extension": "questa non è un’estensione",
  "this is an extension; import its module, and name it with --with":
    "questa è un’estensione; importa il suo modulo con «modtool import», e indicala con --with",
  "this is no saved VASSAL game, or it is damaged":
    "non è una partita salvata da VASSAL, oppure è danneggiata",
  "it is encrypted; unpack it, and import the folder": "è cifrato; estrailo, e importa la cartella",
  "it unpacks to more than %d MB": "una volta estratto supera {1} MB",
  "it is a link that points outside the module; copy the file in":
    "è un collegamento che punta fuori dal modulo; copia il file al suo interno",
  "it points outside the module": "punta fuori dal modulo",
  "the module is larger than %d MB": "il modulo supera {1} MB",
  '"%.100s" cannot be read: %s': "«{1}» non si legge: {2}",
  "it needs more than a module's %d MB or %d files":
    "supera i limiti di un modulo, che sono {1} MB e {2} file",
};

/** Pieces. */
const pieces = {
  'the card "%s" has no face; give it one, or give <%s> one':
    "la carta «{=1}» non ha una faccia; danne una alla carta, oppure a <{=2}>",
  'the piece "%s" has no property "%s" to fill this gap':
    "il pezzo «{=1}» non ha una proprietà «{=2}» con cui riempire questo campo",
  'no card has a column or property "%s" to fill this gap':
    "nessuna carta ha una colonna o una proprietà «{=1}» con cui riempire questo campo",
  "numbered cards need a face: an SVG picture with {{number}} in it":
    "alle carte numerate serve una faccia: un’immagine SVG che contenga {{number}}",
  "<%s> has no cards: give it a count, a list or <card> elements":
    "<{=1}> non ha carte: dagli una quantità, un elenco o degli elementi <card>",
  '"%.100s" is none of these pieces': "«{1}» non è nessuno di questi pezzi",
  'write a number, or an id such as "%s"': "scrivi un numero, o un id come «{=1}»",
  "only cards and tokens take new faces": "solo carte e pedine possono ricevere nuove facce",
  "rename one, or give one piece several copies":
    "rinominane uno, oppure dai più copie a un solo pezzo",
  "a module has at most %d pieces": "un modulo ha al massimo {1} pezzi",
  "the die has %d faces but %d pictures": "il dado ha {1} facce, ma le immagini sono {2}",
  "modules borrow from each other more than %d deep":
    "i moduli attingono l’uno dall’altro per più di {1} livelli",
  'the module "%s" cannot be used: %s': "il modulo «{=1}» non si può usare: {2}",
  'the coin "%s" has no "%s" to show': "la moneta «{=1}» non ha un «{=2}» da mostrare",
  "a shape needs its points": "a una sagoma servono i vertici",
  "a hotspot needs a width and a height, or points":
    "a un punto cliccabile servono larghezza e altezza, oppure dei vertici",
  "the handler of a piece needs a key": "al gestore di un pezzo serve un tasto",
  'the prototype "%s" inherits itself, or lies more than %d deep':
    "il prototipo «{=1}» eredita da sé stesso, o è annidato per più di {2} livelli",
  "a piece has at most %d traits, and a module %d":
    "un pezzo ha al massimo {1} tratti, e un modulo {2}",
  'the piece "%s" needs a face or an icon': "al pezzo «{=1}» serve una faccia o un’icona",
  "a coin, or a die without pictures, takes no layer, label or hotspot":
    "una moneta, o un dado senza immagini, non ammette strati, etichette o punti cliccabili",
  '"%s" lists more than %d pieces': "«{=1}» elenca più di {2} pezzi",
  'the inserted card "%s" can be told from "%s" in the deck "%s" by its back or size':
    "nel mazzo «{=3}», la carta inserita «{=1}» si distingue da «{=2}» per il dorso o per le dimensioni",
  'did you mean <dummy like="%s">?': 'forse intendevi <dummy like="{=1}">?',
};

/** Games, their seats, options and zones. */
const games = {
  "the module has no <game>": "il modulo non ha nessun <game>",
  "a game has at most %d seats": "un gioco ha al massimo {1} posti",
  'the game has no seats; add <seat id="..."/> or <seats count="2"/>':
    'il gioco non ha posti; aggiungi <seat id="..."/> o <seats count="2"/>',
  'rules count on every seat; use the option "players" instead of when':
    "le regole contano su tutti i posti; usa l’opzione «players» invece di «when»",
  "<game> may have only one <turn>": "<game> può avere un solo <turn>",
  "<game> may have only one <clocks>": "<game> può avere un solo <clocks>",
  "an option has either values, or a min and a max":
    "un’opzione ha dei valori, oppure un minimo e un massimo",
  "the default must be a number from min (%d) to max (%d)":
    "il valore predefinito deve essere un numero tra il minimo ({1}) e il massimo ({2})",
  'a value sets only later options; put "%s" after "%s"':
    "un valore imposta solo le opzioni che lo seguono; metti «{=1}» dopo «{=2}»",
  '"players" must be numbers from 1 to %d, the number of seats':
    "i valori di «players» devono andare da 1 a {1}, il numero dei posti",
  'a private zone needs a seat, or each-seat="true"':
    'a una zona privata serve un posto, oppure each-seat="true"',
  "min (%d) is above max (%d)": "il minimo ({1}) supera il massimo ({2})",
  "the track runs from %d to %d": "il tracciato va da {1} a {2}",
  "a game has at most %d zones and %d tracks": "un gioco ha al massimo {1} zone e {2} tracciati",
  '"%s" has no back, so it cannot lie in a deck':
    "«{=1}» non ha un dorso, perciò non può stare in un mazzo",
  '"%s" must name one zone, since the deck is no seat\'s own':
    "«{=1}» deve indicare una sola zona, perché il mazzo non appartiene a un posto",
  '"%s" must name one zone, the same for all seats':
    "«{=1}» deve indicare una sola zona, la stessa per tutti i posti",
  '"%s" cannot be a hand or the deck itself': "«{=1}» non può essere una mano, né il mazzo stesso",
  "a deck that shows everyone a card when it is drawn cannot be private":
    "un mazzo che mostra a tutti una carta appena pescata non può essere privato",
  "offers-fog is for a deck that is neither private nor each seat's own":
    "«offers-fog» vale solo per un mazzo che non sia né privato né uno per ogni posto",
  'the variant "%.60s" cannot be added to a deck "%.60s"':
    "la variante «{1}» non si può aggiungere al mazzo «{2}»",
  "name a deck of the module, and dummy, remove, piles or last-n; or delete this line":
    "indica un mazzo del modulo e una variante tra dummy, remove, piles e last-n; oppure elimina questa riga",
  "a %s note needs the seat whose it is":
    "una nota di tipo «{=1}» deve indicare il posto a cui appartiene",
  "a note has a title of up to %d bytes and a text of up to %d; divide it":
    "una nota ha al massimo {1} byte di titolo e {2} di testo; dividila",
  "a game has at most %d notes": "un gioco ha al massimo {1} note",
  'the game "%s" cannot begin: %s': "il gioco «{=1}» non può iniziare: {2}",
  'the game "%s" fails with %s: %s': "il gioco «{=1}» non funziona con {=2}: {3}",
  'the game "%s" fails with its default options: %s':
    "il gioco «{=1}» non funziona con le opzioni predefinite: {2}",
  'mend the steps, narrow the option, or refuse it with <require that="...">':
    'correggi i passi, restringi l’opzione, oppure escludi il caso con <require that="...">',
};

/** Grids, maps and toolbars. */
const maps = {
  'the grid has %d rotors; give "%s" that many copies':
    "la griglia ha {1} rotori; dai a «{=2}» altrettante copie",
  'numbers="%s" %s': 'numbers="{=1}" {2}',
  "has no letter for 0; count from 1, which is A":
    "non ha una lettera per lo 0; conta da 1, che è A",
  'makes names of more than %zu characters, such as "%s..."':
    "produce nomi di più di {1} caratteri, come «{=2}…»",
  'gives two cells the name "%s"; it needs a column and a row that can be told apart, as in CCRR or C.R':
    "dà a due caselle il nome «{=1}»; colonna e riga devono potersi distinguere, come in CCRR o C.R",
  '"%s" needs shape="hex-flat" or shape="hex-pointed"':
    '«{=1}» richiede shape="hex-flat" o shape="hex-pointed"',
  "a grid needs from 1 to %d columns and rows, and at most %d rotors":
    "una griglia ha da 1 a {1} colonne e righe, e al massimo {2} rotori",
  "%s must be from %g to %d": "«{=1}» deve essere tra {2} e {3}",
  "a region is one polygon; write another region for each further one":
    "una regione è un solo poligono; per ogni altro poligono crea un’altra regione",
  'beside names "%s", which is no earlier <map> with a hand':
    "«beside» nomina «{=1}», che non è una <map> precedente con una mano",
  "secret is for a <map> with a hand; another is hidden by its seats":
    "«secret» vale per una <map> con una mano; le altre si nascondono con «seats»",
  "shared-with is for a <map> with a hand; another lists its seats":
    "«shared-with» vale per una <map> con una mano; le altre elencano i posti in «seats»",
  'a point is written as X,Y in whole numbers, not "%.30s"':
    "un vertice si scrive X,Y con numeri interi, e non «{1}»",
  "a button needs exactly one of key, map, chart, palette, inventory, thread, shade, layers and picture":
    "a un pulsante serve uno, e uno solo, tra key, map, chart, palette, inventory, thread, shade, layers e picture",
  "a button with %s belongs in the <toolbar> of a map":
    "un pulsante con «{=1}» va nella <toolbar> di una mappa",
  "this button needs a title; only a key has one of its own":
    "a questo pulsante serve un titolo; solo un tasto ne ha già uno suo",
  "menus lie at most %d deep": "i menu hanno al massimo {1} livelli",
  "a bare button shows only its icon, so it needs one":
    "questo pulsante mostra solo l’icona, perciò deve averne una",
  "with a file, <%s> needs its width and height":
    "con un file, a <{=1}> servono larghezza e altezza",
  "<%s> needs a colour, a file or a border": "a <{=1}> serve un colore, un file o un bordo",
  "the highlight of a region needs an id, by which regions name it":
    "all’evidenziazione di una regione serve un id, con cui le regioni la indicano",
  'where is for a highlight with for="selection"':
    '«where» vale per un’evidenziazione con for="selection"',
};

/** Handlers, their questions and their steps. */
const handlers = {
  "a command on a zone must list its zones": "un comando su una zona deve elencare le sue zone",
  'with zones or pieces, a command needs for="piece" or for="zone"':
    'con zone o pezzi, a un comando serve for="piece" o for="zone"',
  "the handler of a draw must list its pieces":
    "il gestore di una pescata deve elencare i suoi pezzi",
  'this handler takes no "%s", only%swhen': "questo gestore non ammette «{=1}», ma solo{=2}when",
  'only a deck has the event "%s"': "solo un mazzo ha l’evento «{=1}»",
  "a game has at most %d commands": "un gioco ha al massimo {1} comandi",
  'this handler either stands in its zone, or in the game with "zones"':
    "questo gestore sta nella sua zona, oppure nel gioco con «zones»",
  "<on> needs an event, a command or a key": "a <on> serve un evento, un comando o un tasto",
  "this handler belongs in a <%s>": "questo gestore va dentro <{=1}>",
  'only the handlers of a zone, and a command for a zone or piece, have a "here"':
    "«here» esiste solo nei gestori di una zona e nei comandi per una zona o un pezzo",
  'a question for a %s takes no "%s"': "una domanda di tipo «{=1}» non ammette «{=2}»",
  "a question for a choice has <option>s, and no other has":
    "una domanda a scelta deve avere delle <option>, e le altre non possono averne",
  "a question for a zone must list its zones":
    "una domanda che chiede una zona deve elencare le sue zone",
  "a question with a name needs a piece at hand, and takes no default":
    "a una domanda con un nome serve un pezzo corrente, e non ammette un valore predefinito",
  "only a command, or a key with a title, asks; and at most %d questions, or %d in a form":
    "solo un comando, o un tasto con titolo, può fare domande: al massimo {1}, o {2} in un formulario",
  "a form asks only for texts, numbers and choices":
    "un formulario chiede solo testi, numeri e scelte",
  "each question of a handler needs an id of its own":
    "a ogni domanda di un gestore serve un id diverso",
  'only the choice of a piece takes "to" and "face"':
    "solo la scelta di un pezzo ammette «to» e «face»",
  "to keep chosen cards anonymous, send them to a face-down pile and shuffle it":
    "perché le carte scelte restino anonime, mandale in una pila coperta e mescolala",
  "<%s> %s": "<{=1}> {2}",
  "takes either parts, or top, bottom or both":
    "ammette «parts», oppure «top», «bottom» o entrambi",
  "must say where to: give it to, region or place":
    "deve indicare una destinazione, con «to», «region» o «place»",
  "<%s> must name its %s here": "qui <{=1}> deve indicare {2}",
  "<%s> must say which pieces: name a zone or cards":
    "<{=1}> deve dire quali pezzi: indica una zona o delle carte",
  "<%s> has no piece at hand here; put it in <for-each-piece>":
    "qui <{=1}> non ha un pezzo corrente; mettilo dentro <for-each-piece>",
  "<%s> works only in %s": "<{=1}> funziona solo dentro {=2}",
  '<%s> needs a deck, and "%s" is none': "a <{=1}> serve un mazzo, e «{=2}» non lo è",
  '"%s" is both a track and a property; say which with of="track" or of="%s"':
    '«{=1}» è sia un tracciato sia una proprietà; indica quale con of="track" o of="{=2}"',
  '"%s" is an option, and cannot be set during play':
    "«{=1}» è un’opzione, e non si può impostare durante la partita",
  'the state is start, next, pause, stop or reset, and not "%.40s"':
    "lo stato è start, next, pause, stop o reset, e non «{1}»",
  'the state is %s or toggle, and not "%.40s"': "lo stato è {=1} o toggle, e non «{2}»",
  'everyone sees what <%s> does, and it depends on "%.80s", which may be secret':
    "tutti vedono che cosa fa <{=1}>, che dipende da «{2}», e questo può essere un segreto",
  "show the piece first; or, in format 2, write public(...) if that is meant":
    "prima mostra il pezzo; oppure, se è voluto, nel formato 2 scrivi public(...)",
};

/** What a step has done wrong as it ran. */
const steps = {
  "has no use under rules; make their timing simultaneous":
    "non serve quando ci sono le regole; rendi simultaneo il loro ordine di gioco",
  "has no use where the rules pass the turn": "non serve quando sono le regole a passare il turno",
  "works only before the first turn; put it in the set-up":
    "funziona solo prima del primo turno; mettilo nell’allestimento",
  "draws only from a deck or a pile; use <move>":
    "pesca solo da un mazzo o da una pila; usa <move>",
  "deals only to a zone that every seat has": "distribuisce solo in una zona che ogni posto ha",
  "works only in the handler of a draw": "funziona solo nel gestore di una pescata",
  "turns only pieces in a row or an area": "ruota solo i pezzi di una fila o di un’area",
  "works only on a deck, a pile or a row": "funziona solo su un mazzo, una pila o una fila",
  "works only on a deck, a pile or a row, or on a hand":
    "funziona solo su un mazzo, una pila, una fila o una mano",
  "works only on a deck or a pile": "funziona solo su un mazzo o una pila",
  "names a part, but no <split> has divided that pile":
    "nomina una parte, ma nessuno <split> ha diviso quella pila",
  "names a part, but cards have come or gone since <split>":
    "nomina una parte, ma dopo <split> sono entrate o uscite delle carte",
  "names a part that <split> did not make": "nomina una parte che <split> non ha creato",
  "makes from 1 to 100 parts": "crea da 1 a 100 parti",
  "has no parts to put together; it follows a <split>":
    "non ha parti da riunire; va dopo uno <split>",
  "needs a track that this table or seat does not have":
    "richiede un tracciato che questo tavolo o posto non ha",
  'names the choice "%.60s", which this table does not have':
    "nomina la scelta segreta «{1}», che questo tavolo non ha",
  'names the phase "%.60s", which this table does not have':
    "nomina la fase «{1}», che questo tavolo non ha",
  'names the piece "%.60s", which this table does not have':
    "nomina il pezzo «{1}», che questo tavolo non ha",
  'names the place "%.60s", which this table does not have':
    "nomina il luogo «{1}», che questo tavolo non ha",
  'names the procedure "%.60s", which this table does not have':
    "nomina la procedura «{1}», che questo tavolo non ha",
  'names the region "%.60s", which this table does not have':
    "nomina la regione «{1}», che questo tavolo non ha",
  "names a seat's zone where no seat acts; use <for-each-seat>":
    "nomina la zona di un posto dove nessun posto agisce; usa <for-each-seat>",
  "needs a zone that this table does not have": "richiede una zona che questo tavolo non ha",
  "needs a deck": "richiede un mazzo",
};

/** Expressions. */
const expressions = {
  'in "%.200s": %s': "in «{1}»: {2}",
  '%s is missing before "%.30s"': "manca {1} prima di «{2}»",
  "it ends too soon: %s is missing": "finisce troppo presto: manca {1}",
  "a value": "un valore",
  "a ]": "una ]",
  "a comma or a closing bracket": "una virgola o una parentesi chiusa",
  "a closing bracket": "una parentesi chiusa",
  "an operator": "un operatore",
  "this is too long; split it over several steps": "è troppo lunga; dividila in più passi",
  "this is too long, or nested too deeply": "è troppo lunga, o troppo annidata",
  "a quote is not closed": "delle virgolette non sono chiuse",
  'there is no function "%.40s"': "la funzione «{1}» non esiste",
  "%s takes %d value": "{=1} richiede {2} valore",
  "%s takes %d values": "{=1} richiede {2} valori",
  "%s takes at most %d value": "{=1} accetta al massimo {2} valore",
  "%s takes at most %d values": "{=1} accetta al massimo {2} valori",
  "%s takes at least %d value": "{=1} richiede almeno {2} valore",
  "%s takes at least %d values": "{=1} richiede almeno {2} valori",
  "a decimal is written like 0.5": "un numero decimale si scrive come 0.5",
  "this takes one point or two, each as x and y": "servono uno o due punti, ciascuno come x e y",
  "pass takes one deck": "a pass serve un solo mazzo",
  "a test is no number; write if(test, 1, 0)":
    "una condizione non è un numero; scrivi if(condizione, 1, 0)",
  'this is settled before play, so it cannot use "%.80s"':
    "questo si decide prima della partita, perciò non può usare «{1}»",
  "this is settled before play, so it cannot look at the table":
    "questo si decide prima della partita, perciò non può guardare il tavolo",
  'there is no piece at hand here to give "%.80s"':
    "qui non c’è un pezzo corrente da cui leggere «{1}»",
  'there is no card here to give "%.80s"': "qui non c’è una carta da cui leggere «{1}»",
  'there is no property, track or option "%.100s"':
    "non ci sono proprietà, tracciati o opzioni di nome «{1}»",
  'there is no option or track "%.80s"': "non ci sono opzioni o tracciati di nome «{1}»",
  'no piece has the property "%.80s"': "nessun pezzo ha la proprietà «{1}»",
  "to subtract, put spaces around the minus sign":
    "per sottrarre, metti uno spazio prima e dopo il segno meno",
  'this needs whole numbers in the property "%.80s"':
    "qui la proprietà «{1}» deve contenere numeri interi",
  '"%s" has "%.60s"': "«{=1}» ha «{2}»",
  'a formula reads options, tracks and columns only in format 2; see "modtool upgrade"':
    "una formula legge opzioni, tracciati e colonne solo nel formato 2; aggiorna il modulo",
  'the left side is never "%.80s"': "il lato sinistro non vale mai «{1}»",
  "the id of a zone is missing": "manca l’id di una zona",
  "%.40s is not built in": "{1} non è un nome predefinito",
};

/** Rules in Lua. */
const rules = {
  "this is not Lua source text; save it as UTF-8": "questo non è un sorgente Lua; salvalo in UTF-8",
  "<game> may have only one <rules>; list several files in its script":
    "<game> può avere un solo <rules>; elenca più file nel suo «script»",
  "<rules> takes from 1 to %d scripts": "<rules> ammette da 1 a {1} script",
  "rules pass the turn themselves, so the game has no phases or choices":
    "sono le regole a passare il turno, perciò il gioco non ha fasi né scelte segrete",
  "rules run the clocks themselves; give <rules> its minutes instead":
    "sono le regole a far andare gli orologi; indica invece i minuti in <rules>",
  "%s.lua:%d: %s": "{=1}.lua:{2}: {3}",
  "%s.lua: %s": "{=1}.lua: {2}",
  "the table can be changed only in setup and play":
    "il tavolo si può modificare solo in setup e play",
  'face is "up" or "down"': 'face vale "up" o "down"',
  "that piece has no side %d": "quel pezzo non ha il lato {1}",
  'no "%s" is left in the box': "nella scatola non resta nessun «{=1}»",
  "there is no such zone": "questa zona non esiste",
  "it is no rotor": "non è un rotore",
  "it is no die": "non è un dado",
  "it is no cell": "non è una casella",
  "shuffle a pile, row or hand": "si può mescolare una pila, una fila o una mano",
  'there is no track "%s"': "il tracciato «{=1}» non esiste",
  'there is no procedure "%s"': "la procedura «{=1}» non esiste",
  'there is no seat "%s"': "il posto «{=1}» non esiste",
  'there is no piece "%s"': "il pezzo «{=1}» non esiste",
  'there is no piece "%.80s"': "il pezzo «{1}» non esiste",
  'there is no zone "%.80s"': "la zona «{1}» non esiste",
  'there is no piece or set "%.80s"': "non ci sono pezzi o serie di nome «{1}»",
  'there is no property or track "%.80s"': "non ci sono proprietà o tracciati di nome «{1}»",
  'there is no property, track or option "%.80s"':
    "non ci sono proprietà, tracciati o opzioni di nome «{1}»",
  "a move needs a name of at most %d letters, without spaces":
    "a una mossa serve un nome di al massimo {1} lettere, senza spazi",
  'a move\'s "%s" must be a list': "in una mossa, «{=1}» deve essere una lista",
  "a move names a piece that its seat cannot see":
    "una mossa nomina un pezzo che il suo posto non può vedere",
  '"shows" lists tables such as {id = "pawn", at = "a1"}':
    '«shows» elenca tabelle come {id = "pawn", at = "a1"}',
  'two moves are called "%s"': "due mosse si chiamano «{=1}»",
  "the table's memo is damaged": "il memo del tavolo è danneggiato",
  "the memo holds more than %d values and letters, or is nested too deep":
    "il memo contiene più di {1} tra valori e lettere, o è troppo annidato",
  "the memo cannot hold a %s": "il memo non può contenere un valore di tipo {=1}",
  "position.memo must stay a table": "position.memo deve restare una tabella",
  "keys that are %ss have no order; use a list, or names as keys":
    "le chiavi di tipo {=1} non hanno un ordine; usa una lista, o dei nomi come chiavi",
  "a piece of the position was expected, not a %s":
    "serviva un pezzo della posizione, non un valore di tipo {=1}",
  'the rules have no function "%s"': "le regole non hanno la funzione «{=1}»",
  '"moves" must return a list of at most %d moves':
    "«moves» deve restituire una lista di al massimo {1} mosse",
  "a result is a table such as {winner = seat}": "un risultato è una tabella come {winner = seat}",
  "look() works only in setup and play": "look() funziona solo in setup e play",
  'a move is a table such as {name = "a1"}': 'una mossa è una tabella come {name = "a1"}',
  "a badge needs a text of 1 to %d letters": "a un badge serve un testo da 1 a {1} lettere",
  "a string grows beyond 8 KB": "una stringa supera 8 KB",
  "it needs more than 32 MB": "richiede più di 32 MB",
  "it needs too much memory": "richiede troppa memoria",
  "it was cut short": "l’esecuzione è stata interrotta",
  "it takes more than 20 million steps, so it may never end":
    "richiede più di 20 milioni di passi, e potrebbe non finire mai",
  "it takes too long": "richiede troppo tempo",
  "an error without a message": "un errore senza messaggio",
  'the script must end with "return rules", a table of functions':
    "lo script deve finire con «return rules», una tabella di funzioni",
  'in "%.100s": %s': "in «{1}»: {2}",
  '"%s" cannot be "%.40s"': "«{=1}» non può essere «{2}»",
  'the step "%s" takes no "%.40s"': "il passo «{=1}» non ammette «{2}»",
  'the step "%s" needs "%s"': "al passo «{=1}» serve «{=2}»",
  'the step "%s" %s': "il passo «{=1}» {2}",
  "no step takes so many attributes": "nessun passo ha tanti attributi",
  "attributes go by their names": "gli attributi si indicano per nome",
  "an attribute is a string, a whole number or a boolean":
    "un attributo è una stringa, un numero intero o un booleano",
  "there is no such step": "questo passo non esiste",
  "put a sound in a procedure, and call that": "metti il suono in una procedura, e chiama quella",
  "it works only in a handler of a draw": "funziona solo nel gestore di una pescata",
  "this step needs a piece": "a questo passo serve un pezzo",
  'it only runs other steps; use Lua\'s own "if" and "for"':
    "serve solo a eseguire altri passi; usa «if» e «for» di Lua",
  "a sentence has at most %d gaps": "una frase ha al massimo {1} campi",
  "the gap %s needs a string or a number": "al campo {=1} serve una stringa o un numero",
  "addresses cannot be formatted": "gli indirizzi non si possono formattare",
  "only numbers and words have a text": "solo numeri e parole si possono convertire in testo",
  '"%s" must be a string of UTF-8': "«{=1}» deve essere una stringa UTF-8",
  '"%s" must be a number below a thousand million':
    "«{=1}» deve essere un numero minore di un miliardo",
  '"%s" is no cell, zone or piece': "«{=1}» non è una casella, una zona o un pezzo",
  'this game has no grid "%s"': "questo gioco non ha una griglia «{=1}»",
  "a plane has no list of cells": "un piano illimitato non ha un elenco di caselle",
};

/** A module's own translations. */
const translations = {
  'expected msgid "…"': 'qui serve msgid "…"',
  'expected msgstr "…"': 'qui serve msgstr "…"',
  'expected msgstr[%d] "…"': 'qui serve msgstr[{1}] "…"',
  "contexts are not used, since a text has one translation wherever it stands":
    "i contesti non si usano, perché un testo ha una sola traduzione ovunque si trovi",
  'a text stands between two plain " on one line; inside it write \\" and \\\\':
    'un testo sta tra due " semplici, su una sola riga; al suo interno scrivi \\" e \\\\',
  "this is not UTF-8; save the file in that encoding":
    "questo non è UTF-8; salva il file in quella codifica",
  "this msgid has no msgstr": "questo msgid non ha un msgstr",
  "the translation has %.60s, and its msgid has not":
    "la traduzione contiene {1}, ma il suo msgid no",
  "copy what stands in braces as it is": "copia così com’è ciò che sta tra graffe",
  "mend it by hand, or let modtool translate bring the file up to date":
    "correggi a mano, oppure aggiorna il file con «modtool translate»",
  'mend it by hand, or let modtool translate bring the file up to date; a line "# keep" above an entry keeps it':
    "correggi a mano, oppure aggiorna il file con «modtool translate»; una riga «# keep» sopra una voce la conserva",
  "line %ld has this text too": "questo testo è anche alla riga {1}",
  'the module has no text "%.60s"': "il modulo non contiene il testo «{1}»",
  "this translation is fuzzy, and so not used":
    "questa traduzione è da verificare, perciò non è usata",
  'look it over, and remove the line "#, fuzzy"': "controllala, e togli la riga «#, fuzzy»",
  "this has %d plural forms, and the header's nplurals says %d":
    "qui le forme del plurale sono {1}, ma nplurals nell’intestazione ne indica {2}",
  "the translation leaves out %.*s": "la traduzione tralascia {1}",
  '%d of %d texts has no translation; the first is "%.60s", in %s':
    "{1} testo su {2} non è tradotto: è «{3}», in {=4}",
  '%d of %d texts have no translation; the first is "%.60s", in %s':
    "{1} testi su {2} non sono tradotti; il primo è «{3}», in {=4}",
  "a sentence that is put together cannot be translated":
    "una frase composta a pezzi non si può tradurre",
  'write it out, with gaps: tr("{who} wins.", player(seat))':
    'scrivila per intero, con dei campi: tr("{who} vince.", player(seat))',
  "this sentence will not be translated": "questa frase non sarà tradotta",
  'write it as tr("…")': 'scrivila come tr("…")',
};

/** Printing. */
const printing = {
  "the picture in it is not printed: %s": "l’immagine che contiene non è stampata: {1}",
  "what set-up puts on the table is not printed: %s":
    "ciò che l’allestimento mette sul tavolo non è stampato: {1}",
  "no font here has these letters, so they print as boxes:%s. Install one that does, such as fonts-noto-core":
    "nessun font del server ha queste lettere, che perciò escono come quadratini:{=1}. Va installato un font che le abbia, come fonts-noto-core",
  "no font here has these letters, so they print as boxes:%s and more. Install one that does, such as fonts-noto-core":
    "nessun font del server ha queste lettere, che perciò escono come quadratini:{=1} e altre. Va installato un font che le abbia, come fonts-noto-core",
  "it cannot be printed: %s": "non si può stampare: {1}",
  "at this size it would take %d pages: print it smaller, with --scale":
    "a questa grandezza servirebbero {1} pagine: scegli una percentuale più bassa",
  "there is no PDF: %s": "il PDF non è stato creato: {1}",
  "the module has nothing to print": "il modulo non ha niente da stampare",
};

const WHOLE_NUMBERS = `number amount length coordinate offset digits faces seat-count grid-extent
  grid-number percentage`.split(/\s+/);

/** What libxml2 says of the values in a form and of common slips in the source, and Lua of an argument. */
export const libraries = {
  ...Object.fromEntries(
    WHOLE_NUMBERS.map((type) => [
      `'%s' is not a valid value of the atomic type '${type}'.`,
      "«{=1}» non è un numero intero ammesso",
    ]),
  ),
  "Element '%s': %s": "in <{=1}>: {2}",
  "Element '%s', attribute '%s': %s": "in <{=1}>, attributo «{=2}»: {3}",
  "The attribute '%s' is required but missing.": "manca l’attributo obbligatorio «{=1}»",
  "The attribute '%s' is not allowed.": "l’attributo «{=1}» non è ammesso",
  "This element is not expected.": "questo elemento non è ammesso qui",
  "This element is not expected. Expected is ( %s ).":
    "questo elemento non è ammesso qui; ci si aspetta {=1}",
  "This element is not expected. Expected is one of ( %s ).":
    "questo elemento non è ammesso qui; ci si aspetta uno tra {=1}",
  "Missing child element(s). Expected is ( %s ).": "manca un elemento al suo interno: {=1}",
  "Missing child element(s). Expected is one of ( %s ).":
    "manca un elemento al suo interno, uno tra {=1}",
  "Character content other than whitespace is not allowed because the content type is 'element-only'.":
    "può contenere solo altri elementi, non del testo",
  "Character content is not allowed, because the content type is empty.":
    "non può contenere del testo",
  "Element content is not allowed, because the content type is empty.":
    "non può contenere altri elementi",
  "'%s' is not a valid value of the atomic type '%s'.":
    "«{=1}» non è un valore valido per il tipo «{=2}»",
  "'%s' is not a valid value of the list type '%s'.":
    "«{=1}» non è un elenco valido per il tipo «{=2}»",
  "'%s' is not a valid value of the local atomic type.": "«{=1}» non è un valore valido",
  "'%s' is not a valid value of the local list type.": "«{=1}» non è un elenco valido",
  "[facet 'pattern'] The value '%s' is not accepted by the pattern '%s'.":
    "«{=1}» non ha la forma richiesta, che è {=2}",
  "[facet 'pattern'] The value '%s' is not accepted by the pattern '#[0-9A-Fa-f]{6}'.":
    "«{=1}» non è un colore; scrivilo come #3f78c9",
  "[facet 'pattern'] The value '%s' is not accepted by the pattern '[A-Za-z0-9][A-Za-z0-9_\\-]{0,63}'.":
    "«{=1}» non va bene; usa da 1 a 64 caratteri tra lettere senza accento, cifre, - e _, iniziando con una lettera o una cifra",
  "[facet 'pattern'] The value '%s' is not accepted by the pattern '[a-z][a-z0-9_\\-]{0,62}'.":
    "«{=1}» non va bene; usa da 1 a 63 caratteri tra minuscole senza accento, cifre, - e _, iniziando con una lettera",
  "[facet 'enumeration'] The value '%s' is not an element of the set {%s}.":
    "«{=1}» non è tra i valori ammessi, che sono {=2}",
  "[facet 'minInclusive'] The value '%s' is less than the minimum value allowed ('%s').":
    "{=1} è sotto il minimo, che è {=2}",
  "[facet 'maxInclusive'] The value '%s' is greater than the maximum value allowed ('%s').":
    "{=1} supera il massimo, che è {=2}",
  "[facet 'minLength'] The value '%s' has a length of '%d'; this underruns the allowed minimum length of '%d'.":
    "«{=1}» è troppo corto: la sua lunghezza è {2}, e la minima è {3}",
  "[facet 'maxLength'] The value '%s' has a length of '%d'; this exceeds the allowed maximum length of '%d'.":
    "«{=1}» è troppo lungo: ha {2} caratteri, e il massimo è {3}",
  "Opening and ending tag mismatch: %s line %d and %s":
    "<{=1}>, aperto alla riga {2}, è chiuso da </{=3}>",
  "Premature end of data in tag %s line %d":
    "il file finisce prima che si chiuda <{=1}>, aperto alla riga {2}",
  "Unescaped '<' not allowed in attributes values": "il valore di un attributo non può contenere <",
  "attributes construct error": "gli attributi sono scritti male; controlla spazi e virgolette",
  "error parsing attribute name": "qui serve il nome di un attributo, oppure la fine del tag",
  "Attribute %s redefined": "l’attributo «{=1}» compare due volte",
  "xmlParseEntityRef: no name": "qui c’è una & da sola",
  "StartTag: invalid element name": "dopo < serve il nome di un elemento",
  "bad argument #%d to '%s' (%s)": "argomento {1} di {=2} non valido ({3})",
};

export const modtool: Record<string, string> = {
  ...files,
  ...xml,
  ...names,
  ...lists,
  ...cutting,
  ...vassal,
  ...pieces,
  ...games,
  ...maps,
  ...handlers,
  ...steps,
  ...expressions,
  ...rules,
  ...translations,
  ...printing,
  ...libraries,
};
