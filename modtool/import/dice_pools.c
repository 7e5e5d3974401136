/* Dice buttons that ask for their dice, or sort, keep or count them. The rolls are gathered as
 * ",3,5,1," and then taken out one at a time. */
#include "modtool/import/table.h"

enum {
    MAX_NAMED_RESULTS = 20 /* $result1$ and $count1$ go up to this */
};

typedef struct Pool {
    xmlNode *button;
    const char *count, *sides, *rolls, *left, *die, *index, *last, *run, *head; /* for the work */
    const char *result, *total, *kept, *summary; /* what other components may read */
    const char *rule;                            /* "" if all dice are kept */
    int limit;
} Pool;

bool is_pool(Import *import, const xmlNode *button)
{
    const char *format = attribute(button, "reportFormat");
    return is_set(button, "prompt") || is_set(button, "keepDice") || is_set(button, "sortDice") ||
           strstr(format, "summary") || strstr(format, "$count") ||
           recall(import, "mentioned", "_keep") || recall(import, "mentioned", "_summary");
}

static const char *declared(Import *import, const char *stem, const char *ending)
{
    const char *name = text(import, "%s_%s", stem, ending);
    write_variable(import, name, "");
    return name;
}

#define SET(name, ...) set_result(import, name, text(import, __VA_ARGS__), NULL)

/* An answer is a number of dice, or such as 3d8 or 3d8+2. */
static void open_pool(Import *import, const Pool *pool, int count, int sides)
{
    xmlNode *button = pool->button;
    bool asks = is_set(button, "prompt");
    const char *bonus = numeral(import, number_of(attribute(button, "addToTotal"), 0));
    Command command = button_of(import, button, "text", "hotkey");
    command.ask = asks ? "How many dice? Or which, such as 3d8+2" : NULL;
    command.answer = asks ? numeral(import, count) : NULL;
    open_command(import, command);
    const char *first = "number(item(@answer, '[dD+-]', 0))",
               *second = "number(item(item(@answer, '[dD]', 1), '[+-]', 0))";
    if (asks && !is_set(button, "lockDice"))
        SET(pool->count, "if(%s < 1, %d, min(%s, %d))", first, count, first, MAX_DICE);
    else
        SET(pool->count, "%d", count);
    if (asks && !is_set(button, "lockSides"))
        SET(pool->sides, "if(%s < 1, %d, min(%s, 1000000))", second, sides, second);
    else
        SET(pool->sides, "%d", sides);
    if (asks && !is_set(button, "lockAdd"))
        SET(pool->total,
            "if(matches(@answer, '.*[+-].*'), number(item(@answer, '[+]', 1)) - "
            "number(item(@answer, '-', 1)), %s)",
            bonus);
    else
        SET(pool->total, "%s", bonus);
}

/* Sets `die` to the first of the rolls, or to the least, and takes it out of them. */
static void take_die(Import *import, const Pool *pool, bool is_sorted)
{
    SET(pool->die, "item(%s, ',', 1)", pool->rolls);
    if (is_sorted) {
        SET(pool->index, "1");
        open_tag(import, "repeat", "count", text(import, "%s - 1", pool->left));
        SET(pool->index, "%s + 1", pool->index);
        SET(pool->die, "min(%s, item(%s, ',', %s))", pool->die, pool->rolls, pool->index);
        close_tag(import, "repeat");
    }
    SET(pool->rolls, "substitute_first(%s, join(',', %s, ','), ',')", pool->rolls, pool->die);
    SET(pool->left, "%s - 1", pool->left);
}

static const char *test_of_keeping(Import *import, const Pool *pool)
{
    switch (*pool->rule) {
    case 'l':
        return text(import, "%s < %d", pool->left, pool->limit);
    case 's':
        return text(import, "%s < %d", variable(import, pool->kept), pool->limit);
    case '>':
    case '<':
        return text(import, "%s %c= %d", pool->die, *pool->rule, pool->limit);
    case '=':
        return text(import, "%s = %d", pool->die, pool->limit);
    default:
        return "true";
    }
}

static void keep_die(Import *import, const Pool *pool, const char *list)
{
    const char *kept = variable(import, pool->kept), *summary = variable(import, pool->summary);
    open_tag(import, "if", "when", test_of_keeping(import, pool));
    SET(list, "join(%s, if(%s = 0, '', ','), %s)", list, kept, pool->die);
    SET(pool->total, "%s + %s", variable(import, pool->total), pool->die);
    SET(pool->run, "if(%s > 0 and %s = %s, %s + 1, 1)", kept, pool->die, pool->last, pool->run);
    SET(pool->head, "if(%s > 1, %s, if(%s = 0, '', join(%s, ', ')))", pool->run, pool->head, kept,
        summary);
    SET(pool->summary, "join(%s, %s, ' x', %s)", pool->head, pool->die, pool->run);
    SET(pool->last, "%s", pool->die);
    SET(pool->kept, "%s + 1", kept);
    close_tag(import, "if");
}

static void report_pool(Import *import, const Pool *pool, const char *list, int plus)
{
    const char *result = variable(import, pool->result), *summary = variable(import, pool->summary);
    const char *const pairs[][2] = {
        {"name", quoted(import, label_of(pool->button))},
        {"result", result},
        {"summary", summary},
        {"numericalTotal", variable(import, pool->total)},
        {"keepCount", variable(import, pool->kept)},
        {"keepDice", numeral(import, pool->limit)},
        {"nDice", pool->count},
        {"nSides", pool->sides},
        {"plus", numeral(import, plus)},
    };
    List locals = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        add_local(import, &locals, pairs[i][0], pairs[i][1]);
    for (int i = 1; i <= MAX_NAMED_RESULTS; i++) {
        add_local(import, &locals, text(import, "result%d", i),
                  text(import, "item(%s, ',', %d)", list, i - 1));
        add_local(import, &locals, text(import, "count%d", i),
                  text(import, "number(item(item(join(' ', %s), ' %d x', 1), ',', 0))", summary,
                       i + plus));
    }
    const char *format = either(attribute(pool->button, "reportFormat"), "$name$ =");
    bool tells = strcasestr(format, "<img") == NULL &&
                 (strstr(format, "$result") || strstr(format, "$summary$") ||
                  strstr(format, "$count") || strstr(format, "$numericalTotal$"));
    write_roll_report(import, &locals, format, result, tells ? "" : result, NULL);
}

void write_pool(Import *import, xmlNode *button, int count, int sides)
{
    const char *name = label_of(button), *stem = hidden_name(import, "dice", name),
               *format = attribute(button, "reportFormat");
    Pool pool = {.button = button,
                 .rule = is_set(button, "keepDice") ? attribute(button, "keepOption") : "",
                 .limit = number_of(attribute(button, "keepCount"), 1)};
    const char **const work[] = {&pool.count, &pool.sides, &pool.rolls, &pool.left, &pool.die,
                                 &pool.index, &pool.last,  &pool.run,   &pool.head};
    for (size_t i = 0; i < COUNT_OF(work); i++)
        *work[i] = declared(import, stem, numeral(import, (int)i));
    pool.result = declared(import, name, "result");
    pool.total = declared(import, name, "total");
    pool.kept = declared(import, name, "keep");
    pool.summary = declared(import, name, "summary");
    const char *list = declared(import, stem, "list");
    int plus = number_of(attribute(button, "plus"), 0);
    bool is_sorted = is_set(button, "sortDice") || is_among(pool.rule, "l s") ||
                     strstr(format, "summary") || strstr(format, "$count") ||
                     recall(import, "mentioned", "_summary");

    open_pool(import, &pool, count, sides);
    SET(pool.rolls, "','");
    SET(list, "''");
    SET(pool.summary, "''");
    SET(pool.kept, "0");
    SET(pool.left, "%s", pool.count);
    open_tag(import, "repeat", "count", pool.count);
    SET(pool.rolls, "join(%s, random(%d, %s + %d), ',')", pool.rolls, 1 + plus, pool.sides, plus);
    close_tag(import, "repeat");
    open_tag(import, "repeat", "count", pool.count);
    take_die(import, &pool, is_sorted);
    keep_die(import, &pool, list);
    close_tag(import, "repeat");
    SET(pool.result, "%s", is_set(button, "reportTotal") ? variable(import, pool.total) : list);
    report_pool(import, &pool, list, plus);
    close_tag(import, "on");
    tally(import, "dice", false);
}
