"""What is said about a user's deck: remarks on how it was read, and why it was refused."""

from gofish_game.packs import limits
from gofish_game.packs.importing.choices import ENCODINGS
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Remark

from .line import Line, shown, verbatim

_MOST_QUOTES = 4
_LONGEST_QUOTE = 80

_DOUBTS = {
    Doubt.ENCODING: "The file is not UTF-8, and looks most like {detail}. "
    "Check {quotes}, and choose another encoding in the editor if letters are wrong.",
    Doubt.GARBLED: "Some letters look damaged in {quotes}.",
    Doubt.CONTROL_CODES: "Removed invisible control codes from {quotes}.",
    Doubt.MARKDOWN: "Skipped as Markdown: {quotes}.",
    Doubt.SETTING: "Skipped an Anki setting that is unknown or does not fit the rows: {quotes}.",
    Doubt.OPEN_QUOTE: "A quotation mark is never closed, so it was kept as text: {quotes}.",
    Doubt.JOINED_LINES: "Lines between quotation marks were joined into one cell: {quotes}.",
    Doubt.RUN_OF_WORDS: "Made a set of each item in {quotes}.",
    Doubt.MAYBE_RUN: "Read as one set with its faces: {quotes}. For a set of each word, give each a line.",
    Doubt.MAYBE_PAIRS: "Read as separate sets: {quotes}. "
    "To make the second a face of the first, put them on one line with “ - ” between.",
    Doubt.SPLIT: "Split at what may be part of the text: {quotes}. "
    "If it is, put tabs between the name and the faces instead.",
    Doubt.SHIFTED: "A row that starts with an empty cell added its faces to the set above: {quotes}.",
    Doubt.MARKUP: "The cards will show the markup in {quotes} as it is written.",
    Doubt.UNSPLIT: "Read whole as a name: {quotes}. To give sets faces, use the same separator on every row.",
    Doubt.TITLE: "Skipped as a title: {quotes}.",
    Doubt.HEADER: "Skipped as a header: {quotes}.",
    Doubt.MAYBE_TITLE: "Read as a set, though it may be a title or a header: {quotes}.",
    Doubt.MAYBE_NOTE: "Read as a set, though it may be a note or a total: {quotes}.",
    Doubt.MAYBE_NUMBERING: "The sets are named {quotes}. If that is only numbering, head its column “#”.",
    Doubt.MAYBE_BULLET: "Kept what may be bullets or numbering in {quotes}. "
    "Written as “- cat” or “1. cat”, they are dropped.",
    Doubt.TICKS: "Skipped a first column of tick boxes, saved as {quotes}.",
    Doubt.STRAY_BULLET: "Dropped what looks like a bullet or numbering from {quotes}.",
    Doubt.NO_NAME: "Skipped for want of a name: {quotes}.",
    Doubt.NO_FACE: "Unlike most rows, a name with no face: {quotes}.",
    Doubt.PICTURE_FIRST: "A picture stands where the name should, so it became a face: {quotes}.",
    Doubt.PICTURE_AS_TEXT: "Read as text: {quotes}. A picture must be a PNG, JPEG, HEIC, GIF, WebP or BMP.",
    Doubt.SHORTENED: "Cut to {longest} characters: {quotes}.",
    Doubt.OTHER_SHEET: "Skipped a part that looks like a cover or instructions: {quotes}.",
    Doubt.SHEETS: "Read these parts as one list, with a group for each: {quotes}.",
    Doubt.CAPITALS: "Kept as different sets, though only a capital tells them apart: {quotes}.",
    Doubt.NO_SOUND: "Could not use the sound {quotes}. "
    "It must be an MP3, WAV, Ogg, Opus or FLAC file in the list’s folder, or in “collection.media” there.",
    Doubt.DATE: "A spreadsheet has made a date or a time of {quotes}. "
    "If you meant something like 1/2, format the cell as Text and type it again.",
    Doubt.NO_VALUE: "Skipped a formula with no saved value in {quotes}. "
    "Open the workbook in a spreadsheet, check the cell and save it.",
    Doubt.ERROR_VALUE: "Read as text, though it looks like a formula that failed: {quotes}.",
    Doubt.HIDDEN_CELLS: "{quotes} has hidden rows or columns. They are read like any others.",
    Doubt.MARKUP_REMOVED: "Read as Anki would show it, without its markup: {quotes}.",
    Doubt.WEEKS: "Read as one list, with a group for each of {quotes}.",
    Doubt.SIDE_BY_SIDE: "Read the lists that stand side by side one after another, from {quotes}.",
    Doubt.LEFT_OFF: "Left off the cards, as a column of ids, levels, tags or parts of speech: {quotes}.",
    Doubt.OTHER_TEXT: "Skipped as text around the list: {quotes}.",
    Doubt.EMBEDDED_PICTURES: "Skipped a picture that is in no set’s row of the table: {quotes}.",
    Doubt.PICTURES_UNREAD: "Skipped the pictures inside {quotes}. To use them, save it as .xlsx or .docx.",
    Doubt.NOT_A_PICTURE: "Skipped what is not a PNG, JPEG, HEIC, GIF, WebP or BMP picture: {quotes}.",
    Doubt.CAMERA_NAME: "A set is named after its file, so players will ask for {quotes}. "
    "Rename each picture after what it shows.",
    Doubt.MERGED: "Rows that share a first cell, and pictures that share a subfolder, are one set: {quotes}.",
    Doubt.REPEATED: "Skipped as a repeat: {quotes}.",
    Doubt.EXTRA_FACES: "A set has room for four faces. Skipped: {quotes}.",
    Doubt.SHARED_FACE: "More than one set has the face {quotes}.",
    Doubt.NOTHING_TO_ASK: "Skipped, with no word in the column to ask with: {quotes}.",
    Doubt.NO_SLOT: "The sentence {quotes} has no {{}} where the set’s name would go.",
    Doubt.DECK_GONE: "The deck {quotes} has moved or gone. This game remembers its sets.",
    Doubt.PICTURE_GONE: "Missing or unreadable, so the card shows its set’s name instead: {quotes}.",
}
# These can explain why too few sets are left.
_LOSSES = (Doubt.TITLE, Doubt.HEADER, Doubt.NO_NAME, Doubt.NO_VALUE, Doubt.NOT_A_PICTURE, Doubt.MERGED)

_FAULTS = {
    Fault.NOT_FOUND: "There is no file or folder called {file}.",
    Fault.UNKNOWN_NAME: "There is no deck, file or folder called {file}. The built-in decks are {detail}.",
    Fault.UNREADABLE: "{file} could not be read: {detail}.",
    Fault.WRONG_KIND: "{file} is not a kind of file that can be a deck. "
    "Use a .txt or .csv list, a workbook, a document, or a folder of pictures.",
    Fault.PDF: "{file} is a PDF, which cannot be a deck. Open it, copy the words, and paste them here.",
    Fault.ANKI_PACKAGE: "{file} is an Anki package. "
    "In Anki, choose File, Export, “Notes in Plain Text”, and use the file that it makes.",
    Fault.OTHER_PROGRAM: "{file} cannot be a deck as it is. "
    "Save or export it as .docx, .xlsx or .csv, or copy the words and paste them here.",
    Fault.ONE_PICTURE: "{file} is a single picture. "
    "Put at least {fewest} pictures in a folder, and use the folder.",
    Fault.NOT_TEXT: "{file} is not plain text, whatever its name says. Save it again as text or CSV.",
    Fault.BAD_WORKBOOK: "{file} is damaged, has a password, or is not the workbook that its name says.",
    Fault.BAD_DOCUMENT: "{file} is damaged, has a password, or is not the document that its name says.",
    Fault.EMPTY: "{file} is empty. A deck needs at least {fewest} sets.",
    Fault.TOO_FEW_SETS: "A deck needs at least {fewest} sets, and {file} has {detail}.",
    Fault.TOO_MANY_SETS: "{file} has more than {most} sets, the most that a deck may have.",
    Fault.TOO_MANY_ROWS: "{file} has more than {rows} rows. A deck may have at most {most} sets.",
    Fault.TOO_MUCH_TEXT: "{file} has more than {cells} filled cells or {letters} letters. "
    "A deck may have at most {most} sets.",
    Fault.TOO_MANY_COLUMNS: "{file} has more than {columns} columns. Give each set a row of its own.",
    Fault.TOO_MANY_SHEETS: "{file} has more than {sheets} sheets or sections. Copy some into a new file.",
    Fault.TOO_INTRICATE: "{file} has too many parts to read. Copy the list alone into a new file.",
    Fault.LIST_TOO_BIG: "{file} is larger than {list} MB, the limit for a list.",
    Fault.OFFICE_TOO_BIG: "{file} is larger than {office} MB, the limit for a workbook or a document.",
    Fault.OLD_WORKBOOK_TOO_BIG: "{file} is larger than {old} MB, the limit for an .xls. Save it as .xlsx.",
    Fault.UNPACKS_TOO_BIG: "{file} unpacks to more than {unpacked} MB, "
    "the limit for a workbook or a document.",
    Fault.PICTURE_MISSING: "{file} needs the picture {detail}, which is missing.",
    Fault.PICTURE_ON_THE_WEB: "{file} gives a web address for the picture {detail}. "
    "Save the picture beside the list, and give its file’s name.",
    Fault.PICTURE_UNREADABLE: "The picture {detail} in {file} cannot be read: "
    "it is damaged, or not a PNG, JPEG, HEIC, GIF, WebP or BMP.",
    Fault.PICTURE_TOO_BIG: "The picture {detail} in {file} "
    "is larger than {picture} MB, the limit for a picture.",
    Fault.TOO_MANY_PIXELS: "The picture {detail} in {file} "
    "has more than {megapixels} megapixels, the limit for a picture.",
    Fault.BAD_SAVE: "The saved game’s deck is damaged: “{detail}” is missing or not valid.",
    Fault.TOO_FEW_TICKED: "A game needs at least {fewest} sets, and {file} has {detail} ticked.",
    Fault.BAD_SOUND: "The sound {file} is missing, empty, or larger than {sound} MB.",
    Fault.BAD_ARCHIVE: "{file} is damaged, has a password, or is not an ordinary .zip. "
    "Unpack it yourself, and use what is in it.",
    Fault.ARCHIVE_TOO_BIG: "{file} unpacks to more than {archive} MB or {archived} files, "
    "the limits for a .zip.",
    Fault.ARCHIVE_ESCAPES: "{file} was not opened: it would put “{detail}” outside its own folder.",
    Fault.SEVERAL_LISTS: "{file} holds several lists ({detail}). Unpack it, and use one of them.",
    Fault.BAD_BUNDLE: "The deck in {file} is damaged: “{detail}” is missing or not valid.",
    Fault.NEWER_BUNDLE: "{file} was made by a newer Go Fish. Update the game to open it.",
}
_REMARKS = {doubt: shown(text) for doubt, text in _DOUBTS.items()}
_REFUSALS = {fault: shown(text) for fault, text in _FAULTS.items()}
_QUOTE, _CUT_QUOTE, _MORE = shown("“{text}”"), shown("“{text}…”"), shown("{count} more", "{count} more")
_LIMITS = {
    "fewest": limits.FEWEST_SETS,
    "most": limits.MOST_SETS,
    "rows": limits.MOST_ROWS,
    "columns": limits.MOST_COLUMNS,
    "sheets": limits.MOST_SHEETS,
    "cells": limits.MOST_CELLS,
    "list": limits.LIST_BYTES // limits.MEGABYTE,
    "office": limits.OFFICE_BYTES // limits.MEGABYTE,
    "old": limits.OLD_WORKBOOK_BYTES // limits.MEGABYTE,
    "letters": limits.MOST_LETTERS,
    "unpacked": limits.UNPACKED_BYTES // limits.MEGABYTE,
    "picture": limits.PICTURE_BYTES // limits.MEGABYTE,
    "sound": limits.SOUND_BYTES // limits.MEGABYTE,
    "archive": limits.ARCHIVE_BYTES // limits.MEGABYTE,
    "archived": limits.ARCHIVE_FILES,
    "megapixels": limits.PICTURE_PIXELS // 10**6,
}
_SEPARATORS = {
    "tab": shown("Tab"),
    "semicolon": shown("Semicolon ;"),
    "comma": shown("Comma ,"),
    "bar": shown("Bar |"),
    "equals": shown("Equals ="),
    "dash": shown("Dash -"),
    "colon": shown("Colon :"),
    "arrow": shown("Arrow ->"),
    "spaces": shown("Spaces"),
    "words": shown("A set for each word"),
    "none": shown("None", context="separator"),
}


def separator_name(separator: str) -> Line:
    return _SEPARATORS[separator]


def encoding_name(encoding: str) -> Line:
    return verbatim(ENCODINGS.get(encoding, encoding.upper()))


def remark(remark: Remark) -> Line:
    quotes = [
        (_QUOTE if len(quote) <= _LONGEST_QUOTE else _CUT_QUOTE).of(text=quote[:_LONGEST_QUOTE])
        for quote in remark.quotes[:_MOST_QUOTES]
    ]
    if more := len(remark.quotes) - len(quotes):
        quotes.append(_MORE.of(count=more))
    return _REMARKS[remark.doubt].of(quotes=tuple(quotes), detail=remark.detail, longest=limits.LONGEST_TEXT)


def refusal(error: BadDeck) -> Line:
    line = _REFUSALS[error.fault].of(file=error.file, detail=error.detail, **_LIMITS)
    for each in error.remarks:
        if error.fault is Fault.TOO_FEW_SETS and each.doubt in _LOSSES:
            line = line.then(remark(each))
    return line
