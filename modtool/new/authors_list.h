/* An author's card list on its way into a draft. */
#pragma once

#include "engine/read/card_list.h"
#include "modtool/new/draft.h"

typedef struct AuthorsList {
    Draft *draft; /* which takes the warnings */
    const char *path;
    Buffer text; /* what the module will have */
    CardList cards;
    int title, copies; /* columns, or NONE */
} AuthorsList;

/* list_columns.c */

/* Reads the file, and finds its headings, titles and counts. False after reporting an error. */
bool authors_list_read(AuthorsList *list);

/* list_pictures.c */

bool names_pictures(const AuthorsList *list, int column);
/* Adds the column's pictures to the draft. A path that no module may have is changed in the text.
 */
void bring_pictures(AuthorsList *list, int column);
