/* What a script from a stranger can and cannot do. */
#include <string.h>

#include "engine/rules/referee.h"
#include "tests/unit/support/tables.h"

/* A table at which the move "try" runs `code`, which stands in line 2, and "pass" does nothing. */
static TestTable *table_trying(const char *code)
{
    Buffer script = {0};
    buffer_format(&script,
                  "local function try(position)\n%s\nend\n"
                  "return {moves = function() return {{name = 'try'}, {name = 'pass'}} end,"
                  "play = function(p, _, m) if m.name == 'try' then try(p) end end}",
                  code);
    TestTable *s = sit_down(module_with_rules("", script.bytes), "{}", 1);
    buffer_free(&script);
    return s;
}

static void assert_stopped(const char *code, const char *why)
{
    TestTable *s = table_trying(code);
    const char *reason = refused(s, "a", "{'action':'play','move':'try'}");
    assert_contains(reason, "rules.lua:2:");
    assert_contains(reason, why);
    act(s, "a", "{'action':'play','move':'pass'}");
    test_table_free(s);
}

static void assert_runs(const char *code)
{
    TestTable *s = table_trying(code);
    act(s, "a", "{'action':'play','move':'try'}");
    act(s, "b", "{'action':'play','move':'try'}");
    test_table_free(s);
}

TEST(an_error_is_refused_with_file_and_line_and_takes_back_the_move)
{
    assert_stopped("place('x', 'a1') return nothing.there", "nothing");
    assert_stopped("error({})", "without a message");
    assert_stopped("place('x', 'z9')", "\"z9\" is no cell");
    assert_stopped("place('dumy', 'a1')", "no piece \"dumy\"");
    assert_stopped("place('coin', 'a1') place('coin', 'a2')", "left in the box");
    assert_stopped("place('coin', 'a1', {side = 2})", "no side 2");
}

TEST(an_endless_loop_is_stopped)
{
    assert_stopped("while true do end", "");
    assert_stopped("while true do pcall(function() while true do end end) end", "");
    assert_stopped("local function f() return f() end f()", "");
    assert_stopped("local function f() return 1 + f() end f()", "");
}

TEST(a_memory_bomb_is_stopped)
{
    assert_stopped("local t = {} while true do t[#t + 1] = {1, 2, 3} end", "32 MB");
    assert_stopped("local t = {} while true do pcall(function() t[#t + 1] = {{}, {}} end) end", "");
    assert_stopped("local s = 'x' while true do s = s .. s end", "8 KB");
    assert_stopped("return ('x'):rep(1 << 40)", "8 KB");
    assert_stopped("for i = 1, 20000 do position.memo[i] = i end error('x')", "x");
}

TEST(a_runaway_pattern_is_stopped_before_it_runs)
{
    assert_stopped("return ('a'):rep(200):find(('a*'):rep(20) .. 'b')", "20 million steps");
    assert_stopped("return ('a'):rep(60):match(('a?'):rep(60) .. 'b')", "20 million steps");
    assert_stopped("return ('a'):rep(4000):gsub('.-.-.-b', '')", "20 million steps");
    assert_stopped("for _ in ('a'):rep(4000):gmatch('[%a]+%w+[^b]+b') do end", "20 million steps");
    assert_stopped("pcall(string.find, ('a'):rep(200), ('a*'):rep(20) .. 'b')", "20 million steps");
}

TEST(ordinary_patterns_run)
{
    assert_runs("local fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' "
                "assert(select(3, fen:match('(%S+) (%S+) (%S+) (%S+) (%d+) (%d+)')) == 'KQkq') "
                "assert(('f(a(b)c)'):match('%b()') == '(a(b)c)') "
                "assert(('x = 10'):gsub('%f[%d]%d', '2') == 'x = 20')");
}

TEST(work_that_lua_does_in_c_is_charged_too)
{
    assert_stopped("table.move({}, 1, 1 << 50, 2)", "20 million steps");
    assert_stopped("return (''):rep(1 << 50)", "20 million steps");
    assert_stopped("local t = {} while true do table.insert(t, 1, 0) end", "20 million steps");
    assert_stopped("local a, b = ('\\0'):rep(8000), ('\\0'):rep(8000) while a <= b do end", "");
}

TEST(nothing_reaches_outside_or_tells_an_address)
{
    assert_runs("assert(not (io or os or load or dofile or loadfile or require or debug or print "
                "or setmetatable or getmetatable or rawset or collectgarbage or coroutine or _G "
                "or math.random or string.dump or ('').dump)) assert(tostring({}) == 'table')");
    assert_stopped("return ('%p'):format('x')", "addresses");
    assert_stopped("return ('%s'):format({})", "only numbers and words");
}

TEST(nothing_but_the_memo_lasts)
{
    assert_runs("assert(not seen) seen = true");
    assert_stopped("string.seen = true", "userdata");
    assert_stopped("math.pi = 3", "userdata");
    assert_runs("local m = position.memo "
                "if position.turn == 1 then m.a = {1, 2.5, true, ['\"%\\255'] = '\\0}'} "
                "else assert(math.type(m.a[1]) == 'integer' and m.a[2] == 2.5 and m.a[3] == true "
                "and m.a['\"%\\255'] == '\\0}') end");
}

TEST(a_memo_past_its_limit_is_refused)
{
    static const char *const codes[] = {"for i = 1, 20000 do position.memo[i] = i end",
                                        "position.memo.self = position.memo",
                                        "position.memo.f = function() end"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        TestTable *s = table_trying(codes[i]);
        assert_contains(refused(s, "a", "{'action':'play','move':'try'}"), "rules.lua: the memo");
        test_table_free(s);
    }
}

TEST(iteration_and_sorting_have_one_order)
{
    assert_runs(
        "local t, s = {b = 1, a = 1, [10] = 1, [2] = 1, [true] = 1}, '' "
        "for k in pairs(t) do s = s .. tostring(k) end "
        "for k in next, t do s = s .. tostring(k) end assert(s == ('210trueab'):rep(2), s)");
    assert_runs(
        "local t = {'bb', 'c', 'aa', 'a', 'ab'} table.sort(t, function(a, b) return #a < #b end) "
        "assert(table.concat(t, ' ') == 'c a bb aa ab') "
        "table.sort(t) assert(table.concat(t, ' ') == 'a aa ab bb c')");
    assert_stopped("for _ in pairs({[{}] = 1}) do end", "no order");
}

TEST(check_names_the_line_of_a_syntax_error_and_takes_no_bytecode)
{
    static const char xml[] = "<module xmlns='urn:fogtable:module:1' id='m' version='1'><system/>"
                              "<game id='g'><seat id='a'/><rules script='r.lua'/></game></module>";
    Report report = {0};
    assert_null(module_of_files(&report, "module.xml", xml, "r.lua",
                                "\xEF\xBB\xBFlocal a\r\nif\r\nend", NULL));
    assert_contains(report.text.bytes, "m/r.lua:3: error: ");
    report_free(&report);
    assert_null(module_of_files(&report, "module.xml", xml, "r.lua", "\x1bLuaT", NULL));
    assert_contains(report.text.bytes, "m/r.lua:1: error: ");
    report_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_is_refused_with_file_and_line_and_takes_back_the_move),
        cmocka_unit_test(an_endless_loop_is_stopped),
        cmocka_unit_test(a_memory_bomb_is_stopped),
        cmocka_unit_test(a_runaway_pattern_is_stopped_before_it_runs),
        cmocka_unit_test(ordinary_patterns_run),
        cmocka_unit_test(work_that_lua_does_in_c_is_charged_too),
        cmocka_unit_test(nothing_reaches_outside_or_tells_an_address),
        cmocka_unit_test(nothing_but_the_memo_lasts),
        cmocka_unit_test(a_memo_past_its_limit_is_refused),
        cmocka_unit_test(iteration_and_sorting_have_one_order),
        cmocka_unit_test(check_names_the_line_of_a_syntax_error_and_takes_no_bytecode),
    };
    return RUN_TESTS(tests);
}
