/* Tokens and coins. */
#include "engine/faces/assets.h"
#include "engine/read/reader.h"

enum {
    TOKEN_SIZE = 48
};

static Kind read_two_sides(Reader *reader, const xmlNode *node, Shape shape, const char *first,
                           const char *second)
{
    Kind kind = read_loose_piece(reader, node, shape, TOKEN_SIZE);
    SourceLine origin = source_line_of(reader, node);
    kind.sides = NEW(reader, const File *, 2);
    kind.sides[0] = use_picture(reader, origin, read_string(reader, node, first, NULL));
    kind.sides[1] = use_picture(reader, origin, read_string(reader, node, second, NULL));
    kind.side_count = kind.sides[1] ? 2 : 1;
    return kind;
}

static int bare_back(Reader *reader, const Kind *kind, const char *image)
{
    return back_index(reader, (Back){image, kind->width, kind->height, .bare = true});
}

static Kind read_token_pattern(Reader *reader, const xmlNode *node)
{
    Kind kind = read_two_sides(reader, node, SHAPE_TOKEN, "face", "reverse");
    const char *back = read_picture(reader, node, "back");
    int titles;
    kind.back = back ? bare_back(reader, &kind, back) : NONE;
    kind.side_titles = read_list(reader, node, "sides", &titles);
    kind.endless = read_flag(reader, node, "endless");
    kind.nests = read_flag(reader, node, "nests");
    return kind;
}

void read_token(Reader *reader, const xmlNode *node)
{
    add_kind(reader, source_line_of(reader, node), read_token_pattern(reader, node), 1);
}

void read_tokens(Reader *reader, const xmlNode *node)
{
    read_set(reader, node, read_token_pattern(reader, node));
}

/* All coins that tell the same on a side share the picture of the first, so that it is no clue. */
static void picture_side(Reader *reader, const xmlNode *node, Kind *coins, Kind *coin, int side)
{
    const Value *told = kind_property(coin, coin->tells[side]);
    if (!told) {
        fault(reader, node, "the coin \"%s\" has no \"%s\" to show", coin->id, coin->tells[side]);
        return;
    }
    const Kind *first = coins;
    for (const Value *other;
         !(other = kind_property(first, coin->tells[side])) || !values_equal(*other, *told);)
        first++;
    coin->side_backs[side] = first < coin
                                 ? first->side_backs[side]
                                 : bare_back(reader, coin, side_path(reader->arena, coin, side));
}

void read_coins(Reader *reader, const xmlNode *node)
{
    Module *module = reader->module;
    Kind pattern = read_two_sides(reader, node, SHAPE_COIN, "heads", "tails");
    pattern.tells[0] = read_string(reader, node, "heads-show", "");
    pattern.tells[1] = read_string(reader, node, "tails-show", "");
    int first = module->kind_count;
    read_set(reader, node, pattern);
    for (int k = first; k < module->kind_count && pattern.sides[0] && pattern.sides[1]; k++) {
        Kind *coins = module->kinds + first, *coin = module->kinds + k;
        coin->back =
            coin > coins ? coins->back : bare_back(reader, coin, blank_path(reader->arena, coin));
        picture_side(reader, node, coins, coin, 0);
        picture_side(reader, node, coins, coin, 1);
    }
}
