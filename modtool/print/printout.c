#include "modtool/print/printout.h"

#include <cairo-pdf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/selftest/opening.h"
#include "engine/table/table.h"
#include "modtool/modtool.h"

static const double POINTS_A_MM = 72 / 25.4, MARK_GAP = 0.5, MARK_LENGTH = 4, MAX_BLEED = 10;

void begin_page(Printout *printout)
{
    if (printout->pages++ > 0)
        cairo_show_page(printout->pen);
}

void begin_sheet(Printout *printout)
{
    if (printout->has_backs && printout->pages % 2)
        begin_page(printout);
    begin_page(printout);
}

void mark_cut(const Printout *printout, Area printed, double at, bool is_upright)
{
    cairo_t *pen = printout->pen;
    double near = is_upright ? printed.y : printed.x,
           far = near + (is_upright ? printed.height : printed.width);
    const double starts[] = {near - MARK_GAP - MARK_LENGTH, far + MARK_GAP};
    for (int i = 0; i < 2; i++) {
        cairo_move_to(pen, is_upright ? at : starts[i], is_upright ? starts[i] : at);
        cairo_rel_line_to(pen, is_upright ? 0 : MARK_LENGTH, is_upright ? MARK_LENGTH : 0);
    }
    cairo_set_source_rgb(pen, 0, 0, 0);
    cairo_set_line_width(pen, 0.15);
    cairo_stroke(pen);
}

double write_words(const Printout *printout, const char *markup, Area where, double points,
                   bool only_measure)
{
    cairo_t *pen = printout->pen;
    cairo_save(pen);
    cairo_translate(pen, where.x, where.y);
    cairo_scale(pen, 1 / POINTS_A_MM, 1 / POINTS_A_MM);
    PangoLayout *layout = layout_at(pen, points);
    pango_layout_set_width(layout, (int)(where.width * POINTS_A_MM * PANGO_SCALE));
    pango_layout_set_line_spacing(layout, 1.25F);
    pango_layout_set_markup(layout, markup, -1);
    note_letters(printout, pango_layout_get_text(layout));
    int height;
    pango_layout_get_size(layout, NULL, &height);
    cairo_set_source_rgb(pen, 0, 0, 0);
    cairo_move_to(pen, 0, 0);
    if (!only_measure)
        pango_cairo_show_layout(pen, layout);
    cairo_new_path(pen);
    g_object_unref(layout);
    cairo_restore(pen);
    return height / POINTS_A_MM / PANGO_SCALE;
}

static cairo_status_t add_bytes(void *file, const unsigned char *bytes, unsigned size)
{
    buffer_add(file, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool read_flags(const Call *call, Printout *printout)
{
    const char *paper = call->given['p'] ? call->given['p'] : "a4",
               *bleed = call->given['B'] ? call->given['B'] : "1";
    bool is_letter = strcasecmp(paper, "letter") == 0;
    char *rest;
    int percent = 100;
    if (!read_number_flag(call, 'Z', 5, 400, &percent))
        return false;
    *printout = (Printout){.width = is_letter ? 215.9 : 210,
                           .height = is_letter ? 279.4 : 297,
                           .bleed = strtod(bleed, &rest),
                           .units_a_mm = UNITS_A_MM * 100 / percent,
                           .has_backs = !call->given['N']};
    if (!is_letter && strcasecmp(paper, "a4") != 0)
        return wrong_call("--paper takes a4 or letter, not \"", paper);
    return (rest > bleed && !*rest && printout->bleed >= 0 && printout->bleed <= MAX_BLEED) ||
           wrong_call("--bleed takes millimetres from 0 to 10, not \"", bleed);
}

static void run_press(Printout *printout, Buffer *file)
{
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(
        add_bytes, file, printout->width * POINTS_A_MM, printout->height * POINTS_A_MM);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE,
                                   table_module(printout->table)->title);
    printout->pen = cairo_create(pdf);
    printout->letters = g_hash_table_new(NULL, NULL);
    cairo_scale(printout->pen, POINTS_A_MM, POINTS_A_MM);
    printout->started = table_like(printout->table, &(Secret){{0}});
    Refusal refusal;
    if (!seat_everyone(printout->started, &refusal))
        report_warning(printout->report, table_module(printout->table)->document, 0,
                       "what set-up puts on the table is not printed: %s", refusal.reason);
    print_pieces(printout);
    print_boards(printout);
    print_tracks(printout);
    print_set_up(printout);
    table_free(printout->started);
    print_procedures(printout);
    warn_of_missing_fonts(printout);
    g_hash_table_destroy(printout->letters);
    if (printout->pages > 0)
        cairo_show_page(printout->pen);
    cairo_status_t status = cairo_status(printout->pen);
    cairo_destroy(printout->pen);
    cairo_surface_finish(pdf);
    status = status ? status : cairo_surface_status(pdf);
    cairo_surface_destroy(pdf);
    if (status || printout->pages == 0)
        report_error(printout->report, table_module(printout->table)->document, 0,
                     "there is no PDF: %s",
                     status ? cairo_status_to_string(status) : "the module has nothing to print");
}

int run_print(const Call *call)
{
    Printout printout;
    if (!read_flags(call, &printout))
        return EXIT_WRONG_CALL;
    Module *module = open_subject(call);
    if (!module)
        return EXIT_BAD_INPUT;
    Refusal refusal;
    Report report = {0};
    Buffer file = {0};
    Table *table = table_new(module, call->game, call->options, &(Secret){{0}}, &refusal);
    printout.table = table;
    printout.report = &report;
    if (table)
        run_press(&printout, &file);
    else
        report_error(&report, call->subject, 0, "%s", refusal.reason);
    int status = finish_report(&report);
    if (status == EXIT_DONE)
        status = write_output(call->output, buffer_bytes(&file));
    buffer_free(&file);
    table_free(table);
    module_free(module);
    return status;
}
