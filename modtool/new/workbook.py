"""`python3 workbook.py FILE` prints the card list of an .xlsx workbook, for spreadsheet.c.

The answer is {"csv", "doubts"}, or {"refusal"}. A cell gives what it shows in the spreadsheet.
"""
import csv
import datetime
import decimal
import io
import json
import re
import signal
import sys
from typing import Any

SECONDS = 120
MAX_COLUMNS = 100
# In a number format: quoted or escaped text, padding, a currency, a colour, digits, anything else.
PART = re.compile(r'"[^"]*"|\\.|[_*].|\[\$[^]]*\]|\[[A-Za-z]\w*\]|[#0][#0,]*(?:\.[#0]*)?|.')

# openpyxl has no types of its own.
Book = Any
Sheet = Any
Cell = Any
Texts = dict[tuple[int, int], str]  # by row and column


class Refusal(Exception):
    pass


def plain(number: float) -> str:
    return format(decimal.Decimal(f"{number:.15g}"), "f")


def by_digits(number: float, digits: str) -> str:
    whole, _, fraction = digits.partition(".")
    step = decimal.Decimal(1).scaleb(-len(fraction))
    exact = decimal.Context(prec=400).create_decimal(plain(number))
    rounded = exact.quantize(step, decimal.ROUND_HALF_UP, decimal.Context(prec=400))
    left, _, right = format(rounded, ",f" if "," in whole else "f").partition(".")
    right = right.rstrip("0").ljust(fraction.count("0"), "0")
    return left.zfill(whole.count("0")) + ("." + right if right else "")


def by_format(number: float, code: str) -> str:
    """Fractions, exponents and conditions give the plain number."""
    sections = code.split(";")
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    parts = PART.findall(sections[index])
    if sum(part[0] in "#0" for part in parts) != 1 or {"[", "?", "/"} & set(parts):
        return plain(number)
    text = "-" if number < 0 and index == 0 else ""
    for part in parts:
        if part[0] in "#0":
            text += by_digits(abs(number) * 100 ** parts.count("%"), part)
        elif part.startswith("[$"):
            text += part[2:-1].partition("-")[0]
        elif part[0] in '"\\':
            text += part[1:].removesuffix('"')
        elif part[0] not in "_*[":
            text += part
    return text.strip()


def shown(cell: Cell) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, (int, float)):
        return by_format(value, cell.number_format)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    # A workbook spells a carriage return so.
    return "" if value is None else str(value).replace("_x000D_", "")


def filled_cells(sheet: Sheet) -> list[Cell]:
    """iter_rows() would make every cell up to the last one that has a colour."""
    return [cell for _, cell in sorted(sheet._cells.items()) if cell.value is not None]


def choose_sheet(book: Book, doubts: list[str]) -> Sheet:
    rows = {sheet: len({cell.row for cell in filled_cells(sheet)}) for sheet in book.worksheets}
    sheets = [sheet for sheet in book.worksheets if rows[sheet]]
    if not sheets:
        raise Refusal("it has no sheet with rows")
    chosen = max(sheets, key=lambda sheet: (sheet.sheet_state == "visible", rows[sheet]))
    others = ", ".join(f'"{sheet.title}"' for sheet in sheets if sheet is not chosen)
    if others:
        doubts.append(f'the cards are those of the sheet "{chosen.title}"; left out: {others:.200}')
    return chosen


def check_formulas(sheet: Sheet, as_written: Sheet) -> None:
    for cell in filled_cells(as_written):
        result = sheet[cell.coordinate]
        if cell.data_type == "f" and result.value is None and result.data_type == "n":
            raise Refusal(
                f"the formula in {cell.coordinate} was saved without its result; "
                "open the workbook in a spreadsheet, and save it again"
            )


def read_cells(sheet: Sheet, doubts: list[str]) -> Texts:
    cells: Texts = {}
    dated = set()
    for cell in filled_cells(sheet):
        if cell.column > MAX_COLUMNS:
            raise Refusal(f"a list has at most {MAX_COLUMNS} columns; empty {cell.coordinate}")
        text = cells[cell.row, cell.column] = shown(cell)
        if cell.is_date and cell.column not in dated:
            dated.add(cell.column)
            doubts.append(
                f'{cell.coordinate} is a date or time, and reads "{text}"; '
                "if you meant something else, format the column as text and type it again"
            )
    tall = sorted(
        (area.min_row, area.min_col, area.max_row, area.coord)
        for area in sheet.merged_cells.ranges
        if area.min_col == area.max_col and (area.min_row, area.min_col) in cells
    )
    used = {row for row, _ in cells}
    for top, column, bottom, _ in tall:
        cells.update({(row, column): cells[top, column] for row in used if top < row <= bottom})
    if tall:
        doubts.append(f"merged cells, such as {tall[0][3]}, give their value to each row's card")
    return cells


def as_csv(cells: Texts) -> str:
    """Blank rows stay, so that a line has the number of its row."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    used, width = {row for row, _ in cells}, max(column for _, column in cells)
    for row in range(1, max(used) + 1):
        writer.writerow(cells.get((row, column + 1), "") for column in range(width) if row in used)
    return text.getvalue()


def read_workbook(path: str) -> dict[str, object]:
    try:
        import openpyxl
    except ImportError:
        raise Refusal(
            "reading a workbook needs python3-openpyxl; install it, or save the sheet as CSV"
        )
    with open(path, "rb") as file:
        book = openpyxl.load_workbook(file, data_only=True, keep_links=False)
        as_written = openpyxl.load_workbook(file, keep_links=False)
    doubts: list[str] = []
    sheet = choose_sheet(book, doubts)
    check_formulas(sheet, as_written[sheet.title])
    return {"csv": as_csv(read_cells(sheet, doubts)), "doubts": doubts}


signal.alarm(SECONDS)
try:
    print(json.dumps(read_workbook(sys.argv[1])))
except Refusal as refusal:
    print(json.dumps({"refusal": str(refusal)}))
