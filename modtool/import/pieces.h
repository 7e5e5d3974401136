/* Pieces, prototypes and their traits. */
#pragma once

#include "modtool/import/formulas.h"

typedef struct Trait {
    const char *kind;
    List fields; /* the first is the kind */
    const char *state;
} Trait;

/* A piece or a prototype. */
typedef struct Definition {
    const char *id, *title, *place;
    List traits; /* outermost first */
    List all;    /* of a piece: with those of its prototypes in their places */
    const Picture *face, *icon;
    int width, height; /* of a prototype: those of the first piece that has it */
    bool is_card, is_from_save;
    enum {
        UNCHECKED,
        CHECKING,
        CHECKED
    } cycle;
} Definition;

typedef struct PieceSet {
    const char *id, *title;
    bool is_palette;
    List pieces;
} PieceSet;

/* definitions.c */

List parse_traits(Import *import, const char *type, const char *state);
const Trait *trait_of_kind(List traits, const char *kind);
/* Reads every prototype and slot. A slot's `_private` becomes its Definition. */
void read_definitions(Import *import);
Definition *define_piece(Import *import, List traits, const char *name, PieceSet *set);
PieceSet *set_named(Import *import, const char *title, bool is_palette);
/* The piece that a "place marker" or "replace" makes, or NULL. */
const Definition *marker_of(Import *import, const Trait *trait);

/* pieces.c */

void write_definitions(Import *import);

/* traits.c */

void write_traits(Import *import, const Definition *definition);
/* The names and values, in turn, of the properties in which a trait keeps its state. */
List state_of(Import *import, const Trait *trait);

typedef void Translation(Import *import, const Trait *trait, const Definition *owner);
#define F(index) field(trait->fields, index)

/* trait_layer.c */
Translation translate_layer;
/* The property that keeps its state, or NULL if it has none; and the one that gives its level. */
const char *layer_variable(Import *import, const Trait *trait);
const char *level_variable(Import *import, const Trait *trait);
List level_names_of(Import *import, const Trait *trait);
/* Rewrites the oldest form of a layer as the present one. */
void modernise_layer(Import *import, Trait *trait);

/* trait_hiding.c */
Translation translate_mask, translate_invisible;

/* trait_label.c */
Translation translate_label;
const char *label_variable(Import *import, const Trait *trait);

/* trait_button.c */
Translation translate_button;

/* trait_looks.c */
Translation translate_rotate, translate_moved, translate_border;
/* As all of its rotations together turn it. */
int angle_of(List traits);
/* A condition that holds on the maps which mark what has moved; NULL if none does. */
const char *on_marking_maps(Import *import);

/* trait_surroundings.c */
Translation translate_trail, translate_area;
bool shows_trail(Import *import, const Trait *trait);
/* The property that says whether it shows, or NULL if it always does. */
const char *area_variable(Import *import, const Trait *trait);

/* outlines.c */
Translation translate_shape;
/* The field `at` is the number of corners, which follow it. NULL if they enclose nothing. */
const char *points_of_polygon(Import *import, List fields, int at);

/* trait_forms.c */
Translation translate_sheet, translate_spreadsheet;
List state_of_sheet(Import *import, const Trait *trait);
List state_of_spreadsheet(Import *import, const Trait *trait);

/* trait_set_piece.c */
Translation translate_set_piece;
/* For a dynamic property. */
void write_limits(Import *import, const Trait *trait);

/* trait_locations.c */
Translation translate_locations;

/* attachments.c */
Translation translate_attachment;
void note_attachment(Import *import, const Trait *trait);

/* trait_properties.c */
Translation translate_marker, translate_message, translate_calculated, translate_dynamic,
    translate_set_global;

/* A property that commands change. */
typedef struct Target {
    const char *name; /* as a text */
    const char *now;  /* a formula for its value */
    List limits;      /* whether it is a number, the least, the most, and whether it wraps */
} Target;

/* The formula for the new value. Where the player is asked, that goes into `command`. */
const char *change_of(Import *import, const Target *target, const char *changer, Command *command);

/* trait_commands.c */
Translation translate_trigger, translate_report, translate_global_key, translate_hotkey,
    translate_restrict_commands, translate_restricted, translate_deselect;

/* trait_moves.c */
Translation translate_basic, translate_clone, translate_delete, translate_place, translate_return,
    translate_send, translate_shift, translate_pivot, translate_immobile;

/* trait_sound.c */
Translation translate_sound;
void write_sound(Import *import, const char *name, bool is_own);

/* mats.c */
Translation translate_mat, translate_cargo;
/* Within <make>: cargo that is made on a mat has that as its old mat too. */
void write_first_mat(Import *import, const Definition *made);

/* names.c */
void write_piece_name(Import *import, const Definition *piece);
/* From a label, a layer or a command of a piece that has no name. */
const char *title_for_nameless(Import *import, const Definition *piece);
