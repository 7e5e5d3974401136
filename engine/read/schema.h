/* A module.xml, held against the schema of its format. */
#pragma once

#include "engine/base/xml.h"

#define FIRST_MODULE_NAMESPACE "urn:fogtable:module:1"
#define MODULE_NAMESPACE "urn:fogtable:module:2"

/* Whether the element is of format 1. */
bool is_first_format(const xmlNode *node);

/* Parses a module.xml and reports where it departs from its schema. It returns the document in
 * spite of such errors, so that the others can be found too. */
xmlDoc *xml_parse_module(const char *file, Bytes content, Report *report);
