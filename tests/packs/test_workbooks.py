import datetime
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

ROWS = [["cat", "gato"], ["bird", "pájaro"], ["spider", "araña"], ["lion", "león"]]


@pytest.fixture
def workbook(tmp_path):
    def workbook(formats=(), **sheets):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
            for row in rows:
                sheet.append(row)
            for cell, style in formats:
                sheet[cell].number_format = style
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return workbook


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in data for data in members.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data.replace(old, new))


def test_the_first_visible_sheet_with_enough_sets_is_read(check, workbook):
    table = [[None, "Animals"], [], [None, "English", "Spanish"], *([None, *row] for row in ROWS)]
    result = check(workbook(Hidden=[["a"], ["b"], ["c"], ["d"]], Notes=[["Read me"]], Animals=table))
    assert result.sets == ROWS
    assert "“Notes”" in result.said


def test_numbers_read_as_they_are_shown(check, workbook):
    rows = [[7.0, "a"], [0.1 + 0.2, "b"], [0.5, "c"], [1.25, "d"], [True, "e"], [2.5, "f"]]
    result = check(workbook([("A3", "0%"), ("A4", "# ?/?"), ("A6", '"$"0.00')], Sums=rows))
    assert [name for name, _ in result.sets] == ["7", "0.3", "50%", "1 1/4", "TRUE", "$2.50"]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (1 / 3, "0.00", "0.33"),
        (0.5, "0.00", "0.50"),
        (2.5, "0", "3"),
        (7.0, "0.0", "7.0"),
        (1 / 3, "0%", "33%"),
        (25000, "#,##0", "25,000"),
        (0.5, "# ?/8", "4/8"),
        (1.25, "?/?", "5/4"),
        (2, "# ?/?", "2"),
        (-1.5, "#\\ ??/??", "-1 1/2"),
        (datetime.time(3, 30), "h:mm", "3:30"),
        (datetime.time(12, 5), "h:mm AM/PM", "12:05 PM"),
    ],
)
def test_a_cell_reads_as_its_format_shows_it(check, workbook, value, style, shown):
    assert check(workbook([("B5", style)], Sums=[*ROWS, ["dog", value]])).sets[4] == ["dog", shown]


def test_a_bold_first_row_and_hidden_rows_get_remarks(check, workbook):
    path = workbook(Animals=[["beast", "bestia"], *ROWS])
    assert check(path).said == ""
    book = openpyxl.load_workbook(path)
    sheet = book["Animals"]
    sheet["A1"].font = sheet["B1"].font = Font(bold=True)
    sheet.row_dimensions[3].hidden = True
    book.save(path)
    result = check(path)
    assert result.sets == [["beast", "bestia"], *ROWS]
    assert "header: “beast, bestia”" in result.said
    assert "hidden rows" in result.said


def test_a_formula_gives_its_saved_value(check, workbook):
    path = workbook(Sums=[*ROWS, ["=3+4", "seven"]])
    rewrite(path, b"</f>", b"</f><v>7</v>")
    assert check(path).sets == [*ROWS, ["7", "seven"]]


def test_dates_errors_and_formulas_with_no_value_are_named(check, workbook):
    rows = [*ROWS, ["=3+4", "seven"], ["half", datetime.datetime(2026, 1, 2)], ["oops", "#N/A"]]
    result = check(workbook([("C1", "0.00"), ("B6", "mm-dd-yy")], Sums=rows))
    assert result.sets == [*ROWS, ["half", "2026-01-02"], ["oops"]]
    assert [cell for cell in ("A5", "B6", "B7", "C1") if cell in result.said] == ["A5", "B6", "B7"]


def test_a_wrongly_stated_size_hides_no_rows(check, workbook):
    path = workbook(Animals=ROWS)
    rewrite(path, b'ref="A1:B4"', b'ref="A1:A1"')
    assert check(path).sets == ROWS


def test_bad_workbooks_are_refused(check, check_list, workbook):
    assert "not the workbook" in check_list(b"cat,gato", "book.xlsx").said
    assert "10 MB" in check_list(bytes(10 * 2**20 + 1), "book.xls").said
    assert "book.xlsx is empty" in check(workbook()).said
    assert "book.xlsx has 3" in check(workbook(Animals=ROWS[:3])).said
    path = workbook(Animals=ROWS)
    rewrite(path, b"</sheetData>", b"")
    assert "damaged" in check(path).said


def test_a_workbook_that_unpacks_too_large_is_refused(check, workbook):
    path = workbook(Animals=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(100 * 2**20))
    assert "100 MB" in check(path).said


def test_a_text_list_prints_utf8_and_imports_no_other_formats_library(tmp_path, monkeypatch):
    (tmp_path / "list.txt").write_text("ねこ\nいぬ\nとり\nさる\n", encoding="utf-8")
    script = (
        "import sys, gofish_game.packs.saved, gofish_game.packs.shelf;"
        "from gofish_game.commands.check_deck import run;"
        "run(sys.argv[1]); print({'PIL', 'xlrd', 'pi_heif', 'pyexpat'} & set(sys.modules))"
    )
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-c", script, tmp_path / "list.txt"]
    assert subprocess.check_output(command, encoding="utf-8").split() == [
        "ねこ",
        "いぬ",
        "とり",
        "さる",
        "set()",
    ]
