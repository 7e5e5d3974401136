/* <ask> and <choice>. */
#include "engine/read/reader.h"

static void read_question_options(Reader *reader, const xmlNode *node, Question *question,
                                  int available)
{
    QuestionOption *options = NEW(reader, QuestionOption, count_children(node, "option"));
    question->options = options;
    FOR_CHILDREN (child, node) {
        QuestionOption option = {read_string(reader, child, "id", ""), read_title(reader, child),
                                 read_condition(reader, child, "when", available)};
        for (int i = 0; i < question->option_count; i++)
            if (same(options[i].id, option.id))
                fault(reader, child, "there are two options called \"%s\"", option.id);
        json_object_set_new(reader->answers, option.id, json_true());
        options[question->option_count++] = option;
    }
}

static void check_question(Reader *reader, const xmlNode *node, const Question *question)
{
    static const struct {
        const char *attribute;
        unsigned types;
    } uses[] = {
        {"min", 1 << ASKS_NUMBER},
        {"max", 1 << ASKS_NUMBER},
        {"choices", 1 << ASKS_TEXT},
        {"from", 1 << ASKS_PIECE},
        {"pieces", 1 << ASKS_PIECE},
        {"map", 1 << ASKS_REGION | 1 << ASKS_PLACE},
        {"zones", 1 << ASKS_ZONE},
        {"where", ~(1U << ASKS_NUMBER | 1U << ASKS_TEXT | 1U << ASKS_CHOICE)},
    };
    const char *type = question_type_names[question->type];
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        if (read_string(reader, node, uses[i].attribute, NULL) &&
            !(uses[i].types >> question->type & 1))
            fault(reader, node, "a question for a %s takes no \"%s\"", type, uses[i].attribute);
    if ((question->type == ASKS_CHOICE) != (question->option_count > 0))
        fault(reader, node, "a question for a choice has <option>s, and no other has");
    if (question->type == ASKS_ZONE && question->zone_count == 0)
        fault(reader, node, "a question for a zone must list its zones");
}

static Question read_question(Reader *reader, const xmlNode *node, int available)
{
    Question question = {
        .id = read_string(reader, node, "id", "answer"),
        .type = (QuestionType)read_word(reader, node, "type", question_type_names,
                                        find_child(node, "option") ? ASKS_CHOICE : ASKS_TEXT),
        .title = read_sentence(reader, node, "title", available),
        .initial = read_id(reader, node, "default", NAMES_ANYTHING, available, NULL),
        .min = read_number(reader, node, "min", available),
        .max = read_number(reader, node, "max", available),
        .choices = read_id(reader, node, "choices", NAMES_ANYTHING, available, NULL),
        .map = read_id(reader, node, "map", NAMES_MAP, available, NULL),
        .from = {REFERS_BY_ID, .id = read_id(reader, node, "from", NAMES_ZONE, available, NULL)},
    };
    question.name = name_of_text(question.id);
    question.property = read_verbatim(reader, node, "name");
    if (question.property && (!(available & HAS_CARD) || question.initial))
        fault(reader, node, "a question with a name needs a piece at hand, and takes no default");
    if (question.property) {
        Step *set = NEW(reader, Step, 1);
        set->of = HOLDER_PIECE;
        set->name = read_id(reader, node, "name", NAMES_VARIABLE, available, set);
        if (set->name)
            note_setting(reader, set);
    }
    question.from.how = question.from.id ? REFERS_BY_ID : REFERS_NOWHERE;
    reader->available = available;
    question.zones = read_zones(reader, node, &question.zone_count);
    if (question.type == ASKS_PIECE)
        question.pieces = read_selection(reader, node, "pieces");
    else
        question.where = read_condition(reader, node, "where", available | HAS_LOCATION);
    read_question_options(reader, node, &question, available);
    check_question(reader, node, &question);
    if (read_string(reader, node, "id", NULL))
        json_object_set_new(reader->questions, question.id, json_true());
    return question;
}

void read_questions(Reader *reader, const xmlNode *node, Handler *handler, int available)
{
    int count = count_children(node, "ask");
    if (count == 0)
        return;
    handler->form_columns = read_int(reader, node, "form", 0);
    if (count > (handler->form_columns ? MAX_FIELDS : MAX_QUESTIONS) ||
        !(handler->trigger == ON_COMMAND || handler->entry)) {
        fault(reader, node,
              "only a command, or a key with a title, asks; and at most %d questions, or %d in a "
              "form",
              MAX_QUESTIONS, MAX_FIELDS);
        return;
    }
    Question *questions = NEW(reader, Question, count);
    handler->questions = questions;
    FOR_CHILDREN (child, node) {
        if (!is_element(child, "ask"))
            continue;
        Question question = read_question(reader, child, available);
        if (handler->form_columns && question.type > ASKS_CHOICE)
            fault(reader, child, "a form asks only for texts, numbers and choices");
        for (int i = 0; i < handler->question_count; i++)
            if (questions[i].name == question.name)
                fault(reader, child, "each question of a handler needs an id of its own");
        questions[handler->question_count++] = question;
    }
}

static void read_ballot(Reader *reader, const xmlNode *node, Ballot *ballot)
{
    const xmlNode *ask = find_child(node, "ask");
    *ballot = (Ballot){
        .id = read_string(reader, node, "id", ""),
        .title = read_title(reader, node),
        .to = {REFERS_BY_ID, .id = read_id(reader, node, "to", NAMES_ZONE, HAS_PLAY, NULL)},
        .facing = (Facing)read_word(reader, node, "face", facing_names, FACING_AS_IS),
        .is_anonymous = read_flag(reader, node, "anonymous"),
    };
    ballot->to.how = ballot->to.id ? REFERS_BY_ID : REFERS_NOWHERE;
    if (ask)
        ballot->question = read_question(reader, ask, HAS_PLAY);
    if (ballot->question.type != ASKS_PIECE && (ballot->to.id || ballot->facing))
        fault(reader, node, "only the choice of a piece takes \"to\" and \"face\"");
    if (ballot->question.type == ASKS_PIECE && ballot->is_anonymous)
        fault(reader, node,
              "to keep chosen cards anonymous, send them to a face-down pile and shuffle it");
    read_handlers(reader, node, NONE, 0);
}

void read_ballots(Reader *reader, const xmlNode *game)
{
    Game *own = reader->game;
    own->ballots = NEW(reader, Ballot, count_children(game, "choice"));
    FOR_CHILDREN (child, game) {
        if (!is_element(child, "choice"))
            continue;
        Ballot *ballot = &own->ballots[own->ballot_count++];
        read_ballot(reader, child, ballot);
        for (const Ballot *other = own->ballots; other < ballot; other++)
            if (same(other->id, ballot->id))
                fault(reader, child, "there are two choices called \"%s\"", ballot->id);
    }
}
