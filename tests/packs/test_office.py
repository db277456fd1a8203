"""Workbooks and documents. The .xlsx samples were written by XlsxWriter, and the others by LibreOffice."""

import zipfile
from pathlib import Path

import pytest
from PIL import ImageColor

from gofish_game.packs.importing.formats.office.number_formats import shown_number
from gofish_game.packs.importing.reading import look, read
from gofish_game.packs.pack import Photo
from gofish_game.packs.photos import load_photo
from gofish_game.packs.remarks import BadDeck, Fault

SAMPLES = Path(__file__).parent / "samples"
COLOURS = ["red", "green", "blue", "yellow"]


def words(reading):
    return [
        (row.group, *(cell.text for cell in row.cells.values() if not isinstance(cell, Photo)))
        for row in reading.rows
    ]


def pictures(reading):
    """The colour of each row's picture, by the row's name."""
    return {
        row.cells[0].text: tuple(load_photo(cell.path, 1).rgba[:3])
        for row in reading.rows
        for cell in row.cells.values()
        if isinstance(cell, Photo)
    }


def edited(tmp_path, sample, part, old, new):
    with zipfile.ZipFile(SAMPLES / sample) as source, zipfile.ZipFile(tmp_path / sample, "w") as copy:
        assert old.encode() in source.read(part)
        for name in source.namelist():
            data = source.read(name)
            copy.writestr(name, data.replace(old.encode(), new.encode()) if name == part else data)
    return tmp_path / sample


@pytest.mark.parametrize("name", ["book.xlsx", "book.ods", "book.xls"])
def test_every_sheet_of_words_reads_as_it_is_shown(name):
    sums = [("3²", "9"), ("water", "H₂O"), ("flour", "4 kg"), ("2ⁿ⁺¹", "25%")]
    expected = [("Week 1", *row) for row in sums] + [("Week 2", colour) for colour in COLOURS]
    assert words(read(SAMPLES / name)) == expected


@pytest.mark.parametrize("name", ["book.xlsx", "in-cell.xlsx", "book.ods"])
def test_a_picture_over_or_in_a_cell_is_a_face_of_its_row(tmp_path, name):
    reading = read(SAMPLES / name, unpacked=tmp_path)
    assert pictures(reading) == {colour: ImageColor.getrgb(colour) for colour in COLOURS}
    assert len(list(tmp_path.glob("*/*.png"))) == 4


@pytest.mark.parametrize("name", ["letter.docx", "letter.odt", "letter.rtf"])
def test_a_documents_lists_and_tables_are_read_under_their_headings(check, name):
    listed = [("żółw", "turtle"), ("кошка", "cat"), ("やま", "🗻"), ("3²", "nine")]
    table = [("door", "Tür"), ("water", "H₂O"), ("red",)]
    reading = read(SAMPLES / name)
    assert words(reading) == [("Week 1", *row) for row in listed] + [("Week 2", *row) for row in table]
    assert pictures(reading) == ({} if name.endswith("rtf") else {"red": (255, 0, 0)})
    assert all(skipped in check(SAMPLES / name).said for skipped in ("Spellings, autumn", "Please learn"))


def test_sheets_are_lined_up_by_their_headings(tmp_path):
    old, new = '<c r="A1" s="1" t="s"><v>1</v></c><c r="B1"', '<c r="B1" s="1" t="s"><v>1</v></c><c r="A1"'
    reading = look(edited(tmp_path, "book.xlsx", "xl/worksheets/sheet2.xml", old, new))
    assert reading.headings[:2] == ("Answer", "Question")
    assert reading.rows[4].cells[1].text == "red"


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (2, "[$£-809]#,##0.00", "£2.00"),
        (1234.5, '#,##0.00\\ "€"', "1,234.50 €"),
        (-1.25, '"$"0.00_);[Red]\\("$"0.00\\)', "($1.25)"),
        (2 / 3, "0.##", "0.67"),
        (1.005, "0.00", "1.01"),
        (-0.001, "0.0", "0.0"),
        (7, "000", "007"),
        (12, '0"%"', "12%"),
        (12, "0\\ \\m", "12 m"),
        (3.5, 'General" cm"', "3.5 cm"),
        (1.5, '# ?/?" cups"', "1 1/2 cups"),
        (45_000, '0.0,"k"', "45.0k"),
        (1234.5, "0.00E+00", "1.23E+03"),
        (5, "+0;-0;0", "+5"),
        (50, '[<100]0"p";0" more"', "50p"),
        (45_000, "d mmmm yyyy", "15 March 2023"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_a_number_format(number, code, shown):
    assert shown_number(number, code).text == shown


@pytest.mark.parametrize(
    "blank", ['<row r="9"><c r="A9" s="1"/></row>', "<row><c s='1'/></row>", '<row s="1" r="9"/>']
)
def test_formatted_blanks_count_for_nothing(tmp_path, monkeypatch, blank):
    monkeypatch.setattr("gofish_game.packs.importing.formats.office.package.MOST_ELEMENTS", 2000)
    part, end = "xl/worksheets/sheet1.xml", "</sheetData>"
    assert len(read(edited(tmp_path, "in-cell.xlsx", part, end, blank * 5000 + end)).rows) == 4


@pytest.mark.parametrize(
    ("sample", "part", "old", "new", "fault"),
    [
        (
            "book.ods",
            "content.xml",
            "<table:table-row ",
            '<table:table-row a:number-rows-repeated="999999" ',
            Fault.TOO_MANY_ROWS,
        ),
        (
            "book.xlsx",
            "xl/workbook.xml",
            "<sheets>",
            "<sheets>" + '<sheet r:id="rId1"/>' * 200,
            Fault.TOO_MANY_SHEETS,
        ),
        ("letter.docx", "word/document.xml", "<w:body>", "<w:body>" + "<p/>" * 30_000, Fault.TOO_INTRICATE),
        (
            "letter.docx",
            "word/document.xml",
            "<w:document ",
            '<!DOCTYPE a [<!ENTITY b "c">]><w:document ',
            Fault.BAD_DOCUMENT,
        ),
    ],
    ids=["rows", "sheets", "paragraphs", "entities"],
)
def test_a_file_past_a_limit_is_refused(tmp_path, sample, part, old, new, fault):
    with pytest.raises(BadDeck) as caught:
        look(edited(tmp_path, sample, part, old, new))
    assert caught.value.fault is fault
