#include "modtool/import/import.h"

enum {
    PLACES_SHOWN = 40
};

typedef struct Remark {
    Verdict verdict;
    const char *what;
    int count;
    List places;
} Remark;

typedef struct Tally {
    const char *kind;
    bool is_trait;
    int counts[VERDICTS];
} Tally;

static const char translated[] =
    "BooleanPreference IntegerPreference DoublePreference StringPreference TextPreference "
    "EnumPreference ChessClockControl ChessClock DeckSortKeyCommand "
    "ObliqueHexGridNumbering ZoneProperty ScenarioPropertiesOptionTab BooleanScenarioProperty "
    "ListScenarioProperty NumberScenarioProperty StringScenarioProperty "
    "LOS_Thread HidePiecesButton LayerControl MapShader ZoneHighlight SelectionHighlighter "
    "Inventory MoveCameraButton PieceRecenterer TextSaver "
    "Map PrivateMap PlayerHand WidgetMap MapWidget BoardPicker Board setup HexGrid SquareGrid "
    "RegionGrid Region "
    "ZonedGrid Zone HexGridNumbering SquareGridNumbering SetupStack DrawPile CardSlot PieceSlot "
    "PieceWindow ListWidget PanelWidget TabWidget BoxWidget ChartWindow Chart HtmlChart "
    "PrototypesContainer PrototypeDefinition PlayerRoster entry GlobalProperties GlobalProperty "
    "GlobalTranslatableMessages GlobalTranslatableMessage DiceButton SpecialDiceButton SpecialDie "
    "SpecialDieFace GlobalKeyCommand MassKeyCommand DeckGlobalKeyCommand DeckSendKeyCommand "
    "StartupGlobalKeyCommand "
    "DoActionButton MultiActionButton ToolbarMenu TurnTracker CounterTurnLevel ListTurnLevel "
    "TurnGlobalHotkey PredefinedSetup Documentation HelpFile BrowserHelpFile AboutScreen "
    "BrowserPDFFile Translation DeckSaveKeyCommand DeckLoadKeyCommand "
    "LayeredPieceCollection ChangePropertyButton RandomTextButton";

/* What every table has anyway, or what holds nothing by itself. */
static const char built_in[] =
    "NotesWindow "
    "BasicCommandEncoder Chatter KeyNamer GlobalOptions option Language ForwardToChatter "
    "ForwardToKeyBuffer KeyBufferer MapCenterer MenuDisplayer PieceMover Scroller StackExpander "
    "StackMetrics HandMetrics Zoomer GlobalMap CounterDetailViewer HighlightLastMoved Flare "
    "SelectionHighlighters ZonedGridHighlighter ImageSaver GamePieceImageDefinitions ColorManager "
    "FontManager FontStyle GamePieceLayoutsContainer GamePieceLayout GamePieceImage ColorSwatch";

void remark(Import *import, Verdict verdict, const char *what)
{
    if (verdict > import->verdict)
        import->verdict = verdict;
    if (import->is_quiet)
        return;
    Remark *found = recall(import, "remark", what);
    if (!found) {
        *(found = NEW(import, Remark)) = (Remark){.verdict = verdict, .what = what};
        remember(import, "remark", what, found);
        list_add(import, &import->remarks, found);
    }
    found->count++;
    const char *place = either(import->place, "the module");
    if (!same(field(found->places, found->places.count - 1), place))
        list_add(import, &found->places, place);
}

void remark_on_file(Import *import, const char *file, Verdict verdict, const char *what)
{
    const char *place = import->place;
    Verdict before = import->verdict;
    bool is_quiet = import->is_quiet;
    import->place = file;
    import->is_quiet = false;
    remark(import, verdict, what);
    import->place = place;
    import->verdict = before;
    import->is_quiet = is_quiet;
}

void remark_on_missing(Import *import, const char *what, const char *name)
{
    const char *place = import->place;
    import->place = text(import, "%s: `%s`", place, name);
    remark(import, IMPORTED, what);
    import->place = place;
}

void tally(Import *import, const char *kind, bool is_trait)
{
    Tally *found = recall(import, "tally", kind);
    if (!found) {
        *(found = NEW(import, Tally)) = (Tally){.kind = kind, .is_trait = is_trait};
        remember(import, "tally", kind, found);
        list_add(import, &import->tallies, found);
    }
    found->counts[is_trait ? import->verdict : IMPORTED]++;
}

void account_for_components(Import *import)
{
    List all = find_all(import, import->root, NULL);
    EACH (xmlNode, node, all) {
        const char *name = class_of(node), *java = (const char *)node->name;
        bool is_custom = !starts_with(java, "VASSAL.") && !is_among(java, "setup entry option");
        if (!is_custom &&
            (is_among(name, translated) || is_among(name, built_in) || ends_with(name, "Folder")))
            continue;
        import->place = path_of(import, node, " / ");
        if (is_custom)
            remark(import, LEFT_OUT, text(import, "Custom Java class `%s`", java));
        else
            remark(import, LEFT_OUT, text(import, "Component `%s`", name));
    }
}

static int add_remarks(Import *import, Verdict verdict, bool of_java, const char *heading,
                       Buffer *page)
{
    int total = 0;
    EACH (Remark, item, import->remarks) {
        if (item->verdict != verdict || starts_with(item->what, "Custom Java") != of_java)
            continue;
        if (total == 0)
            buffer_format(page, "\n## %s\n\n", heading);
        total += item->count;
        buffer_format(page, "- %s (%d)\n", item->what, item->count);
        for (int i = 0; i < item->places.count && i < PLACES_SHOWN; i++)
            buffer_format(page, "  - %s\n", field(item->places, i));
        if (item->places.count > PLACES_SHOWN)
            buffer_format(page, "  - and %d more places\n", item->places.count - PLACES_SHOWN);
    }
    return total;
}

static void add_public_places(Import *import, Buffer *page)
{
    if (import->public_places.count > 0)
        buffer_add_string(page, "\n## Shown to everyone\n\n"
                                "VASSAL shows everyone a count or a sum over hidden pieces, and "
                                "the private map that a piece came from.\n"
                                "So these lines of module.xml say `public(…)`. Take that out where "
                                "it should be a secret.\n\n"
                                "| In | Lines |\n|---|---|\n");
    EACH (PublicPlace, place, import->public_places) {
        buffer_format(page, "| %s |", place->owner);
        for (int i = 0; i < place->lines.count; i++)
            buffer_format(page, "%s %s", i > 0 ? "," : "", field(place->lines, i));
        buffer_add_string(page, " |\n");
    }
}

void write_account(Import *import, const char *title, Buffer *page, Buffer *summary)
{
    buffer_format(page,
                  "# Import of %s\n\nImporting again replaces this file, module.xml and the files "
                  "that it names.\n\n"
                  "## Imported\n\n| | Count |\n|---|--:|\n",
                  title);
    const char *counts = NULL;
    EACH (Tally, item, import->tallies) {
        if (item->is_trait)
            continue;
        buffer_format(page, "| %s | %d |\n", item->kind, item->counts[IMPORTED]);
        counts =
            joined(import, counts, ", ", text(import, "%s %d", item->kind, item->counts[IMPORTED]));
    }
    buffer_add_string(page,
                      "\nTraits are counted as written, so those of a prototype count once.\n\n"
                      "| Trait | Translated | Approximated | Left out |\n|---|--:|--:|--:|\n");
    int totals[VERDICTS] = {0};
    EACH (Tally, item, import->tallies) {
        if (!item->is_trait)
            continue;
        buffer_format(page, "| %s | %d | %d | %d |\n", item->kind, item->counts[0], item->counts[1],
                      item->counts[2]);
        for (int i = 0; i < VERDICTS; i++)
            totals[i] += item->counts[i];
    }
    buffer_format(page, "| All | %d | %d | %d |\n", totals[0], totals[1], totals[2]);
    int java = add_remarks(import, LEFT_OUT, true, "Custom Java, which never runs", page);
    int left_out = add_remarks(import, LEFT_OUT, false, "Left out", page);
    int approximated = add_remarks(import, APPROXIMATED, false, "Approximated", page);
    add_remarks(import, IMPORTED, false, "Faults of the module, which do nothing in VASSAL either",
                page);
    add_public_places(import, page);
    buffer_format(
        summary,
        "%s: %s\ntraits: %d translated, %d approximated, %d left out\n"
        "in all: %d approximated, %d left out, and %d uses of custom Java, which never runs\n",
        title, either(counts, "nothing"), totals[0], totals[1], totals[2], approximated, left_out,
        java);
}
