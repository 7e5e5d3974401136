/* The twin tables on format 2, and the leaks that they must and must not find. */
#include "engine/selftest/twins.h"

#include <string.h>

#include "engine/play/step_table.h"
#include "tests/unit/support/tables.h"

#ifdef __SANITIZE_ADDRESS__
#define GAMES 16
#else
#define GAMES 30
#endif

static Verdict verdict_on(const Module *module, int games, Tampering *tamper)
{
    Verdict verdict = {.tamper = tamper};
    TestTable *model = open_table(module, "{}", 0);
    for (int seed = 1; seed <= games && verdict.leaks == 0; seed++)
        compare_twins(model->table, seed, &verdict);
    test_table_free(model);
    return verdict;
}

static int leaks_in(const Module *module, Tampering *tamper)
{
    Verdict verdict = verdict_on(module, 6, tamper);
    int leaks = verdict.leaks;
    verdict_free(&verdict);
    return leaks;
}

static void assert_played(const Verdict *verdict, const Handler *handler)
{
    json_t *name = json_sprintf("/%s", handler->id);
    if (!json_object_get(verdict->accepted, json_string_value(name)))
        fail_msg("the twins never used \"%s\"", handler->id);
    json_decref(name);
}

TEST(no_step_tells_a_secret)
{
    const Module *module = every_step_module();
    Buffer source = {0};
    buffer_add(&source, module->games->source->content.bytes, module->games->source->content.size);
    const StepKind *kind;
    for (int i = 0; (kind = step_kind_at(i)); i++) {
        json_t *open = json_sprintf("<%s ", kind->name), *bare = json_sprintf("<%s/>", kind->name),
               *closing = json_sprintf("</%s>", kind->name);
        if (!strstr(source.bytes, json_string_value(open)) &&
            !strstr(source.bytes, json_string_value(bare)) &&
            !strstr(source.bytes, json_string_value(closing)))
            fail_msg("tests/unit/every-step has no <%s>", kind->name);
        json_decref(open);
        json_decref(bare);
        json_decref(closing);
    }
    buffer_free(&source);

    Verdict verdict = verdict_on(module, GAMES, NULL);
    if (verdict.leaks)
        fail_msg("a leak, at %s", verdict.first_leak.bytes);
    assert_true(verdict.with_differences > verdict.stretches * 2 / 3);
    assert_non_null(json_object_get(verdict.accepted, "load"));
    assert_non_null(json_object_get(verdict.accepted, "clock"));
    assert_non_null(json_object_get(verdict.accepted, "measure"));
    FOR_HANDLERS (command, module->games->on[ON_COMMAND])
        assert_played(&verdict, command);
    for (int k = 0; k < module->kind_count; k++) {
        const Traits *traits = module->kinds[k].traits;
        for (int i = 0; traits && i < traits->count; i++)
            if (traits->all[i]->handler && traits->all[i]->handler->entry)
                assert_played(&verdict, traits->all[i]->handler);
    }
    verdict_free(&verdict);
}

/* Two blocks of one kind, so that no exchange of pieces can find anything. */
static const Module *module_with_blocks(const char *traits, const char *how, const char *more)
{
    json_t *system = json_sprintf("<piece id='block' face='plain.svg' back='plain.svg' width='40' "
                                  "height='40'><property name='hits' value='2'/>%s</piece>",
                                  traits),
           *game = json_sprintf(
               "<map id='m' x='400' y='400' width='800' height='800'/><track id='t' max='9'/>"
               "<on event='setup'><for-each-seat><place piece='block' to='m' x='50' "
               "y='100 * @seat-number' %s/></for-each-seat></on>%s",
               how, more);
    const Module *module =
        module_in_format_2(json_string_value(system), json_string_value(game), NULL);
    json_decref(system);
    json_decref(game);
    return module;
}

#define STANDING "owner='{@seat}' face='down'"

static const Piece *top_block(const Table *table)
{
    int top = zone_at(table, zone_named(table, "m"))->top;
    return piece_at(table, top == NO_PIECE ? 0 : top);
}

static void tell_hits(const Table *table, json_t *message)
{
    const char *hits = own_variable(table, (int)(top_block(table) - piece_at(table, 0)), "hits");
    json_object_set_new(message, "hits", json_string(hits ? hits : "2"));
}

static void tell_angle(const Table *table, json_t *message)
{
    json_object_set_new(message, "angle", json_integer(top_block(table)->angle));
}

static void tell_place(const Table *table, json_t *message)
{
    json_object_set_new(message, "x", json_integer(top_block(table)->x));
}

static void tell_in_refusals(const Table *table, json_t *message)
{
    if (json_object_get(message, "refused"))
        tell_hits(table, message);
}

static void tell_in_menus(const Table *table, json_t *message)
{
    tell_hits(table, json_is_array(message) ? json_array_get(message, 0) : NULL);
}

static void tell_in_history(const Table *table, json_t *message)
{
    if (json_object_get(message, "patches"))
        tell_hits(table, message);
}

TEST(each_planted_leak_is_caught)
{
    const Module *standing = module_with_blocks("", STANDING, ""),
                 *cloaked = module_with_blocks("", "cloaked='{@seat}'", "");
    assert_int_equal(leaks_in(standing, NULL) + leaks_in(cloaked, NULL), 0);
    Tampering *const leaks[] = {tell_hits, tell_angle, tell_in_refusals, tell_in_menus,
                                tell_in_history};
    for (size_t i = 0; i < COUNT_OF(leaks); i++)
        assert_true(leaks_in(standing, leaks[i]) > 0);
    assert_true(leaks_in(cloaked, tell_place) > 0);
}

#define BRANCH(test)                                                                               \
    "<on command='x'><if when='" test "'><set name='t' value='(t + 1) % 9'/></if></on>"

TEST(a_branch_on_a_secret_is_caught_unless_it_is_public)
{
    assert_true(leaks_in(module_with_blocks("", STANDING, BRANCH("sum(m, hits) % 2")), NULL) > 0);
    assert_true(leaks_in(module_with_blocks("", STANDING, BRANCH("sum(m, @angle) % 180")), NULL) >
                0);
    assert_int_equal(leaks_in(module_with_blocks("<label text='{public(sum(m, @angle))}'/>",
                                                 STANDING, BRANCH("public(sum(m, hits)) % 2")),
                              NULL),
                     0);
}

TEST(ids_that_look_like_other_words_raise_no_alarm)
{
    assert_int_equal(
        leaks_in(
            module_in_format_2(
                "<cards id='c' face='plain.svg' back='plain.svg'><card id='1'/><card id='pass'/>"
                "<card id='count'/><card id='playing'/><card id='draw'/></cards><die id='die'/>",
                "<deck id='draw' of='c'/><on event='setup'><place piece='die'/></on>", NULL),
            NULL),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_tells_a_secret),
        cmocka_unit_test(each_planted_leak_is_caught),
        cmocka_unit_test(a_branch_on_a_secret_is_caught_unless_it_is_public),
        cmocka_unit_test(ids_that_look_like_other_words_raise_no_alarm),
    };
    return RUN_TESTS(tests);
}
