#include "modtool/commands.h"

#include <string.h>

#include "engine/base/words.h"

const Subcommand subcommands[] = {
    {"new", "DIR", "make a working module to start from", "tfRCnbL", run_new,
     "new my-game\nnew my-game --template dummy --from cards.csv\nnew my-game --from scans/\n"
     "new my-game --from sheet.png --rows 7 --columns 10 --back back.png"},
    {"sort", "FILES", "propose what each file of a folder is: a card, a back, a counter or a board",
     "T", run_sort, "sort scans > plan.json"},
    {"cut", "FILES --plan FILE -o DIR", "add those files to a module, as such a plan says", "Po",
     run_cut, "cut scans --plan plan.json -o my-game"},
    {"fog", "DIR", "add a variant to a deck, as an option in the lobby", "gdVk", run_fog,
     "fog my-game --deck draw --variant dummy\nfog my-game --deck draw --variant remove --count "
     "12"},
    {"import", "GAME.vmod -o DIR", "turn a VASSAL module into a folder", "owW", run_import,
     "import game.vmod -o my-game\nimport game.vmod --with more.vmdx --save turn-3.vsav -o "
     "my-game"},
    {"upgrade", "DIR", "rewrite a module of format 1 in format 2", "", run_upgrade,
     "upgrade my-game"},
    {"translate", "DIR", "write its texts into a .po file, or bring those that it has up to date",
     "L", run_translate, "translate my-game --language it\ntranslate my-game"},
    {"serve", "DIR", "edit and try a module in the browser", "l", run_serve, "serve my-game"},
    {"check", "MODULE", "report every error, with file and line", "gsx", run_check,
     "check my-game\ncheck my-game --game solo --set players=1"},
    {"test", "MODULE", "run its scenarios, and play it at random to find faults and leaks", "gsrO",
     run_test, "test my-game\ntest my-game --runs 100"},
    {"pack", "DIR -o FILE", "make a .fogmod", "o", run_pack, "pack my-game -o my-game.fogmod"},
    {"unpack", "FILE -o DIR", "turn a .fogmod back into a folder", "o", run_unpack,
     "unpack my-game.fogmod -o my-game"},
    {"print", "MODULE -o FILE", "make a PDF to print and play", "ogspBZN", run_print,
     "print my-game -o my-game.pdf\nprint my-game -o my-game.pdf --paper letter --bleed 3"},
    {"inspect", "MODULE", "list the games, seats, options and decks", "gsj", run_inspect,
     "inspect my-game.fogmod --json"},
    {"shuffle", "MODULE", "print a deck as set-up leaves it, top first", "gdsrS", run_shuffle,
     "shuffle my-game --runs 3 --seed 1"},
    {"odds", "MODULE", "how long a deck lasts, and what stays unseen", "gdscrSajv", run_odds,
     "odds my-game --compare fog=none --compare fog=dummy --svg odds.svg"},
    {"play", "MODULE", "play moves by the rules, and say how the game stands", "gsmSj", run_play,
     "play my-game --moves \"b2 a1 c3\""},
    {"perft", "MODULE --depth N", "count the sequences of N legal moves", "gsmDS", run_perft,
     "perft my-game --depth 3"},
    {"diff", "A B", "compare two games and systems, each MODULE[:GAME][:KEY=VALUE,...]", "2gsj",
     run_diff, "diff my-game my-game:fog=none\ndiff old.fogmod:solo my-game:solo"},
    {"audit", "FILE.fogsave", "recompute every shuffle and roll of a game", "w", run_audit,
     "audit game.fogsave\naudit light.fogsave --with game.fogmod"},
    {"completion", "SHELL", "print the completion script for bash, zsh or fish", "", run_completion,
     "completion bash > ~/.local/share/bash-completion/completions/modtool"},
    {"manual", "", "print the manual page, in roff", "0", run_manual, "manual | man -l -"},
    {0},
};

const Flag flags[] = {
    {'o', "output", "FILE", "what to write (also -o)"},
    {'t', "template", "T",
     "cards (the default), dummy, point-to-point, hex, blocks, deck-builder, hidden-roles, "
     "tricks, abstract, system or blank"},
    {'f', "from", "PATH",
     "your cards: a CSV or .xlsx list, a folder of pictures, or one sheet of them"},
    {'R', "rows", "N", "of cards on the sheet"},
    {'C', "columns", "N", "of cards on the sheet"},
    {'n', "cards", "N", "how many of the sheet's places hold a card; by default all"},
    {'b', "back", "FILE", "the picture on the back of the cards"},
    {'T', "thumbnails", NULL, "add a small picture of each"},
    {'P', "plan", "FILE", "what \"modtool sort\" has printed, corrected"},
    {'V', "variant", "V", "dummy (the default), remove, piles or last-n"},
    {'k', "count", "N", "how many cards are removed or lie under the last, or how many piles"},
    {'w', "with", "FILE",
     "a VASSAL extension to import too (may repeat), or the module that a save leaves out"},
    {'W', "save", "FILE", "a saved VASSAL game, which becomes the first scenario"},
    {'L', "language", "CODE", "of a new module's words, or of a translation, such as it or pt_BR"},
    {'l', "listen", "HOST:PORT", "where to serve; by default 127.0.0.1:8090"},
    {'g', "game", "ID", "the game; by default the module's first, or for check and test all"},
    {'d', "deck", "ID", "the deck; by default the game's first"},
    {'s', "set", "KEY=VALUE", "set an option; may repeat"},
    {'c', "compare", "KEY=VALUE,...", "add a column with these options too; may repeat"},
    {'m', "moves", "\"M1 M2...\"", "moves in the game's notation, or as SEAT:MOVE"},
    {'D', "depth", "N", "how many moves deep"},
    {'r', "runs", "N", "how many games"},
    {'S', "seed", "S", "the same seed gives the same games"},
    {'a', "sample", NULL, "play games even where the answer could be exact"},
    {'O', "scenarios-only", NULL, "leave out the random play"},
    {'x', "strict", NULL, "fail on warnings too"},
    {'p', "paper", "SIZE", "a4 (the default) or letter"},
    {'B', "bleed", "MM", "how far pictures reach past the cut; by default 1"},
    {'Z', "scale", "PERCENT", "of the true size of pieces and boards; by default 100"},
    {'N', "no-backs", NULL, "fronts only, for printing on one side"},
    {'j', "json", NULL, "print JSON"},
    {'v', "svg", "FILE", "write a chart too"},
    {'h', "help", NULL, "print this"},
    {0},
};

_Static_assert(sizeof flags / sizeof *flags <= MAX_FLAGS, "MAX_FLAGS is too small");

const Subcommand *subcommand_named(const char *name)
{
    for (const Subcommand *subcommand = subcommands; subcommand->name; subcommand++)
        if (same(subcommand->name, name))
            return subcommand;
    return NULL;
}

bool takes_flag(const Subcommand *subcommand, const Flag *flag)
{
    return strchr(subcommand->flags, flag->letter) || flag->letter == 'h';
}
